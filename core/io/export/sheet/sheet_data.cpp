#include "core/io/export/sheet/sheet_data.h"

#include "core/base/number_text.h"
#include "core/field/contour.h"
#include "core/geometry/polygon.h"
#include "core/geometry/simplify.h"
#include "core/io/export/sheet/sheet_files.h"
#include "core/io/json_text.h"
#include "core/scene/keys/keyed_scene.h"

#include <QFileInfo>

#include <array>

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

Json jsonFileName(const QString& path)
{
    return {QFileInfo(path).fileName().toStdString()};
}

Json jsonTags(std::span<const SheetTag> tags)
{
    constexpr std::array loops{"open", "closed", "ping_pong", "once"};
    Json::Array entries;
    for (const SheetTag& tag : tags) {
        Json::Object entry{{"name", {tag.name}},
                           {"from", jsonNumber(tag.frames.first)},
                           {"to", jsonNumber(tag.frames.last)},
                           {"direction", {"forward"}}};
        if (tag.loop == LoopMode::Once) // Aseprite gives the count as text, and leaves it out for ever
            entry.push_back({"repeat", {"1"}});
        entry.push_back({"loop", {loops[static_cast<std::size_t>(tag.loop)]}});
        entries.push_back({std::move(entry)});
    }
    return {std::move(entries)};
}

} // namespace

SheetData::SheetData(ExportJob& job, const SheetPlan& sheet)
    : m_job(job), m_sheet(sheet), m_frames(sheet.layout.pageCount())
{
}

void SheetData::add(const Shot& shot)
{
    const ExportPlan& plan = m_job.plan();
    const Vec2 pivot = plan.settings.sheet.pivot;
    const int cell = m_sheet.cells[shot.index];
    const std::int64_t duration = m_job.startOf(shot.index + 1, 1000.0) - m_job.startOf(shot.index, 1000.0);

    Json::Object frame{{"frame", jsonRect(m_sheet.layout.rectOf(cell))},
                       {"rotated", {false}},
                       {"trimmed", {m_sheet.kept.size() != plan.size}},
                       {"spriteSourceSize", jsonRect(m_sheet.kept)},
                       {"sourceSize", jsonSize(plan.size)},
                       {"anchor", {Json::Object{{"x", {pivot.x}}, {"y", {pivot.y}}}}},
                       {"duration", jsonNumber(std::max<std::int64_t>(duration, 1))}};
    if (plan.settings.sheet.collision)
        frame.push_back({"collision", {collisionPolygons(shot.pose)}});
    m_frames[m_sheet.layout.pageOf(cell)].push_back({frameName(shot.index), {std::move(frame)}});
}

void SheetData::finish()
{
    const bool paged = m_job.plan().settings.sheet.pageSize > 0;
    for (int page = 0; page < m_sheet.layout.pageCount(); ++page) {
        Json::Object file{{"frames", {}}};
        if (page == 0)
            file.push_back({"animations", animations()});
        file.push_back({"meta", meta(page)});
        if (page == 0 && paged)
            file.push_back({"textures", multiAtlas()});
        file.front().json = {std::move(m_frames[page])};

        Output output(m_job.files(), sheetDataPath(m_job.plan().path, page));
        output.write(formatJson({std::move(file)}, 2));
        output.finish();
    }
}

std::string SheetData::frameName(int index) const
{
    return m_job.plan().settings.sheet.framePrefix + toText(index);
}

Json SheetData::animations() const
{
    Json::Object animations;
    for (const SheetTag& tag : m_sheet.tags) {
        Json::Array names;
        for (int index = tag.frames.first; index <= tag.frames.last; ++index)
            names.push_back({frameName(index)});
        animations.push_back({tag.name, {std::move(names)}});
    }
    return {std::move(animations)};
}

Json SheetData::meta(int page) const
{
    const ExportPlan& plan = m_job.plan();
    Json::Object meta{{"app", {"Metablobs"}},
                      {"version", {METABLOBS_VERSION}},
                      {"image", jsonFileName(sheetPicturePath(plan.path, page))},
                      {"format", {plan.smooth ? "RGBA8888" : "I8"}},
                      {"size", jsonSize(m_sheet.layout.pageSize(page))},
                      {"scale", {"1"}}};
    if (page > 0)
        return {std::move(meta)};
    meta.push_back({"frameTags", jsonTags(m_sheet.tags)});
    Json::Array others;
    for (int other = 1; other < m_sheet.layout.pageCount(); ++other)
        others.push_back(jsonFileName(sheetDataPath(plan.path, other)));
    if (!others.empty())
        meta.push_back({"related_multi_packs", {std::move(others)}});
    return {std::move(meta)};
}

/// Phaser takes all pages from one file, and of that file it keeps only what is in this list.
Json SheetData::multiAtlas() const
{
    Json::Array textures;
    for (int page = 0; page < m_sheet.layout.pageCount(); ++page) {
        Json::Array frames;
        for (const Json::Member& frame : m_frames[page]) {
            Json::Object named = *frame.json.as<Json::Object>();
            named.insert(named.begin(), {"filename", {frame.key}});
            frames.push_back({std::move(named)});
        }
        Json::Object texture{{"image", jsonFileName(sheetPicturePath(m_job.plan().path, page))},
                             {"size", jsonSize(m_sheet.layout.pageSize(page))}};
        if (page == 0)
            texture.insert(texture.end(), {{"animations", animations()}, {"meta", meta(page)}});
        texture.push_back({"frames", {std::move(frames)}});
        textures.push_back({std::move(texture)});
    }
    return {std::move(textures)};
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
