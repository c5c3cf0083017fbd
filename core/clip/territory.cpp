#include "core/clip/territory.h"

#include <algorithm>

namespace metablobs {

void Territory::Corners::include(Vec2 point)
{
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

Vec2 Territory::Corners::nearestTo(Vec2 point) const
{
    return low.x > high.x ? point
                          : Vec2{std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
}

void Territory::include(const Pose& pose)
{
    for (const BlobPose& blob : pose.blobs) {
        (blob.kind == BlobKind::Point ? m_points : m_otherCentres).include(blob.position);
        for (const Vec2 node : blob.nodes)
            m_nodes.include(node);
    }
}

Vec2 Territory::nearestCentre(BlobKind kind, Vec2 centre) const
{
    return (kind == BlobKind::Point ? m_points : m_otherCentres).nearestTo(centre);
}

void Territory::confine(BlobPose& blob) const
{
    if (blob.kind == BlobKind::Point)
        blob.position = m_points.nearestTo(blob.position);
    for (Vec2& node : blob.nodes)
        node = m_nodes.nearestTo(node);
}

} // namespace metablobs
