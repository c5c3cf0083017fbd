#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QPainter>
#include <QWidget>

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

QBrush checkerboard(int square)
{
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(0x8c8c8c);
    QPainter painter(&tile);
    painter.fillRect(0, 0, square, square, QColor(0xb0b0b0));
    painter.fillRect(square, square, square, square, QColor(0xb0b0b0));
    painter.end();
    return tile;
}

} // namespace metablobs
