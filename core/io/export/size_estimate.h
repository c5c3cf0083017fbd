#pragma once

#include "core/io/export/export_plan.h"

#include <stop_token>

namespace metablobs {

/// About the bytes that the plan would write: exact for a short export, and otherwise scaled up from a few
/// frames of its middle, which are exported to a temporary folder. Throws Error or Cancelled.
qint64 estimateSize(const Scene& scene, const Clip& clip, const ExportPlan& plan,
                    const std::stop_token& stop);

} // namespace metablobs
