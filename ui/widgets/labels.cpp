#include "ui/widgets/labels.h"

#include "ui/widgets/style.h"

#include <QPainter>

#include <utility>

namespace metablobs {

void nameControl(QWidget* control, const char* objectName, const QString& name, const QString& toolTip)
{
    control->setObjectName(objectName);
    control->setAccessibleName(name);
    control->setToolTip(toolTip);
}

QString plainTip(const QString& text)
{
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QLabel* titleLabel(QWidget* parent)
{
    auto* label = new QLabel(parent);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    label->setTextFormat(Qt::PlainText);
    label->setIndent(2);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QLabel* hintLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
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
    setToolTip(words.isEmpty() ? QString() : plainTip(words));
}

void OneLineLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(m_tone == Tone::Warning ? warningColor(palette()) : dimTextColor(palette()));
    painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

RefusalLabel::RefusalLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setIndent(2);
    setMinimumWidth(1); // a long file name must not widen the panel
    hide();
}

void RefusalLabel::explain(const QString& reason)
{
    QPalette colors;
    colors.setColor(foregroundRole(), warningColor(parentWidget()->palette()));
    setPalette(colors);
    setText(reason);
    setHidden(reason.isEmpty());
}

} // namespace metablobs
