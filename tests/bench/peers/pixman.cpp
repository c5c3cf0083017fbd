#include "tests/bench/peers/peers.h"

#include <pixman.h>

namespace metablobs::bench {
namespace {

using PixmanImage = std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>;

PixmanImage asPixman(QImage& grey)
{
    return {pixman_image_create_bits(PIXMAN_a8, grey.width(), grey.height(),
                                     reinterpret_cast<std::uint32_t*>(grey.bits()),
                                     static_cast<int>(grey.bytesPerLine())),
            pixman_image_unref};
}

} // namespace

Painter pixmanSprites(const Workload& work)
{
    return [&work, sprite = std::make_shared<QImage>(pointSprite(work))](QImage& levels) {
        levels.fill(0);
        const PixmanImage source = asPixman(*sprite);
        const PixmanImage target = asPixman(levels);
        for (const BlobPose& point : work.pose.blobs) {
            const QRect rect = spriteRect(point);
            pixman_image_composite32(PIXMAN_OP_ADD, source.get(), nullptr, target.get(), 0, 0, 0, 0, rect.x(),
                                     rect.y(), rect.width(), rect.height());
        }
    };
}

} // namespace metablobs::bench
