#pragma once

#include "core/base/clock.h"
#include "core/base/rgb.h"
#include "core/scene/blob/motion.h"
#include "core/scene/keys/ease.h"

#include <span>
#include <string>
#include <variant>

namespace metablobs {

/// Empty where a key was typed without one, or where no key applies.
using KeyValue = std::variant<std::monostate, double, Vec2, Rgb>;

struct Key {
    int frame = 0;
    KeyValue value;
    Ease ease; ///< of the way to the next key

    // For a pair of numbers only.
    Vec2 in;             ///< the path's handle before the key, from it; zero for a straight way
    Vec2 out;            ///< and the one after
    bool letsGo = false; ///< a blob that is led by its position moves freely until the next key

    bool operator==(const Key&) const = default;
};

/// One setting, of a blob or of the scene.
struct SettingAddress {
    static constexpr BlobId wholeScene = -1;

    BlobId blob = wholeScene;
    std::string path; ///< as for `--set`, but from the blob if there is one

    bool operator==(const SettingAddress&) const = default;
    bool operator<(const SettingAddress& other) const
    {
        return blob != other.blob ? blob < other.blob : path < other.path;
    }
};

/// How one setting changes over time.
struct Track {
    SettingAddress setting;
    std::vector<Key> keys; ///< by rising frame, and at least one

    bool operator==(const Track&) const = default;
};

/// What one of the scene's tracks gives at some frame.
struct TrackValue {
    int track = 0;
    KeyValue value;

    bool operator==(const TrackValue&) const = default;
};

void describe(ParamVisitor& visitor, Key& key);
void describe(ParamVisitor& visitor, Track& track);

/// Whether it keys a blob's position, or one coordinate of that.
bool movesBlob(const Track& track);

/// Moves all the keys of such a track. Any other stays as it is.
void movePath(Track& track, Vec2 offset);

std::span<const Key> keysWithin(const Track& track, FrameRange frames);

/// The key that shapes the way through `frame`: the last at or before it. Null before the first.
const Key* keyBefore(std::span<const Key> keys, int frame);

/// The value holds before the first key and after the last. It may overshoot the setting's range.
KeyValue valueAt(std::span<const Key> keys, int frame);

/// The control points of the path between two keys of a pair of numbers.
std::array<Vec2, 4> pathBetween(const Key& from, const Key& to);

/// The value that is the share `share` of the way from one to another of the same type.
KeyValue lerp(const KeyValue& from, const KeyValue& to, double share);

} // namespace metablobs
