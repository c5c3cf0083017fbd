#include "core/io/export/gif_screen.h"

#include "core/io/export/export_job.h"
#include "core/io/export/pixel_bounds.h"

#include <algorithm>
#include <array>

namespace metablobs {
namespace {

/// A frame cannot draw a clear pixel over an opaque one: the frame before has to wipe it.
QRect vanishingBounds(const QImage& picture, const QImage& next)
{
    const int clearNow = clearIndexOf(picture);
    const int clearNext = clearIndexOf(next);
    if (clearNext < 0)
        return {};
    return boundsWhere(picture.size(), [&](int y) {
        return [=, now = picture.constScanLine(y), then = next.constScanLine(y)](int x) {
            return then[x] == clearNext && now[x] != clearNow;
        };
    });
}

std::vector<uchar> cropRows(const uchar* rows, qsizetype stride, QRect rect)
{
    std::vector<uchar> cropped;
    cropped.reserve(static_cast<std::size_t>(rect.width()) * rect.height());
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        cropped.insert(cropped.end(), rows + y * stride + rect.left(), rows + y * stride + rect.right() + 1);
    return cropped;
}

/// The lowest index that no changed pixel has; -1 when they use all.
int spareIndex(const std::vector<uchar>& indices, const std::vector<uchar>& changes)
{
    std::array<uchar, paletteSize> used{};
    for (std::size_t i = 0; i < indices.size(); ++i)
        used[indices[i]] |= changes[i];
    const auto* spare = std::ranges::find(used, 0);
    return spare == used.end() ? -1 : static_cast<int>(spare - used.begin());
}

/// Lets runs of unchanged pixels show through, unless they are short or only carry on one colour: to switch
/// there would cost more than it saves.
GifPatch withRunsLeftOut(GifPatch patch, const std::vector<uchar>& changes, int seeThrough, int shortest)
{
    patch.seeThrough = seeThrough;
    for (auto run = std::ranges::find(changes, 0); run != changes.end();) {
        const auto runEnd = std::find(run, changes.end(), 1);
        const auto first = patch.indices.begin() + (run - changes.begin());
        const auto last = first + (runEnd - run);
        const int before = run == changes.begin() ? seeThrough : first[-1];
        if (last - first >= shortest && std::count(first, last, before) < last - first)
            std::fill(first, last, seeThrough);
        run = std::find(runEnd, changes.end(), 0);
    }
    return patch;
}

} // namespace

/// 1 for each pixel that has to be drawn, and 0 for the rest.
std::vector<uchar> GifScreen::changesIn(const QImage& picture) const
{
    const int width = picture.width();
    std::vector<uchar> changes(static_cast<std::size_t>(width) * picture.height(), 1);
    if (m_shown.isNull())
        return changes;
    const int clear = clearIndexOf(picture);
    std::array<bool, paletteSize> recolored{};
    for (int index = 0; index < paletteSize; ++index)
        recolored[index] = picture.color(index) != m_shown.color(index);
    for (int y = 0; y < picture.height(); ++y) {
        const uchar* now = picture.constScanLine(y);
        const uchar* before = m_shown.constScanLine(y);
        uchar* row = &changes[static_cast<std::size_t>(y) * width];
        for (int x = 0; x < width; ++x)
            row[x] = now[x] != clear && (now[x] != before[x] || recolored[now[x]]);
        if (y >= m_wiped.top() && y <= m_wiped.bottom()) {
            for (int x = m_wiped.left(); x <= m_wiped.right(); ++x)
                row[x] = now[x] != clear;
        }
    }
    return changes;
}

std::vector<GifPatch> GifScreen::advance(const QImage& picture, const QImage& next)
{
    const qsizetype width = picture.width();
    const std::vector<uchar> allChanges = changesIn(picture);
    const QRect vanishing = vanishingBounds(picture, next);
    QRect rect = vanishing | boundsWhere(picture.size(), [&](int y) {
                     return [row = &allChanges[y * width]](int x) { return row[x] != 0; };
                 });
    if (rect.isEmpty())
        rect = {0, 0, 1, 1}; // a frame in which nothing moves is still a frame

    const GifPatch whole{.rect = rect,
                         .indices = cropRows(picture.constBits(), picture.bytesPerLine(), rect),
                         .seeThrough = clearIndexOf(picture),
                         .wiped = !vanishing.isEmpty()};
    const std::vector<uchar> changes = cropRows(allChanges.data(), width, rect);
    const int seeThrough = whole.seeThrough >= 0 ? whole.seeThrough : spareIndex(whole.indices, changes);
    std::vector<GifPatch> patches{whole};
    for (const int shortest : {2, 24}) {
        if (seeThrough < 0)
            break;
        GifPatch patch = withRunsLeftOut(whole, changes, seeThrough, shortest);
        if (patch.indices != patches.back().indices && patch.indices != whole.indices)
            patches.push_back(std::move(patch));
    }
    m_shown = picture;
    m_wiped = whole.wiped ? rect : QRect();
    return patches;
}

} // namespace metablobs
