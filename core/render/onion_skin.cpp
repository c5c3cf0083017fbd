#include "core/render/onion_skin.h"

#include <algorithm>
#include <utility>

namespace metablobs {

void OnionSkin::draw(const Scene& scene, const Pose& pose, const Pose* before, const Pose* after,
                     const View& view, QImage& image)
{
    cover(scene, pose, view, m_own);
    if (image.size() != QSize(view.width, view.height))
        image = QImage(view.width, view.height, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(0);
    for (const auto& [ghost, color] :
         {std::pair(before, qRgb(255, 64, 64)), std::pair(after, qRgb(48, 128, 255))}) {
        if (!ghost)
            continue;
        cover(scene, *ghost, view, m_ghost);
        addGhost(color, image);
    }
}

/// A sprite is whatever is not clear, outline and all. Otherwise the blobs end at the threshold.
void OnionSkin::cover(const Scene& scene, const Pose& pose, const View& view,
                      std::vector<std::uint8_t>& covered)
{
    checkView(view);
    covered.resize(static_cast<std::size_t>(view.width) * view.height);
    const Look& look = scene.look;
    if (look.clearIndex >= 0 && !look.smooth) {
        m_renderer.render(scene, pose, view, m_sprite);
        for (int y = 0; y < view.height; ++y)
            std::ranges::transform(std::span(m_sprite.constScanLine(y), view.width),
                                   covered.begin() + y * view.width,
                                   [&](uchar index) { return index != look.clearIndex; });
        return;
    }
    m_field.prepare(scene, pose, view);
    m_field.writeLevels({covered.data(), view.width, view.height, view.width});
    std::ranges::transform(covered, covered.begin(),
                           [&](std::uint8_t level) { return level >= look.threshold; });
}

void OnionSkin::addGhost(QRgb color, QImage& image) const
{
    const QRgb fill = qPremultiply(qRgba(qRed(color), qGreen(color), qBlue(color), 90));
    const QRgb rim = qPremultiply(qRgba(qRed(color), qGreen(color), qBlue(color), 150));
    const int width = image.width();
    const auto isEdge = [&](const std::vector<std::uint8_t>& covered, int x, int y) {
        const int at = y * width + x;
        return covered[at]
               && ((x > 0 && !covered[at - 1]) || (x + 1 < width && !covered[at + 1])
                   || (y > 0 && !covered[at - width]) || (y + 1 < image.height() && !covered[at + width]));
    };
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            if (!m_ghost[y * width + x])
                continue;
            // An edge that has not moved is left as it is drawn.
            if (isEdge(m_ghost, x, y) && !isEdge(m_own, x, y))
                row[x] = rim;
            else if (!m_own[y * width + x] && row[x] == 0)
                row[x] = fill;
        }
    }
}

} // namespace metablobs
