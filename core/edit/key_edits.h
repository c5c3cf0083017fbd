#pragma once

#include "core/base/function_ref.h"
#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <memory>
#include <set>

namespace metablobs {

/// One key of a scene.
struct KeyId {
    SettingAddress setting;
    int frame = 0;

    bool operator==(const KeyId&) const = default;
    bool operator<(const KeyId& other) const
    {
        return setting != other.setting ? setting < other.setting : frame < other.frame;
    }
};

using KeyIds = std::set<KeyId>;

/// Each is null when there is none.
const Track* findTrack(const Scene& scene, const SettingAddress& setting);
const Key* findKey(const Scene& scene, const KeyId& id);
Key* findKey(Scene& scene, const KeyId& id);

/// Puts `key` in the setting's track, in the place of any that is at its frame.
void putKey(Scene& scene, const SettingAddress& setting, Key key);

/// For a blob whose position gets its first key at `frame`: keys its start too, and lets go of it there, so
/// that it still goes its own way until then.
void keepWayUntil(Scene& scene, BlobId id, int frame);

/// Keys each setting at `frame` with the value that it has there, or a position with the blob's place in
/// `seen`, which may be null. Settings that the scene lacks are passed over.
void keyAsTheyAre(Scene& scene, std::span<const SettingAddress> settings, int frame, const Pose* seen);

/// Keys each setting at `frame` with the value that it has in `changed`, a scene with the same settings.
void keyChanges(Scene& scene, Scene changed, std::span<const SettingAddress> settings, int frame);

/// Removes the takes, cuts, keys, lives and named ranges.
void clearAnimation(Scene& scene);

void changeKeys(Scene& scene, const KeyIds& ids, FunctionRef<void(Key&)> change);

/// A track goes with its last key.
void removeKeys(Scene& scene, const KeyIds& ids);

/// Those keys alone, in tracks of their own.
std::vector<Track> extractKeys(const Scene& scene, const KeyIds& ids);

/// Adds the keys of `tracks`, that many frames later or as near as the limits allow. Returns those that were
/// added. Settings that the scene lacks are passed over.
KeyIds insertKeys(Scene& scene, std::span<const Track> tracks, int frames);

/// Each returns the keys where they now are.
KeyIds moveKeys(Scene& scene, const KeyIds& ids, int frames);

/// Makes the keys of each blob later by `frames` than those of the one before. With one blob, it goes by
/// setting.
KeyIds staggerKeys(Scene& scene, const KeyIds& ids, int frames);

/// To be called when item `index` has left the list at that path, such as `emitters`: its tracks go too, and
/// those of later items follow them.
void forgetItem(Scene& scene, const std::string& list, std::size_t index);

/// Makes an edit that adds or removes a colour scheme at `shown`, and renumbers the keys that choose one.
void editSchemes(Scene& scene, int shown, FunctionRef<void(Palette&)> change);

struct EditAtFrame {
    Scene scene;
    bool setKeys = false;
};

/// Applies `change` to the scene as it is at `frame`, so that a keyed value which it changes gets a key
/// there. A change to the tracks themselves is applied again, to the scene as it is saved. Tracks whose
/// settings are gone are removed.
EditAtFrame editAtFrame(const std::shared_ptr<const Scene>& saved, int frame,
                        FunctionRef<void(Scene&)> change);

} // namespace metablobs
