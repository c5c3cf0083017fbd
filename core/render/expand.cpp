#include "core/render/expand.h"

#include "core/base/rgb.h"
#include "core/field/threads.h"

#include <QtEndian>

#include <algorithm>
#include <bit>

namespace metablobs {
namespace {

using ExpandTable = std::array<QRgb, paletteSize>;

/// Eight indices come from one load. Most of a frame is background, where one colour serves all eight.
void expandRow(const uchar* indices, int width, const ExpandTable& colors, QRgb* pixels)
{
    constexpr int group = 8;
    int x = 0;
    for (; x + group <= width; x += group) {
        const auto bytes = qFromLittleEndian<quint64>(indices + x);
        if (bytes == std::rotl(bytes, 8)) {
            std::fill_n(pixels + x, group, QRgb{colors[indices[x]]});
            continue;
        }
#pragma GCC unroll 8
        for (int i = 0; i < group; ++i)
            pixels[x + i] = colors[bytes >> 8 * i & 0xff];
    }
    for (; x < width; ++x)
        pixels[x] = colors[indices[x]];
}

} // namespace

void expandToScreen(const QImage& indexed, QImage& screen)
{
    ExpandTable colors;
    colors.fill(qRgb(0, 0, 0));
    for (int i = 0; i < std::min(indexed.colorCount(), paletteSize); ++i)
        colors[i] = qPremultiply(indexed.color(i));
    const bool opaque = std::ranges::all_of(colors, [](QRgb color) { return qAlpha(color) == 255; });
    const QImage::Format format = opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
    if (screen.size() != indexed.size() || screen.format() != format || !screen.isDetached())
        screen = QImage(indexed.size(), format);
    if (screen.isNull())
        return;

    constexpr int pixelsPerTask = 1 << 17;
    const int rowsPerTask = 1 + pixelsPerTask / indexed.width();
    auto* pixels = reinterpret_cast<QRgb*>(screen.bits());
    const qsizetype stride = screen.bytesPerLine() / static_cast<qsizetype>(sizeof(QRgb));
    parallelFor((indexed.height() + rowsPerTask - 1) / rowsPerTask, [&](int task) {
        for (int y = task * rowsPerTask; y < std::min((task + 1) * rowsPerTask, indexed.height()); ++y)
            expandRow(indexed.constScanLine(y), indexed.width(), colors, pixels + y * stride);
    });
}

} // namespace metablobs
