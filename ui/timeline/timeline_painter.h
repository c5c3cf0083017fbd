#pragma once

#include "core/clip/loop_report.h"
#include "core/edit/key_edits.h"
#include "ui/engine/frame.h"
#include "ui/timeline/timeline_layout.h"

class QPainter;
class QPalette;

namespace metablobs {

/// What the timeline shows besides the scene.
struct TimelineMarks {
    PlayMode mode = PlayMode::Free;
    int playhead = 0;
    int baked = 0; ///< frames, from 0
    int wanted = 0;
    LoopReport loop;
    TimelineItem played;
    std::optional<TimelineItem> selected;
    KeyIds keys; ///< selected
    QRectF band; ///< that is selecting keys
    bool focused = false;
};

void paintTimeline(QPainter& painter, const QPalette& palette, const Scene& scene,
                   const TimelineLayout& layout, const TimelineMarks& marks);

} // namespace metablobs
