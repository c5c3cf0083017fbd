#include "ui/timeline/timeline_item.h"

#include "core/base/limits.h"
#include "core/base/rounding.h"
#include "core/edit/blob_edits.h"
#include "core/scene/emitter/emitter_tracks.h"
#include "core/scene/emitter/particle_count.h"
#include "core/scene/keys/keyed_setting.h"
#include "ui/document/scene_text.h"
#include "ui/form/setting_text.h"

#include <QObject>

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

/// Such as "sun azimuth": the setting's label, after the group that it is in, unless that is one of the
/// scene's own parts.
QString settingTitle(const SettingAddress& setting, const Param& param)
{
    QStringList keys = QString::fromStdString(setting.path).split('.');
    if (keys.size() > 1 && (setting.blob == SettingAddress::wholeScene || keys.size() == 2)
        && keys[1].size() > 1)
        keys.removeFirst();
    QStringList words;
    for (const QString& key : keys)
        words << settingLabel(key.toStdString());
    if (!param.label.empty())
        words.back() = settingLabel(param);
    return words.join(' ').toLower();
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
    if (item.type == ItemType::Melt)
        return item.index < scene.blobs.size() && scene.blobs[item.index].kind == BlobKind::Stencil
               && scene.blobs[item.index].stencil.melt.enabled;
    const std::array<std::size_t, 7> counts{1,
                                            scene.timeline.ranges.size(),
                                            scene.takes.size(),
                                            scene.cuts.size(),
                                            scene.blobs.size(),
                                            scene.tracks.size(),
                                            scene.emitters.size()};
    return item.index < counts[static_cast<std::size_t>(item.type)];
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
    const SettingAddress& setting = scene.tracks[item.index].setting;
    if (const std::optional<std::size_t> place = emitterOf(setting))
        return handleOf(scene.emitters[*place]);
    return setting.blob == SettingAddress::wholeScene ? std::nullopt : std::optional(setting.blob);
}

QStringList trackTitles(const Scene& scene)
{
    QStringList titles;
    if (scene.tracks.empty())
        return titles;
    Scene walked = scene;
    for (const KeyedSetting& keyed : keyedSettings(walked)) {
        SettingAddress setting = scene.tracks[titles.size()].setting;
        if (const std::optional<std::size_t> place = emitterOf(setting))
            setting = {handleOf(scene.emitters[*place]), std::string(settingOfEmitter(setting, *place))};
        const QString title = settingTitle(setting, keyed.param);
        titles << (setting.blob == SettingAddress::wholeScene
                       ? title.left(1).toUpper() + title.mid(1)
                       : QObject::tr("%1: %2").arg(blobTitle(scene, setting.blob), title));
    }
    return titles;
}

QString itemTitle(const Scene& scene, TimelineItem item)
{
    if (item.type == ItemType::Melt)
        return QObject::tr("%1: melt").arg(blobTitle(scene.blobs[item.index]));
    if (item.type == ItemType::Life)
        return QObject::tr("%1: life").arg(blobTitle(scene.blobs[item.index]));
    if (item.type == ItemType::Track)
        return trackTitles(scene)[static_cast<qsizetype>(item.index)];
    if (item.type == ItemType::Emitter)
        return emitterTitle(scene.emitters[item.index]);
    if (item.type == ItemType::Take)
        return QObject::tr("Take of %1").arg(blobTitle(scene, scene.takes[item.index].subject()));
    if (item.type == ItemType::Cut)
        return QObject::tr("Cut");
    return item.type == ItemType::Range ? rangeName(scene, item) : QObject::tr("In to out");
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

QString shiftLabel(TimelineItem item, ItemPart part)
{
    if (item.type == ItemType::Life)
        return QObject::tr("Change Life");
    if (item.type == ItemType::Emitter)
        return QObject::tr("Retime Emitter");
    if (item.type == ItemType::Melt)
        return QObject::tr("Change Melt");
    if (item.type == ItemType::Track)
        return QObject::tr("Move Keys");
    if (item.type == ItemType::Take)
        return part == ItemPart::Whole ? QObject::tr("Move Take") : QObject::tr("Trim Take");
    if (item.type == ItemType::Cut)
        return QObject::tr("Move Cut");
    return item.type == ItemType::Range ? QObject::tr("Change Range") : QObject::tr("Change In and Out");
}

QString removalLabel(TimelineItem item)
{
    if (item.type == ItemType::Life)
        return QObject::tr("Live for Ever");
    if (item.type == ItemType::Emitter)
        return QObject::tr("Delete Emitter");
    if (item.type == ItemType::Melt)
        return QObject::tr("Delete Melt");
    if (item.type == ItemType::Track)
        return QObject::tr("Delete Keys");
    if (item.type == ItemType::Take)
        return QObject::tr("Delete Take");
    return item.type == ItemType::Cut ? QObject::tr("Delete Cut") : QObject::tr("Delete Range");
}

} // namespace metablobs
