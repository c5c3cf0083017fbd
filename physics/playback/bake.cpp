#include "physics/playback/bake.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::size_t mostBakedBytes = std::size_t{768} << 20;

} // namespace

Bake::Bake(std::shared_ptr<const Scene> scene) : m_simulation(std::move(scene)), m_poses{m_simulation.pose()}
{
}

bool Bake::isFull() const
{
    return m_bytes >= mostBakedBytes;
}

void Bake::extend()
{
    m_simulation.step();
    m_bytes += sizeof(Pose);
    for (const BlobPose& blob : m_poses.emplace_back(m_simulation.pose()).blobs)
        m_bytes += sizeof(BlobPose) + blob.nodes.size() * sizeof(Vec2);
}

const Pose& Bake::at(int frame)
{
    while (frames() <= frame && !isFull())
        extend();
    return m_poses[std::clamp(frame, 0, frames() - 1)];
}

} // namespace metablobs
