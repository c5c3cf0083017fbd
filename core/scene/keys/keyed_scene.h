#pragma once

#include "core/scene/keys/keyed_setting.h"

#include <memory>

namespace metablobs {

/// The keys of `track` that count at `frame`. None reaches across the start of a range that starts afresh.
std::span<const Key> keysInForce(const Scene& scene, const Track& track, int frame);

/// A scene with its keyed settings as they are at one frame. Going to another costs only the tracks.
class KeyedScene {
public:
    explicit KeyedScene(std::shared_ptr<const Scene> saved, int frame = 0);

    const std::shared_ptr<const Scene>& saved() const { return m_saved; }

    /// The reference lasts as long as this does, even when this is moved, and so do pointers into it.
    const Scene& scene() const { return m_keyed ? *m_keyed : *m_saved; }
    const Scene& at(int frame);

    /// One for each track.
    std::span<const KeyedSetting> settings() const { return m_settings; }
    std::span<const KeyValue> unkeyed() const { return m_unkeyed; }

    /// The present values of the tracks that change the drawing, but not through a blob.
    std::vector<TrackValue> lookValues() const;

private:
    std::shared_ptr<const Scene> m_saved;
    std::unique_ptr<Scene> m_keyed; ///< null without tracks
    std::vector<KeyedSetting> m_settings;
    std::vector<KeyValue> m_unkeyed;
};

/// Whether the tracks that change the motion are the same in both.
bool keysMoveAlike(const Scene& a, const Scene& b);

/// The scene to draw with: `scene` itself if there are no `values`, or else `spare`, made a copy that has
/// them.
const Scene& withValues(const Scene& scene, std::span<const TrackValue> values, Scene& spare);

} // namespace metablobs
