#include "ui/panels/palette/channel_field.h"

#include "ui/widgets/style.h"

#include <QPainter>

namespace metablobs {

void ChannelField::showColor(const ChannelValues& values, ColorModel model)
{
    m_channel = channelsOf(model)[m_place];
    setAccessibleName(m_channel.name);
    setToolTip(tr("%1: click or drag on the bar, or click the number to type.").arg(m_channel.name));
    setAffixes(m_channel.letter, m_channel.unit);
    setScale(NumberScale({.max = m_channel.max}, model == ColorModel::Rgb || model == ColorModel::SixBitRgb));
    const double scale = std::pow(10.0, m_channel.decimals);
    setValue(std::round(values[m_place] * scale) / scale);

    constexpr int samples = 48;
    m_sweep = QImage(samples, 1, QImage::Format_RGB32);
    ChannelValues sample = values;
    for (int x = 0; x < samples; ++x) {
        sample[m_place] = m_channel.max * x / (samples - 1);
        m_sweep.setPixelColor(x, 0, toQColor(fromChannels(sample, model)));
    }
    update();
}

void ChannelField::paintEvent(QPaintEvent* event)
{
    const QRectF box = QRectF(rect()).adjusted(1.0, 1.0, -1.0, -1.0);
    if (hasFocus())
        NumberField::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    // While it is open for typing, the colours keep to a strip below the text.
    const QRectF bar = hasFocus() ? box.adjusted(0.0, box.height() - 3.0, 0.0, 0.0) : box;
    painter.drawImage(bar, m_sweep);

    const double x = std::round(bar.left() + 2.0 + (bar.width() - 5.0) * value() / m_channel.max) + 0.5;
    painter.setPen(QColor(0, 0, 0, 200));
    painter.setBrush(Qt::white);
    for (const double edge : {bar.top(), bar.bottom()}) {
        const double tip = edge < bar.center().y() ? edge + 3.5 : edge - 3.5;
        if (!hasFocus() || edge == bar.bottom())
            painter.drawPolygon(QPolygonF({{x - 4.0, edge}, {x + 4.0, edge}, {x, tip}}));
    }
    if (hasFocus())
        return;

    painter.setBrush(Qt::NoBrush);
    painter.setPen(underMouse() ? palette().highlight().color() : ruleColor(palette()));
    painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 2.0, 2.0);
    const QRectF room = box.adjusted(9.0, 0.0, -9.0, 0.0);
    painter.setPen(inkOn(m_sweep.pixelColor(3, 0)));
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter, m_channel.letter);
    painter.setPen(inkOn(m_sweep.pixelColor(m_sweep.width() - 6, 0)));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, text() + m_channel.unit);
}

} // namespace metablobs
