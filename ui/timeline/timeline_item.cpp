#include "ui/timeline/timeline_item.h"

#include "core/base/limits.h"
#include "core/base/rounding.h"
#include "core/edit/blob_edits.h"
#include "core/scene/emitter/emitter_tracks.h"
#include "core/scene/emitter/particle_count.h"
#include "core/scene/owners.h"

#include <array>
#include <cmath>

namespace metablobs {
namespace {

using ItemType = TimelineItem::Type;

FrameRange& stretchFrames(Scene& scene, TimelineItem stretch)
{
    return stretch.type == ItemType::Range ? scene.timeline.ranges[stretch.index].frames
                                           : scene.timeline.frames;
}

FrameRange shifted(FrameRange range, ItemPart part, int frames)
{
    const int least = part == ItemPart::End ? 1 - range.count() : -range.first;
    const int most = part == ItemPart::Start ? range.count() - 1 : std::max(0, limits::frame - range.last);
    frames = std::clamp(frames, least, most);
    return {range.first + (part == ItemPart::End ? 0 : frames),
            range.last + (part == ItemPart::Start ? 0 : frames)};
}

/// A life without an end gets one only when that end is moved.
void setLife(Life& life, FrameRange frames, ItemPart moved)
{
    life.first = frames.first;
    if (life.last != Life::endless || moved == ItemPart::End)
        life.last = frames.last;
}

bool isOnlyBurst(const Scene& scene, std::size_t place)
{
    return scene.emitters[place].rate == 0.0 && !rateTrack(scene, place);
}

FrameRange framesOfEmitter(const Scene& scene, std::size_t place)
{
    const Emitter& emitter = scene.emitters[place];
    if (isOnlyBurst(scene, place))
        return framesToPlayOut(scene, place).value_or(FrameRange{emitter.first, limits::frame});
    return {emitter.first, emitter.last == Emitter::endless
                               ? std::max(emitter.first, scene.timeline.frames.last)
                               : emitter.last};
}

/// As for a life. A mere burst has no ends to move.
void shiftEmitter(Scene& scene, std::size_t place, ItemPart part, int frames)
{
    const bool burst = isOnlyBurst(scene, place);
    const FrameRange target = shifted(framesOfEmitter(scene, place), burst ? ItemPart::Whole : part, frames);
    Emitter& emitter = scene.emitters[place];
    emitter.first = target.first;
    if (emitter.last != Emitter::endless || (part == ItemPart::End && !burst))
        emitter.last = target.last;
}

void setMelt(Melt& melt, FrameRange frames, ItemPart moved, double fps)
{
    melt.frame = frames.first;
    if (moved != ItemPart::Whole)
        melt.time = std::max(toHundredths((frames.count() - 1) / fps), 0.1);
}

void moveTrack(Track& track, int first)
{
    const int frames = first - track.keys.front().frame;
    for (Key& key : track.keys)
        key.frame += frames;
}

void trim(Take& take, FrameRange kept)
{
    const int first = std::max(0, kept.first - take.start);
    take.path.resize(std::min<std::size_t>(take.path.size(), kept.last - take.start + 1));
    take.path.erase(take.path.begin(), take.path.begin() + first);
    take.start += first;
}

} // namespace

TimelineItem stretchCalled(const Scene& scene, const QString& name)
{
    const NamedRange* range = findRange(scene.timeline, name.toStdString());
    return range
               ? TimelineItem{ItemType::Range, static_cast<std::size_t>(range - scene.timeline.ranges.data())}
               : TimelineItem{};
}

bool exists(const Scene& scene, TimelineItem item)
{
    switch (item.type) {
    case ItemType::InOut:
        return true;
    case ItemType::Range:
        return item.index < scene.timeline.ranges.size();
    case ItemType::Take:
        return item.index < scene.takes.size();
    case ItemType::Cut:
        return item.index < scene.cuts.size();
    case ItemType::Life:
        return item.index < scene.blobs.size();
    case ItemType::Track:
        return item.index < scene.tracks.size();
    case ItemType::Emitter:
        return item.index < scene.emitters.size();
    case ItemType::Melt:
        return item.index < scene.blobs.size() && scene.blobs[item.index].kind == BlobKind::Stencil
               && scene.blobs[item.index].stencil.melt.enabled;
    }
    return false;
}

QString rangeName(const Scene& scene, TimelineItem item)
{
    return item.type == ItemType::Range ? QString::fromStdString(scene.timeline.ranges[item.index].name)
                                        : QString();
}

std::optional<BlobId> blobOf(const Scene& scene, TimelineItem item)
{
    if (item.type == ItemType::Take)
        return scene.takes[item.index].subject();
    if (item.type == ItemType::Life || item.type == ItemType::Melt)
        return scene.blobs[item.index].id;
    if (item.type == ItemType::Emitter)
        return handleOf(scene.emitters[item.index]);
    if (item.type != ItemType::Track)
        return std::nullopt;
    const SettingAddress setting = ownedAddress(scene, scene.tracks[item.index].setting);
    return setting.blob == SettingAddress::wholeScene ? std::nullopt : std::optional(setting.blob);
}

FrameRange framesOf(const Scene& scene, TimelineItem item)
{
    if (item.type == ItemType::Emitter)
        return framesOfEmitter(scene, item.index);
    if (item.type == ItemType::Melt) {
        const Melt& melt = scene.blobs[item.index].stencil.melt;
        return {melt.frame, melt.frame + static_cast<int>(std::lround(melt.time * scene.fps))};
    }
    if (item.type == ItemType::Life) {
        const Life& life = scene.blobs[item.index].life;
        return {life.first,
                life.last == Life::endless ? std::max(life.first, scene.timeline.frames.last) : life.last};
    }
    if (item.type == ItemType::Track)
        return {scene.tracks[item.index].keys.front().frame, scene.tracks[item.index].keys.back().frame};
    if (item.type == ItemType::Take) {
        const Take& take = scene.takes[item.index];
        return {take.start, take.start + static_cast<int>(take.path.size()) - 1};
    }
    if (item.type == ItemType::Cut)
        return {scene.cuts[item.index].frame, scene.cuts[item.index].frame};
    return item.type == ItemType::Range ? scene.timeline.ranges[item.index].frames : scene.timeline.frames;
}

LoopMode loopOf(const Scene& scene, TimelineItem stretch)
{
    return stretch.type == ItemType::Range ? scene.timeline.ranges[stretch.index].loop : scene.timeline.loop;
}

bool startsAfresh(const Scene& scene, TimelineItem stretch)
{
    return stretch.type == TimelineItem::Type::Range && scene.timeline.ranges[stretch.index].fresh;
}

void setLoop(Scene& scene, TimelineItem stretch, LoopMode loop)
{
    (stretch.type == ItemType::Range ? scene.timeline.ranges[stretch.index].loop : scene.timeline.loop) =
        loop;
}

void setEnd(Scene& scene, TimelineItem stretch, ItemPart end, int frame)
{
    FrameRange& frames = stretchFrames(scene, stretch);
    frames = end == ItemPart::Start ? FrameRange{frame, std::max(frame, frames.last)}
                                    : FrameRange{std::min(frame, frames.first), frame};
}

void shiftItem(Scene& scene, TimelineItem item, ItemPart part, int frames)
{
    const FrameRange target =
        shifted(framesOf(scene, item),
                item.type == ItemType::Cut || item.type == ItemType::Track ? ItemPart::Whole : part, frames);
    if (item.isStretch())
        stretchFrames(scene, item) = target;
    else if (item.type == ItemType::Cut)
        scene.cuts[item.index].frame = target.first;
    else if (item.type == ItemType::Life)
        setLife(scene.blobs[item.index].life, target, part);
    else if (item.type == ItemType::Emitter)
        shiftEmitter(scene, item.index, part, frames);
    else if (item.type == ItemType::Melt)
        setMelt(scene.blobs[item.index].stencil.melt, target, part, scene.fps);
    else if (item.type == ItemType::Track)
        moveTrack(scene.tracks[item.index], target.first);
    else if (part == ItemPart::Whole)
        scene.takes[item.index].start = target.first;
    else
        trim(scene.takes[item.index], target);
}

void removeItem(Scene& scene, TimelineItem item)
{
    const auto eraseFrom = [&](auto& list) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(item.index));
    };
    if (item.type == ItemType::Range)
        eraseFrom(scene.timeline.ranges);
    else if (item.type == ItemType::Take)
        eraseFrom(scene.takes);
    else if (item.type == ItemType::Cut)
        eraseFrom(scene.cuts);
    else if (item.type == ItemType::Life)
        scene.blobs[item.index].life = {};
    else if (item.type == ItemType::Melt)
        scene.blobs[item.index].stencil.melt.enabled = false;
    else if (item.type == ItemType::Track)
        eraseFrom(scene.tracks);
    else if (item.type == ItemType::Emitter)
        removeBlobs(scene, std::array{handleOf(scene.emitters[item.index])});
}

} // namespace metablobs
