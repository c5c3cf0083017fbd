#include "core/edit/key_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/scene/keys/keyed_scene.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace metablobs {
namespace {

std::optional<KeyedSetting> settingIfThere(Scene& scene, const SettingAddress& address)
{
    try {
        return findKeyedSetting(scene, address);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Leaves only tracks that have a setting, with values that it can have.
void fitTracks(Scene& scene)
{
    std::vector<Track> tracks = std::exchange(scene.tracks, {});
    for (Track& track : tracks) {
        const std::optional<KeyedSetting> setting = settingIfThere(scene, track.setting);
        if (!setting)
            continue;
        const KeyValue unkeyed = setting->get();
        for (Key& key : track.keys) {
            setting->set(key.value);
            key.value = setting->get();
        }
        setting->set(unkeyed);
        scene.tracks.push_back(std::move(track));
    }
}

/// Binding every track at once is quick, and tells whether `fitTracks` has anything to do.
void fitTracksIfNeeded(Scene& scene)
{
    try {
        checkTracks(scene);
    } catch (const Error&) {
        fitTracks(scene);
    }
}

void putKeyIn(Track& track, Key key)
{
    const auto place = std::ranges::lower_bound(track.keys, key.frame, {}, &Key::frame);
    if (place != track.keys.end() && place->frame == key.frame)
        *place = std::move(key);
    else
        track.keys.insert(place, std::move(key));
}

/// A key that is new carries on the ease of the way that it parts. The first in a clip brings one at the
/// clip's start, with the value `unkeyed`, so that the clip still starts at rest.
void keyValue(const Scene& scene, Track& track, const Param& param, Key key, const KeyValue& unkeyed)
{
    const FrameRange run = runAround(scene.timeline, key.frame);
    const std::span<const Key> present = keysWithin(track, run);
    const Key* before = keyBefore(present, key.frame);
    if (before && before->frame == key.frame) {
        key = {key.frame, key.value, before->ease, before->in, before->out, before->letsGo};
    } else if (before) {
        key.ease = before->ease;
    } else if (param.role == Role::Tint) { // on its way it would pass through the tints between
        key.ease = {EaseType::Hold};
    }
    if (present.empty() && key.frame > run.first && !freshStarts(scene.timeline).empty())
        putKeyIn(track, {run.first, unkeyed, key.ease});
    putKeyIn(track, std::move(key));
}

Track& trackFor(Scene& scene, const SettingAddress& setting)
{
    const auto found = std::ranges::find(scene.tracks, setting, &Track::setting);
    return found != scene.tracks.end() ? *found : scene.tracks.emplace_back(Track{setting});
}

/// Takes the keys out, but leaves their tracks in their places, even when they are empty.
std::vector<Track> liftKeys(Scene& scene, const KeyIds& ids)
{
    std::vector<Track> lifted = extractKeys(scene, ids);
    for (Track& track : scene.tracks)
        std::erase_if(track.keys, [&](const Key& key) { return ids.contains({track.setting, key.frame}); });
    return lifted;
}

} // namespace

const Track* findTrack(const Scene& scene, const SettingAddress& setting)
{
    const auto found = std::ranges::find(scene.tracks, setting, &Track::setting);
    return found == scene.tracks.end() ? nullptr : &*found;
}

const Key* findKey(const Scene& scene, const KeyId& id)
{
    const Track* track = findTrack(scene, id.setting);
    const Key* key = track ? keyBefore(track->keys, id.frame) : nullptr;
    return key && key->frame == id.frame ? key : nullptr;
}

Key* findKey(Scene& scene, const KeyId& id)
{
    return const_cast<Key*>(findKey(std::as_const(scene), id));
}

void putKey(Scene& scene, const SettingAddress& setting, Key key)
{
    putKeyIn(trackFor(scene, setting), std::move(key));
}

void keepWayUntil(Scene& scene, BlobId id, int frame)
{
    const Blob& blob = *findBlob(scene, id);
    if (const int born = std::max(runAround(scene.timeline, frame).first, blob.life.first); born < frame)
        putKey(scene, {id, "position"}, {.frame = born, .value = blob.position, .letsGo = true});
}

void keyAsTheyAre(Scene& scene, std::span<const SettingAddress> settings, int frame, const Pose* seen)
{
    Scene shown = KeyedScene(std::make_shared<const Scene>(scene), frame).scene();
    for (const SettingAddress& address : settings) {
        const std::optional<KeyedSetting> setting = settingIfThere(shown, address);
        if (!setting || findKey(scene, {address, frame}))
            continue;
        KeyValue value = setting->get();
        const BlobPose* blob = seen && address.path == "position" ? findBlob(*seen, address.blob) : nullptr;
        if (blob && !isRider(*findBlob(scene, address.blob)) && KeyValue(blob->position) != value) {
            value = Vec2{std::round(blob->position.x * 4.0) / 4.0, std::round(blob->position.y * 4.0) / 4.0};
            if (keysInForce(scene, trackFor(scene, address), frame).empty())
                keepWayUntil(scene, address.blob, frame);
        }
        keyValue(scene, trackFor(scene, address), setting->param, {frame, value}, setting->get());
    }
}

void keyChanges(Scene& scene, Scene changed, std::span<const SettingAddress> settings, int frame)
{
    for (const SettingAddress& address : settings) {
        if (const std::optional<KeyedSetting> setting = settingIfThere(scene, address))
            keyValue(scene, trackFor(scene, address), setting->param,
                     {frame, findKeyedSetting(changed, address).get()}, setting->get());
    }
}

void clearAnimation(Scene& scene)
{
    scene.takes.clear();
    scene.cuts.clear();
    scene.tracks.clear();
    scene.timeline.ranges.clear();
    for (Blob& blob : scene.blobs)
        blob.life = {};
}

void changeKeys(Scene& scene, const KeyIds& ids, FunctionRef<void(Key&)> change)
{
    for (Track& track : scene.tracks) {
        for (Key& key : track.keys) {
            if (ids.contains({track.setting, key.frame}))
                change(key);
        }
    }
}

void removeKeys(Scene& scene, const KeyIds& ids)
{
    liftKeys(scene, ids);
    std::erase_if(scene.tracks, [](const Track& track) { return track.keys.empty(); });
}

std::vector<Track> extractKeys(const Scene& scene, const KeyIds& ids)
{
    std::vector<Track> tracks;
    for (const Track& track : scene.tracks) {
        Track part{track.setting};
        std::ranges::copy_if(track.keys, std::back_inserter(part.keys), [&](const Key& key) {
            return ids.contains({track.setting, key.frame});
        });
        if (!part.keys.empty())
            tracks.push_back(std::move(part));
    }
    return tracks;
}

KeyIds insertKeys(Scene& scene, std::span<const Track> tracks, int frames)
{
    for (const Track& track : tracks)
        frames = std::clamp(frames, -track.keys.front().frame, limits::frame - track.keys.back().frame);
    KeyIds added;
    for (const Track& source : tracks) {
        if (!settingIfThere(scene, source.setting))
            continue;
        Track& track = trackFor(scene, source.setting);
        for (Key key : source.keys) {
            key.frame += frames;
            added.insert({track.setting, key.frame});
            putKeyIn(track, std::move(key));
        }
    }
    return added;
}

KeyIds moveKeys(Scene& scene, const KeyIds& ids, int frames)
{
    return insertKeys(scene, liftKeys(scene, ids), frames);
}

KeyIds staggerKeys(Scene& scene, const KeyIds& ids, int frames)
{
    std::vector<Track> tracks = liftKeys(scene, ids);
    std::ranges::stable_sort(tracks, {}, [](const Track& track) { return track.setting.blob; });
    const bool byBlob = !tracks.empty() && tracks.front().setting.blob != tracks.back().setting.blob;
    KeyIds moved;
    int delay = 0;
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        if (i > 0 && (!byBlob || tracks[i].setting.blob != tracks[i - 1].setting.blob))
            delay = std::clamp(delay + frames, -limits::frame, limits::frame);
        moved.merge(insertKeys(scene, {&tracks[i], 1}, delay));
    }
    return moved;
}

void forgetItem(Scene& scene, const std::string& list, std::size_t index)
{
    const std::string start = list + '.';
    std::vector<Track> tracks = std::exchange(scene.tracks, {});
    for (Track& track : tracks) {
        std::string& path = track.setting.path;
        if (track.setting.blob == SettingAddress::wholeScene && path.starts_with(start)) {
            const std::size_t digits = path.find('.', start.size()) - start.size();
            const auto item =
                static_cast<std::size_t>(parseNumber(path.substr(start.size(), digits)).value_or(0.0));
            if (item == index)
                continue;
            path.replace(start.size(), digits, std::to_string(item > index ? item - 1 : item));
        }
        scene.tracks.push_back(std::move(track));
    }
}

void editSchemes(Scene& scene, int shown, FunctionRef<void(Palette&)> change)
{
    const std::ptrdiff_t before = std::ssize(scene.palette.schemes);
    scene.palette.scheme = shown;
    change(scene.palette);
    const auto added = static_cast<double>(std::ssize(scene.palette.schemes) - before);
    const auto track =
        std::ranges::find(scene.tracks, SettingAddress{.path = "palette.scheme"}, &Track::setting);
    if (track == scene.tracks.end())
        return;
    for (Key& key : track->keys) {
        auto& scheme = std::get<double>(key.value);
        scheme = scheme == shown ? scene.palette.scheme : scheme > shown ? scheme + added : scheme;
    }
}

EditAtFrame editAtFrame(const std::shared_ptr<const Scene>& saved, int frame,
                        FunctionRef<void(Scene&)> change)
{
    const KeyedScene shown(saved, frame);
    EditAtFrame edit{shown.scene()};
    Scene& scene = edit.scene;
    change(scene);
    if (saved->tracks.empty())
        return edit;
    const bool changedTracks = scene.tracks != saved->tracks;
    if (changedTracks) {
        scene = *saved;
        change(scene);
    }
    fitTracksIfNeeded(scene);
    if (changedTracks)
        return edit;

    std::map<SettingAddress, std::size_t> places;
    for (std::size_t i = 0; i < saved->tracks.size(); ++i)
        places[saved->tracks[i].setting] = i;
    const std::vector<KeyedSetting> settings = keyedSettings(scene);
    for (std::size_t i = 0; i < settings.size(); ++i) {
        Track& track = scene.tracks[i];
        const std::size_t place = places.at(track.setting);
        if (settings[i].get() != shown.settings()[place].get()) {
            keyValue(scene, track, settings[i].param, {frame, settings[i].get()}, shown.unkeyed()[place]);
            edit.setKeys = true;
        }
        settings[i].set(shown.unkeyed()[place]);
    }
    return edit;
}

} // namespace metablobs
