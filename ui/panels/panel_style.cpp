#include "ui/panels/panel_style.h"

#include "ui/icons.h"

#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace metablobs {

int rowHeight(const QWidget& widget)
{
    return widget.fontMetrics().height() + 7;
}

QColor faded(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor ruleColor(const QPalette& palette)
{
    return faded(palette.windowText().color(), 0.22);
}

QColor dimTextColor(const QPalette& palette)
{
    return faded(palette.windowText().color(), 0.62);
}

QColor warningColor(const QPalette& palette)
{
    return palette.window().color().lightness() < 128 ? QColor(255, 138, 128) : QColor(183, 28, 28);
}

QColor toQColor(Rgb color)
{
    return {color.r, color.g, color.b};
}

QColor inkOn(const QColor& background)
{
    return qGray(background.rgb()) < 140 ? Qt::white : Qt::black;
}

QToolButton* iconButton(const QString& icon, const QString& name, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setIcon(themedIcon(icon));
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFixedSize(rowHeight(*button), rowHeight(*button));
    return button;
}

QLabel* hintLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void claimKeys(QEvent& event, std::initializer_list<Qt::Key> keys)
{
    if (event.type() == QEvent::ShortcutOverride
        && std::ranges::find(keys, static_cast<QKeyEvent&>(event).key()) != keys.end())
        event.accept();
}

} // namespace metablobs
