#include "ui/panels/editor_controls.h"

#include "ui/icons.h"
#include "ui/panels/document_keys.h"
#include "ui/panels/form/number_field.h"
#include "ui/panels/panel_style.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace metablobs {
namespace {

class KeyKeeper : public QObject {
public:
    explicit KeyKeeper(QWidget* widget) : QObject(widget), m_widget(widget)
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        if (watched != m_widget) {
            watched->removeEventFilter(this);
            if (event->type() == QEvent::ShortcutOverride)
                return false;
        }
        QAction* action = actionFor(*static_cast<QKeyEvent*>(event));
        if (!action) {
            claimKeys(*event,
                      {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End});
            return false;
        }
        event->accept();
        if (event->type() == QEvent::KeyPress && action->isEnabled())
            action->trigger();
        // The press that follows goes to the child with the focus, and a combo box would swallow it.
        else if (event->type() == QEvent::ShortcutOverride && m_widget->focusWidget())
            m_widget->focusWidget()->installEventFilter(this);
        return true;
    }

private:
    QAction* actionFor(const QKeyEvent& event) const
    {
        const QKeySequence pressed(
            QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())));
        for (QAction* action : m_widget->actions()) {
            if (action->shortcuts().contains(pressed))
                return action;
        }
        return nullptr;
    }

    QWidget* m_widget;
};

} // namespace

void keepKeys(QWidget* widget)
{
    new KeyKeeper(widget);
}

QAction* localAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                     std::function<void()> run)
{
    QAction* action = owner->addAction(text);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!keys.isEmpty())
        action->setToolTip(action->toolTip() + " (" + keys.first().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

QToolButton* actionButton(QAction* action, const QString& icon)
{
    action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    QToolButton* button = iconButton(icon, action->iconText(), nullptr);
    button->setDefaultAction(action);
    return button;
}

QToolButton* menuButton(QMenu* menu, const QString& icon, const QString& name)
{
    QToolButton* button = iconButton(icon, name, nullptr);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void nameControl(QWidget* control, const char* objectName, const QString& name, const QString& toolTip)
{
    control->setObjectName(objectName);
    control->setAccessibleName(name);
    control->setToolTip(toolTip);
}

NumberField* captionedField(const char* objectName, const QString& prefix, const QString& toolTip,
                            const NumberScale& scale)
{
    auto* field = new NumberField;
    nameControl(field, objectName, prefix, toolTip);
    field->setAffixes(prefix, {});
    field->setScale(scale);
    return field;
}

CommitLineEdit::CommitLineEdit()
{
    setFixedHeight(rowHeight(*this));
}

bool CommitLineEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !isModified()
        && isDocumentKey(*static_cast<QKeyEvent*>(event)))
        return false;
    return QLineEdit::event(event);
}

OneLineLabel::OneLineLabel()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void OneLineLabel::say(const QString& words, Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
    setText(words);
    setToolTip(words.isEmpty() ? QString() : "<p>" + words.toHtmlEscaped() + "</p>");
}

void OneLineLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(m_tone == Tone::Warning ? warningColor(palette()) : dimTextColor(palette()));
    painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace metablobs
