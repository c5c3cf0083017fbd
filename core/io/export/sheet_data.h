#pragma once

#include "core/base/json_value.h"
#include "core/io/export/export_job.h"
#include "core/io/export/sheet_layout.h"

namespace metablobs {

/// Gathers a sheet's JSON as its frames go by: Aseprite's layout, with the additions that Phaser and
/// PixiJS look for.
class SheetData {
public:
    /// `kept` is the part of each frame that the sheet holds.
    SheetData(ExportJob& job, const SheetLayout& layout, QRect kept);

    void add(const Shot& shot);
    void finish();

private:
    Json::Array collisionPolygons(const Pose& pose) const;

    ExportJob& m_job;
    SheetLayout m_layout;
    QRect m_kept;
    Json::Object m_frames;
};

} // namespace metablobs
