#pragma once

#include <QImage>
#include <QRect>

#include <span>
#include <vector>

namespace metablobs {

/// Pixels of one colour that touch.
struct ColorPatch {
    QRect box;
    int area = 0;
    QRgb color = 0; ///< opaque; the median of each channel
};

inline std::span<const QRgb> rowOf(const QImage& picture, int y)
{
    return {reinterpret_cast<const QRgb*>(picture.constScanLine(y)),
            static_cast<std::size_t>(picture.width())};
}

/// The greatest difference in any channel.
int channelGap(QRgb a, QRgb b);

/// Whether many neighbouring pixels differ by a few levels, as lossy compression leaves them.
bool isNoisy(const QImage& picture);

/// Divides an ARGB32 picture, but for its clear pixels. A patch grows from a calm place, over the pixels
/// within `tolerance` of the colour there.
std::vector<ColorPatch> findPatches(const QImage& picture, int tolerance);

} // namespace metablobs
