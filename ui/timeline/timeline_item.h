#pragma once

#include "core/scene/scene.h"

#include <QString>

#include <optional>

namespace metablobs {

/// Something on the timeline, by its place in the scene.
struct TimelineItem {
    enum class Type { InOut, Range, Take, Cut, Life, Track, Emitter, Melt };

    Type type = Type::InOut;
    std::size_t index = 0; ///< for a life or a melt, of its blob

    bool isStretch() const { return type == Type::InOut || type == Type::Range; }
    bool operator==(const TimelineItem&) const = default;
};

enum class ItemPart { Whole, Start, End };

/// The named range of that name or, when there is none, the in and out points.
TimelineItem stretchCalled(const Scene& scene, const QString& name);

bool exists(const Scene& scene, TimelineItem item);

// The functions below need an item that exists.

/// A range's name, and nothing for any other item.
QString rangeName(const Scene& scene, TimelineItem item);

/// The blob, or the handle of the emitter or liquid, that the item belongs to, if any.
std::optional<BlobId> blobOf(const Scene& scene, TimelineItem item);

/// A life or a stream without an end is shown up to the out point, and a mere burst for as long as it lives.
FrameRange framesOf(const Scene& scene, TimelineItem item);

/// For the in and out points, and named ranges.
LoopMode loopOf(const Scene& scene, TimelineItem stretch);
bool startsAfresh(const Scene& scene, TimelineItem stretch);
void setLoop(Scene& scene, TimelineItem stretch, LoopMode loop);
/// Puts one end at `frame`, and pushes the other along if it is in the way.
void setEnd(Scene& scene, TimelineItem stretch, ItemPart end, int frame);

/// Moves the item, or one of its ends, by as many of `frames` as it can. The ends of a take only trim it.
void shiftItem(Scene& scene, TimelineItem item, ItemPart part, int frames);

/// The in and out points cannot be removed.
void removeItem(Scene& scene, TimelineItem item);

} // namespace metablobs
