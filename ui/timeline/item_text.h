#pragma once

#include "ui/timeline/timeline_item.h"

#include <QStringList>

namespace metablobs {

/// The item must exist.
QString itemTitle(const Scene& scene, TimelineItem item);

/// That of each track, in one go.
QStringList trackTitles(const Scene& scene);

/// What the undo history calls a shift.
QString shiftLabel(TimelineItem item, ItemPart part);
QString removalLabel(TimelineItem item);

} // namespace metablobs
