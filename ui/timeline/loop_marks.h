#pragma once

#include "core/clip/loop_report.h"
#include "ui/timeline/timeline_layout.h"

class QPainter;
class QPalette;

namespace metablobs {

/// Hatches the ruler over the frames that closing the loop has altered.
void paintAlteredFrames(QPainter& painter, const QPalette& palette, const TimelineLayout& layout,
                        const LoopReport& report);

/// What the hatching means and, when no good loop exists, what to try. Empty when nothing is altered.
QString loopSummary(const LoopReport& report);

} // namespace metablobs
