#pragma once

#include "ui/timeline/timeline_item.h"

#include <QRectF>

#include <optional>

namespace metablobs {

/// A row of items that do not overlap.
struct Lane {
    struct Entry {
        TimelineItem item;
        FrameRange frames;
    };

    QString title; ///< empty when the lane takes the overflow of the one above
    std::vector<Entry> entries;
};

/// The in and out points, the named ranges, each emitter and its tracks, the scene's tracks, each blob's
/// takes, life and tracks, and the cuts.
std::vector<Lane> arrangeLanes(const Scene& scene);

/// Where things are on the timeline, in its widget's pixels. Frame N fills xOf(N) to xOf(N + 1).
struct TimelineLayout {
    struct Hit {
        TimelineItem item;
        ItemPart part = ItemPart::Whole;
    };

    std::vector<Lane> lanes;
    QSizeF size;
    double gutter = 0.0;     ///< the width of the lanes' titles
    double laneHeight = 1.0; ///< of the ruler too
    double frameWidth = 1.0;
    int firstFrame = 0; ///< scrolled to
    int firstLane = 0;

    double xOf(double frame) const { return gutter + (frame - firstFrame) * frameWidth; }
    /// Never negative.
    int frameAt(double x) const;
    int visibleFrames() const;
    int visibleLanes() const;

    /// The last frame that anything is at.
    int lastFrame() const;

    QRectF laneRect(int lane) const;
    QRectF entryRect(int lane, const Lane::Entry& entry) const;
    /// -1, or an empty rectangle, for an item that is not there.
    int laneOf(TimelineItem item) const;
    QRectF itemRect(TimelineItem item) const;

    std::optional<int> laneAt(double y) const;

    /// The first item of the lane whose title is there.
    std::optional<TimelineItem> titleAt(QPointF point) const;

    /// A track is hit anywhere in its lane.
    std::optional<Hit> hitAt(QPointF point) const;

    /// The item that follows or precedes `item` in reading order. None comes before the first.
    std::optional<TimelineItem> neighbour(std::optional<TimelineItem> item, int direction) const;
};

} // namespace metablobs
