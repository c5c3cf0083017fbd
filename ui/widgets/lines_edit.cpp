#include "ui/widgets/lines_edit.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QKeyEvent>

#include <algorithm>

namespace metablobs {

LinesEdit::LinesEdit(QWidget* parent) : QPlainTextEdit(parent)
{
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(2.0);
    fitLines();
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        fitLines();
        m_typing = true;
        emit typed(toPlainText());
    });
}

void LinesEdit::display(const QString& text)
{
    if (text == toPlainText())
        return;
    const QSignalBlocker quiet(this);
    setPlainText(text);
    fitLines();
}

bool LinesEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !m_typing
        && isDocumentKey(*static_cast<QKeyEvent*>(event)))
        return false;
    claimKeys(*event, {Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter});
    return (event->type() == QEvent::ShortcutOverride && event->isAccepted()) || QPlainTextEdit::event(event);
}

void LinesEdit::keyPressEvent(QKeyEvent* event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isReturn && event->modifiers().testFlag(Qt::ShiftModifier))
        insertPlainText("\n");
    else if (isReturn || event->key() == Qt::Key_Escape)
        finish(isReturn);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void LinesEdit::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        finish(true);
}

void LinesEdit::finish(bool kept)
{
    m_typing = false;
    emit finished(kept);
}

void LinesEdit::fitLines()
{
    constexpr int mostLines = 5;
    setFixedHeight(std::max(rowHeight(*this), fontMetrics().lineSpacing() + 8)
                   + (std::min(blockCount(), mostLines) - 1) * (fontMetrics().lineSpacing() + 1));
}

} // namespace metablobs
