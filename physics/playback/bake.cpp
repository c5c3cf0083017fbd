#include "physics/playback/bake.h"

#include <algorithm>
#include <utility>

namespace metablobs {

Bake::Bake(const std::shared_ptr<const Scene>& scene, std::size_t mostBytes, std::stop_token stop)
    : m_keyed(scene), m_blobs(indexBlobs(m_keyed.scene())), m_simulation(scene, 0, std::move(stop)),
      m_mostBytes(mostBytes)
{
    keepFrame();
}

void Bake::revise(std::shared_ptr<const Scene> scene)
{
    // Weight that fades counts as a step of the motion, so with it another bridge may be the best.
    const auto weightOf = [](const Blob& blob) { return blob.emission.weight; };
    const Scene& before = *m_keyed.saved();
    if ((m_fades && !std::ranges::equal(scene->blobs, before.blobs, {}, weightOf, weightOf))
        || scene->tracks != before.tracks || (m_fades && scene->timeline != before.timeline))
        m_loops.clear();
    if (!std::ranges::equal(scene->blobs, before.blobs, {}, &Blob::emission, &Blob::emission))
        std::erase_if(m_loops, [](const Loop& loop) { return loop.search->dependsOnEmissions(); });
    std::erase_if(m_loops, [&](const Loop& loop) {
        return lastOfClip(scene->timeline, loop.passage.frames)
               != lastOfClip(before.timeline, loop.passage.frames);
    });
    m_keyed = KeyedScene(std::move(scene));
    m_blobs = indexBlobs(m_keyed.scene());
    ++m_revision;
}

void Bake::extend()
{
    m_simulation.step();
    keepFrame();
}

const Pose& Bake::at(int frame)
{
    while (frames() <= frame && !isFull())
        extend();
    BakedFrame& baked = m_frames[std::clamp(frame, 0, frames() - 1)];
    if (std::exchange(baked.revision, m_revision) != m_revision) {
        m_keyed.at(baked.pose.clock.frame);
        reviseEmissions(baked.pose, baked.mixed, m_keyed, m_blobs);
    }
    return baked.pose;
}

Clip Bake::clip()
{
    return [this] { return [this](int frame) -> const Pose& { return at(frame); }; };
}

LoopSearch& Bake::searchFor(const Passage& passage)
{
    constexpr std::size_t mostLoops = 8;
    if (const auto known = std::ranges::find(m_loops, passage, &Loop::passage); known != m_loops.end())
        return *known->search;
    // Dragging a range's end leaves searches behind that were never finished.
    std::erase_if(m_loops, [](const Loop& loop) { return !loop.search->isDone(); });
    if (m_loops.size() == mostLoops)
        m_loops.pop_front();
    m_loops.push_back({passage, std::make_unique<LoopSearch>(*m_keyed.saved(), clip(), passage)});
    return *m_loops.back().search;
}

bool Bake::hasClosed(const Passage& passage) const
{
    const auto known = std::ranges::find(m_loops, passage, &Loop::passage);
    return known != m_loops.end() && known->search->isDone();
}

void Bake::keepFrame()
{
    m_frames.push_back({m_simulation.pose(), m_simulation.mixedSources()});
    m_fades = m_fades || !m_frames.back().mixed.empty();
    m_bytes += sizeof(BakedFrame);
    for (const BlobPose& blob : m_frames.back().pose.blobs)
        m_bytes += sizeof(BlobPose) + blob.nodes.size() * sizeof(Vec2)
                   + std::span(blob.stencil->patches).size_bytes()
                   + std::span(blob.stencil->beads).size_bytes();
    for (const Spray& spray : m_frames.back().pose.sprays)
        m_bytes += sizeof(Spray) + spray.particles.size() * sizeof(Particle);
    for (const LiquidPose& liquid : m_frames.back().pose.liquids)
        m_bytes += sizeof(LiquidPose) + liquid.drops.size() * sizeof(DropPose);
    for (const MixedSource& source : m_frames.back().mixed)
        m_bytes += sizeof(MixedSource) + source.lineage.parts().size_bytes();
}

} // namespace metablobs
