#include "core/clip/loop_steps.h"

#include "core/scene/keys/keyed_scene.h"

#include <algorithm>

namespace metablobs {

LoopSteps::LoopSteps(Scene scene, const Clip& clip, const Passage& passage)
    : m_scene(std::move(scene)), m_clip(clip), m_passage(passage), m_within(clip()), m_start(at(0)),
      m_second(at(1))
{
}

const Pose& LoopSteps::beyond(int step)
{
    if (!m_beyond)
        m_beyond = m_clip();
    return m_beyond(m_passage.frameAt(count() + step));
}

const Pose& LoopSteps::sequel()
{
    if (!m_sequel)
        m_sequel = beyond(0);
    return *m_sequel;
}

bool LoopSteps::carriesOnTo(int step) const
{
    return m_passage.frameAt(count() + step) <= lastOfClip(m_scene.timeline, m_passage.frames);
}

bool LoopSteps::isDirectedUpTo(int step) const
{
    const FrameRange frames{m_passage.frames.first, m_passage.frameAt(step)};
    const auto overlaps = [&](const Take& take) {
        return take.start <= frames.last && take.start + std::ssize(take.path) > frames.first;
    };
    const auto changesBlobs = [&](const Track& track) {
        const std::span<const Key> keys = keysInForce(m_scene, track, frames.first);
        const bool onlyDrawn =
            std::ranges::count(m_start.look, &track - m_scene.tracks.data(), &TrackValue::track) > 0;
        return !onlyDrawn && keys.size() > 1 && keys.front().frame <= frames.last
               && keys.back().frame > frames.first;
    };
    const auto comesOrGoes = [&](const Blob& blob) {
        const Life& life = blob.life;
        return (life.first <= frames.last && life.first + life.grow > frames.first)
               || (life.last >= frames.first && life.last - life.shrink < frames.last);
    };
    return std::ranges::any_of(m_scene.takes, overlaps) || std::ranges::any_of(m_scene.tracks, changesBlobs)
           || std::ranges::any_of(m_scene.blobs, comesOrGoes)
           || std::ranges::any_of(m_scene.cuts, [&](const Cut& cut) { return frames.contains(cut.frame); });
}

} // namespace metablobs
