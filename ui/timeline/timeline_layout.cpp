#include "ui/timeline/timeline_layout.h"

#include "core/base/limits.h"
#include "ui/document/scene_text.h"
#include "ui/timeline/item_text.h"

#include <QObject>

#include <map>

namespace metablobs {
namespace {

/// Appends as few lanes as hold the items.
void packLanes(std::vector<Lane>& lanes, const QString& title, const Scene& scene,
               std::vector<TimelineItem> items)
{
    std::ranges::stable_sort(items, {}, [&](TimelineItem item) { return framesOf(scene, item).first; });
    const std::size_t top = lanes.size();
    for (const TimelineItem item : items) {
        const FrameRange frames = framesOf(scene, item);
        std::size_t lane = top;
        while (lane < lanes.size() && lanes[lane].entries.back().frames.last >= frames.first)
            ++lane;
        if (lane == lanes.size())
            lanes.push_back({.title = lane == top ? title : QString()});
        lanes[lane].entries.push_back({item, frames});
    }
}

std::vector<TimelineItem> allItems(TimelineItem::Type type, std::size_t count)
{
    std::vector<TimelineItem> items;
    for (std::size_t index = 0; index < count; ++index)
        items.push_back({type, index});
    return items;
}

} // namespace

std::vector<Lane> arrangeLanes(const Scene& scene)
{
    std::vector<Lane> lanes;
    packLanes(lanes, QObject::tr("In, out"), scene, {TimelineItem{}});
    packLanes(lanes, QObject::tr("Ranges"), scene,
              allItems(TimelineItem::Type::Range, scene.timeline.ranges.size()));
    struct Rows {
        std::vector<TimelineItem> takes;
        std::vector<TimelineItem> alone; ///< a life or an emitter, tracks and a melt, with a lane each
    };
    std::map<BlobId, Rows> byBlob;
    for (const TimelineItem take : allItems(TimelineItem::Type::Take, scene.takes.size()))
        byBlob[scene.takes[take.index].subject()].takes.push_back(take);
    for (const TimelineItem life : allItems(TimelineItem::Type::Life, scene.blobs.size())) {
        if (scene.blobs[life.index].life != Life{})
            byBlob[scene.blobs[life.index].id].alone.push_back(life);
    }
    for (const TimelineItem emitter : allItems(TimelineItem::Type::Emitter, scene.emitters.size()))
        byBlob[handleOf(scene.emitters[emitter.index])].alone.push_back(emitter);
    for (const TimelineItem track : allItems(TimelineItem::Type::Track, scene.tracks.size()))
        byBlob[blobOf(scene, track).value_or(SettingAddress::wholeScene)].alone.push_back(track);
    for (const TimelineItem melt : allItems(TimelineItem::Type::Melt, scene.blobs.size())) {
        if (exists(scene, melt))
            byBlob[scene.blobs[melt.index].id].alone.push_back(melt);
    }
    const QStringList titles = trackTitles(scene);
    for (const auto& [blob, rows] : byBlob) {
        if (!rows.takes.empty())
            packLanes(lanes, blobTitle(scene, blob), scene, rows.takes);
        for (const TimelineItem item : rows.alone)
            packLanes(lanes,
                      item.type == TimelineItem::Type::Track ? titles[static_cast<qsizetype>(item.index)]
                                                             : itemTitle(scene, item),
                      scene, {item});
    }
    packLanes(lanes, QObject::tr("Cuts"), scene, allItems(TimelineItem::Type::Cut, scene.cuts.size()));
    return lanes;
}

int TimelineLayout::frameAt(double x) const
{
    return static_cast<int>(std::clamp(firstFrame + (x - gutter) / frameWidth, 0.0, 1.0 * limits::frame));
}

int TimelineLayout::visibleFrames() const
{
    return std::max(1, frameAt(size.width() + 0.01) - firstFrame);
}

int TimelineLayout::visibleLanes() const
{
    return std::max(1, static_cast<int>(size.height() / laneHeight) - 1);
}

int TimelineLayout::lastFrame() const
{
    int last = 0;
    for (const Lane& lane : lanes)
        last = std::max(last, lane.entries.back().frames.last);
    return last;
}

QRectF TimelineLayout::laneRect(int lane) const
{
    return {0.0, (lane - firstLane + 1) * laneHeight, size.width(), laneHeight};
}

QRectF TimelineLayout::entryRect(int lane, const Lane::Entry& entry) const
{
    // Far ends are drawn in, since QPainter's coordinates are limited.
    const auto edge = [this](int frame) { return std::clamp(xOf(frame), -size.width(), 2.0 * size.width()); };
    const QRectF row = laneRect(lane);
    const QRectF span(QPointF(edge(entry.frames.first), row.top() + 2.0),
                      QPointF(edge(entry.frames.last + 1), row.bottom() - 1.0));
    const double least = entry.item.type == TimelineItem::Type::Cut ? span.height() - 2.0 : 4.0;
    const double widening = std::max(0.0, least - span.width()) / 2.0;
    return span.adjusted(-widening, 0.0, widening, 0.0);
}

int TimelineLayout::laneOf(TimelineItem item) const
{
    const auto lane = std::ranges::find_if(lanes, [item](const Lane& one) {
        return std::ranges::count(one.entries, item, &Lane::Entry::item) > 0;
    });
    return lane == lanes.end() ? -1 : static_cast<int>(lane - lanes.begin());
}

QRectF TimelineLayout::itemRect(TimelineItem item) const
{
    const int lane = laneOf(item);
    return lane < 0 ? QRectF()
                    : entryRect(lane, *std::ranges::find(lanes[lane].entries, item, &Lane::Entry::item));
}

std::optional<int> TimelineLayout::laneAt(double y) const
{
    const int lane = firstLane + static_cast<int>(y / laneHeight) - 1;
    return y < laneHeight || lane >= std::ssize(lanes) ? std::nullopt : std::optional(lane);
}

std::optional<TimelineItem> TimelineLayout::titleAt(QPointF point) const
{
    const std::optional<int> lane = laneAt(point.y());
    return lane && point.x() < gutter ? std::optional(lanes[*lane].entries.front().item) : std::nullopt;
}

std::optional<TimelineLayout::Hit> TimelineLayout::hitAt(QPointF point) const
{
    constexpr double reach = 4.0;
    const std::optional<int> lane = laneAt(point.y());
    if (!lane)
        return std::nullopt;
    if (const TimelineItem first = lanes[*lane].entries.front().item; first.type == TimelineItem::Type::Track)
        return Hit{first};
    if (point.x() < gutter - reach)
        return std::nullopt;
    std::optional<Hit> beside;
    for (const Lane::Entry& entry : lanes[*lane].entries) {
        const QRectF bar = entryRect(*lane, entry);
        const double grip = std::min(6.0, bar.width() / 4.0);
        Hit hit{entry.item};
        if (entry.item.type != TimelineItem::Type::Cut
            && std::abs(point.x() - bar.center().x()) > bar.width() / 2.0 - grip)
            hit.part = point.x() < bar.center().x() ? ItemPart::Start : ItemPart::End;
        if (point.x() >= bar.left() && point.x() <= bar.right())
            return hit;
        if (point.x() >= bar.left() - reach && point.x() <= bar.right() + reach)
            beside = hit;
    }
    return beside;
}

std::optional<TimelineItem> TimelineLayout::neighbour(std::optional<TimelineItem> item, int direction) const
{
    std::vector<std::optional<TimelineItem>> order{std::nullopt};
    for (const Lane& lane : lanes) {
        for (const Lane::Entry& entry : lane.entries)
            order.emplace_back(entry.item);
    }
    const std::ptrdiff_t place = std::ranges::find(order, item) - order.begin();
    return order[std::clamp<std::ptrdiff_t>(place + direction, 0, std::ssize(order) - 1)];
}

} // namespace metablobs
