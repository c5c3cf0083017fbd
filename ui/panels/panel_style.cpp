#include "ui/panels/panel_style.h"

#include "ui/icons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace metablobs {
namespace {

template <typename Layout>
Layout* makeTight(QWidget* owner)
{
    auto* layout = new Layout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(rowSpacing);
    return layout;
}

/// The style's own checked look is too faint in a dark palette to tell a state by.
class AccentedButton final : public QToolButton {
public:
    using QToolButton::QToolButton;

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionToolButton option;
        initStyleOption(&option);
        if (isChecked()) {
            option.palette.setColor(QPalette::Button, palette().highlight().color());
            option.palette.setColor(QPalette::ButtonText, palette().highlightedText().color());
        }
        QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
    }
};

} // namespace

int rowHeight(const QWidget& widget)
{
    return widget.fontMetrics().height() + 7;
}

QFont smallFont(QFont font)
{
    constexpr double share = 0.88;
    if (font.pointSizeF() > 0.0)
        font.setPointSizeF(font.pointSizeF() * share);
    else
        font.setPixelSize(qRound(font.pixelSize() * share));
    return font;
}

double roundStepOver(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10.0 * power;
}

QVBoxLayout* makeColumn(QWidget* owner)
{
    return makeTight<QVBoxLayout>(owner);
}

QHBoxLayout* makeRow(QWidget* owner)
{
    return makeTight<QHBoxLayout>(owner);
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

void paintWell(QPainter& painter, const QWidget& widget)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(widget.palette().base());
    painter.setPen(widget.hasFocus() ? widget.palette().highlight().color() : ruleColor(widget.palette()));
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
    painter.restore();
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

QToolButton* textButton(const QString& text, const QString& tip, QWidget* parent)
{
    auto* button = new AccentedButton(parent);
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(text);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setMinimumWidth(rowHeight(*button));
    button->setFixedHeight(rowHeight(*button));
    return button;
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

void claimKeys(QEvent& event, std::initializer_list<Qt::Key> keys)
{
    if (event.type() == QEvent::ShortcutOverride
        && std::ranges::find(keys, static_cast<QKeyEvent&>(event).key()) != keys.end())
        event.accept();
}

} // namespace metablobs
