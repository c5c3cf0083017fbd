#include "core/io/palette/true_color.h"

#include "core/base/error.h"

#include <QBuffer>
#include <QImageReader>

namespace metablobs {

DistinctColors::DistinctColors(std::size_t width, std::size_t height)
{
    constexpr std::size_t mostPixels = std::size_t{4096} * 4096;
    if (width * height > mostPixels)
        throw Error("the picture has no palette, and at " + std::to_string(width) + "x"
                    + std::to_string(height)
                    + " it is too large to take colours from; the limit is 4096x4096");
    m_seen.resize(std::size_t{1} << 24);
}

void DistinctColors::add(Rgb color)
{
    auto seen = m_seen[color.r << 16 | color.g << 8 | color.b];
    if (!seen)
        addColor(m_palette, color);
    seen = true;
}

PaletteFile DistinctColors::finish() &&
{
    if (m_palette.colors.size() > paletteSize)
        m_palette.notices.emplace_back(
            "the picture has no palette, so its colours were taken in reading order");
    return std::move(m_palette);
}

PaletteFile readTrueColor(std::string_view bytes, const char* format)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    QImageReader reader(&buffer, format);
    const QSize size = reader.size().expandedTo({0, 0});
    DistinctColors colors(size.width(), size.height());
    const QImage picture = size.isEmpty() ? QImage() : reader.read().convertToFormat(QImage::Format_ARGB32);
    if (picture.isNull())
        throw Error("the picture is damaged, and its pixels cannot be read");
    for (int y = 0; y < picture.height(); ++y) {
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width()))
            colors.add({static_cast<std::uint8_t>(qRed(pixel)), static_cast<std::uint8_t>(qGreen(pixel)),
                        static_cast<std::uint8_t>(qBlue(pixel))});
    }
    return std::move(colors).finish();
}

} // namespace metablobs
