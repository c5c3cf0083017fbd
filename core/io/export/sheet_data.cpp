#include "core/io/export/sheet_data.h"

#include "core/base/number_text.h"
#include "core/field/contour.h"
#include "core/geometry/polygon.h"
#include "core/geometry/simplify.h"
#include "core/io/json_text.h"
#include "core/scene/keys/keyed_scene.h"

#include <QFileInfo>

namespace metablobs {
namespace {

Json jsonNumber(std::int64_t number)
{
    return {static_cast<double>(number)};
}

Json jsonSize(QSize size)
{
    return {Json::Object{{"w", jsonNumber(size.width())}, {"h", jsonNumber(size.height())}}};
}

Json jsonRect(QRect rect)
{
    return {Json::Object{{"x", jsonNumber(rect.x())},
                         {"y", jsonNumber(rect.y())},
                         {"w", jsonNumber(rect.width())},
                         {"h", jsonNumber(rect.height())}}};
}

} // namespace

SheetData::SheetData(ExportJob& job, const SheetLayout& layout, QRect kept)
    : m_job(job), m_layout(layout), m_kept(kept)
{
}

void SheetData::add(const Shot& shot)
{
    const ExportPlan& plan = m_job.plan();
    const Vec2 pivot = plan.settings.sheet.pivot;
    const std::int64_t duration = m_job.startOf(shot.index + 1, 1000.0) - m_job.startOf(shot.index, 1000.0);

    Json::Object frame{{"frame", jsonRect(m_layout.cellAt(shot.index))},
                       {"rotated", {false}},
                       {"trimmed", {m_kept.size() != plan.size}},
                       {"spriteSourceSize", jsonRect(m_kept)},
                       {"sourceSize", jsonSize(plan.size)},
                       {"anchor", {Json::Object{{"x", {pivot.x}}, {"y", {pivot.y}}}}},
                       {"duration", jsonNumber(std::max<std::int64_t>(duration, 1))}};
    if (plan.settings.sheet.collision)
        frame.push_back({"collision", {collisionPolygons(shot.pose)}});
    m_frames.push_back({toText(shot.index), {std::move(frame)}});
}

void SheetData::finish()
{
    Json::Object animations;
    Json::Array tags;
    for (const SheetTag& tag : sheetTags(m_job.scene(), m_job.plan())) {
        Json::Array keys;
        for (int cell = tag.cells.first; cell <= tag.cells.last; ++cell)
            keys.push_back({toText(cell)});
        animations.push_back({tag.name, {keys}});
        Json::Object entry{{"name", {tag.name}},
                           {"from", jsonNumber(tag.cells.first)},
                           {"to", jsonNumber(tag.cells.last)},
                           {"direction", {"forward"}}};
        if (tag.once) // Aseprite gives the count as text, and leaves it out for ever
            entry.push_back({"repeat", {"1"}});
        tags.push_back({std::move(entry)});
    }
    const QString picture = QFileInfo(sheetPicturePath(m_job.plan().path)).fileName();
    const Json::Object meta{
        {"app", {"Metablobs"}}, {"version", {METABLOBS_VERSION}},  {"image", {picture.toStdString()}},
        {"format", {"I8"}},     {"size", jsonSize(m_layout.size)}, {"scale", {"1"}},
        {"frameTags", {tags}}};
    Json::Object sheet{{"frames", {}}, {"animations", {animations}}, {"meta", {meta}}};
    sheet.front().json = {std::move(m_frames)};

    Output output(m_job.files(), sheetDataPath(m_job.plan().path));
    output.write(formatJson({std::move(sheet)}, 2));
    output.finish();
}

/// Outer edges only, clockwise, in pixels of the untrimmed frame.
Json::Array SheetData::collisionPolygons(const Pose& pose) const
{
    // Rounding comes first, or it could bring three corners into line again.
    constexpr double grid = 100.0;
    const ExportPlan& plan = m_job.plan();
    Json::Array polygons;
    Scene spare;
    const Scene& scene = withValues(m_job.scene(), pose.look, spare);
    for (Contour& edge : traceEdge(scene, pose, plan.view, scene.look.threshold)) {
        for (Vec2& point : edge)
            point = Vec2{std::round(point.x * grid), std::round(point.y * grid)} * plan.settings.scale / grid;
        const std::vector<Vec2> polygon =
            simplifyOutline(edge, plan.settings.sheet.tolerance * plan.settings.scale);
        if (signedArea(polygon) <= 0.0)
            continue;
        Json::Array corners;
        for (const Vec2 corner : polygon)
            corners.push_back({Json::Array{{corner.x + 0.0}, {corner.y + 0.0}}}); // + 0.0 turns -0 into 0
        polygons.push_back({std::move(corners)});
    }
    return polygons;
}

} // namespace metablobs
