#pragma once

#include "core/base/json_value.h"
#include "core/io/export/export_job.h"
#include "core/io/export/sheet/sheet_plan.h"

namespace metablobs {

/// Gathers a sheet's JSON as its frames go by: Aseprite's layout, with the additions that Phaser and
/// PixiJS look for. Each page has a file, and the first has the animations.
class SheetData {
public:
    /// Both must outlive this.
    SheetData(ExportJob& job, const SheetPlan& sheet);

    void add(const Shot& shot);
    void finish();

private:
    std::string frameName(int index) const;
    Json animations() const;
    Json meta(int page) const;
    Json multiAtlas() const;
    Json::Array collisionPolygons(const Pose& pose) const;

    ExportJob& m_job;
    const SheetPlan& m_sheet;
    std::vector<Json::Object> m_frames; ///< of each page
};

} // namespace metablobs
