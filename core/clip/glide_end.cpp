#include "core/clip/glide_end.h"

#include "core/clip/blob_blend.h"
#include "core/geometry/polygon.h"

#include <algorithm>
#include <iterator>

namespace metablobs {

GlideEnd::GlideEnd(const Pose& pose)
{
    std::ranges::remove_copy_if(pose.blobs, std::back_inserter(m_blobs), isAfterimage);
    for (const BlobPose& image : pose.blobs) {
        if (!isAfterimage(image) || m_blobs.empty())
            continue;
        const auto nearest = std::ranges::min_element(m_blobs, {}, [&](const BlobPose& blob) {
            return blob.kind == BlobKind::Ring ? distance(blob.position, image.position) : HUGE_VAL;
        });
        m_afterimages.push_back({image, static_cast<std::size_t>(nearest - m_blobs.begin())});
    }

    // An heir has the id of the ring that it replaces or, as the lesser piece of a split, lies inside it.
    for (BlobPose& blob : m_blobs) {
        double inherited = 0.0;
        double around = 0.0;
        for (const Afterimage& each : m_afterimages) {
            if (each.image.id == blob.id)
                inherited += each.image.emission.weight;
            else if (blob.kind == BlobKind::Ring && !blob.scenery
                     && encloses(each.image.nodes, blob.position))
                around += each.image.emission.weight;
        }
        const double lent = inherited != 0.0 ? inherited : around;
        blob.emission.weight += lent;
        m_lent.push_back(blob.emission.weight == 0.0 ? 0.0 : lent / blob.emission.weight);
    }
}

void GlideEnd::addAfterimages(double share, std::span<const std::size_t> places, Pose& pose) const
{
    if (share <= 0.0)
        return;
    for (std::size_t i = 0; i < m_blobs.size(); ++i)
        pose.blobs[places[i]].emission.weight *= 1.0 - m_lent[i] * share;
    for (const Afterimage& each : m_afterimages) {
        const Vec2 moved = pose.blobs[places[each.carrier]].position - m_blobs[each.carrier].position;
        BlobPose& image = pose.blobs.emplace_back(each.image);
        image.emission.weight *= share;
        image.position += moved;
        for (Vec2& node : image.nodes)
            node += moved;
    }
}

} // namespace metablobs
