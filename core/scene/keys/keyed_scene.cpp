#include "core/scene/keys/keyed_scene.h"

#include "core/base/limits.h"

#include <algorithm>

namespace metablobs {
namespace {

std::vector<Track> motionTracks(Scene scene)
{
    const std::vector<KeyedSetting> settings = keyedSettings(scene);
    std::vector<Track> tracks;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        if (settings[i].param.keying == Keying::Motion)
            tracks.push_back(std::move(scene.tracks[i]));
    }
    return tracks;
}

} // namespace

std::span<const Key> keysInForce(const Scene& scene, const Track& track, int frame)
{
    return keysWithin(track, runAround(scene.timeline, frame));
}

KeyedScene::KeyedScene(std::shared_ptr<const Scene> saved, int frame) : m_saved(std::move(saved))
{
    if (m_saved->tracks.empty())
        return;
    m_keyed = std::make_unique<Scene>(*m_saved);
    m_settings = keyedSettings(*m_keyed);
    for (const KeyedSetting& setting : m_settings)
        m_unkeyed.push_back(setting.get());
    at(frame);
}

const Scene& KeyedScene::at(int frame)
{
    const FrameRange run = runAround(m_saved->timeline, frame);
    for (std::size_t i = 0; i < m_settings.size(); ++i) {
        const KeyedSetting& setting = m_settings[i];
        const std::span<const Key> keys = keysWithin(m_saved->tracks[i], run);
        const Key* held = setting.steps() ? keyBefore(keys, frame) : nullptr;
        setting.set(keys.empty() ? m_unkeyed[i] : held ? held->value : valueAt(keys, frame));
    }
    return scene();
}

std::vector<TrackValue> KeyedScene::lookValues() const
{
    std::vector<TrackValue> values;
    for (std::size_t i = 0; i < m_settings.size(); ++i) {
        if (m_saved->tracks[i].setting.blob == SettingAddress::wholeScene
            && m_settings[i].param.keying == Keying::Look)
            values.push_back({static_cast<int>(i), m_settings[i].get()});
    }
    return values;
}

bool keysMoveAlike(const Scene& a, const Scene& b)
{
    return a.tracks == b.tracks || motionTracks(a) == motionTracks(b);
}

const Scene& withValues(const Scene& scene, std::span<const TrackValue> values, Scene& spare)
{
    if (values.empty())
        return scene;
    spare = scene;
    for (const TrackValue& keyed : values) {
        if (keyed.track < std::ssize(scene.tracks))
            findKeyedSetting(spare, scene.tracks[keyed.track].setting).set(keyed.value);
    }

    return spare;
}

} // namespace metablobs
