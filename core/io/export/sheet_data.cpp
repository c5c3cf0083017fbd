#include "core/io/export/sheet_data.h"

#include "core/base/number_text.h"
#include "core/field/contour.h"
#include "core/geometry/polygon.h"
#include "core/geometry/simplify.h"
#include "core/io/preset/json.h"

#include <QFileInfo>

namespace metablobs {
namespace {

struct SheetTag {
    std::string name;
    FrameRange cells;
};

std::string jsonText(const std::string& text)
{
    std::string json = formatJson({text});
    json.pop_back();
    return json;
}

std::string jsonSides(QSize size)
{
    return R"("w": )" + toText(size.width()) + R"(, "h": )" + toText(size.height());
}

std::string jsonRect(QRect rect)
{
    return R"({"x": )" + toText(rect.x()) + R"(, "y": )" + toText(rect.y()) + ", " + jsonSides(rect.size())
           + "}";
}

void addItem(std::string& list, const std::string& item, std::string_view separator = ", ")
{
    list.append(list.empty() ? "" : separator).append(item);
}

/// Phaser makes no animation without a tag, so there is always one.
std::vector<SheetTag> sheetTags(const Scene& scene, const ExportPlan& plan)
{
    std::vector<SheetTag> tags;
    int cell = 0;
    for (const Segment& segment : plan.segments) {
        const int count = plan.stepsOf(segment).count();
        if (!segment.name.empty() && count > 0)
            tags.push_back({segment.name, {cell, cell + count - 1}});
        cell += count;
    }
    if (!tags.empty())
        return tags;

    // Frames that were chosen by number take the names of the ranges that they cross.
    const Segment& segment = plan.segments.front();
    const FrameRange written = plan.stepsOf(segment);
    for (const NamedRange& range : scene.timeline.ranges) {
        const FrameRange steps = segment.passage.stepsWithin(range.frames);
        const FrameRange cells{std::max(steps.first, written.first) - written.first,
                               std::min(steps.last, written.last) - written.first};
        if (cells.count() > 0 && segment.passage.loop != LoopMode::PingPong)
            tags.push_back({range.name, cells});
    }
    if (tags.empty())
        tags.push_back({"all", {0, plan.frameCount - 1}});
    return tags;
}

} // namespace

SheetData::SheetData(ExportJob& job, const SheetLayout& layout, QRect kept)
    : m_job(job), m_layout(layout), m_kept(kept), m_output(job.files(), sheetDataPath(job.plan().path))
{
    m_output.write("{\n  \"frames\": {");
}

void SheetData::add(const Shot& shot)
{
    const ExportPlan& plan = m_job.plan();
    const Vec2 pivot = plan.settings.sheet.pivot;
    const std::int64_t duration = m_job.startOf(shot.index + 1, 1000.0) - m_job.startOf(shot.index, 1000.0);

    std::string members = R"("frame": )" + jsonRect(m_layout.cellAt(shot.index));
    addItem(members, R"("rotated": false)");
    addItem(members, m_kept.size() == plan.size ? R"("trimmed": false)" : R"("trimmed": true)");
    addItem(members, R"("spriteSourceSize": )" + jsonRect(m_kept));
    addItem(members, R"("sourceSize": {)" + jsonSides(plan.size) + "}");
    addItem(members, R"("anchor": {"x": )" + toText(pivot.x) + R"(, "y": )" + toText(pivot.y) + "}");
    addItem(members, R"("duration": )" + std::to_string(std::max<std::int64_t>(duration, 1)));
    if (plan.settings.sheet.collision)
        addItem(members, R"("collision": [)" + collisionPolygons(shot.pose) + "]");
    m_output.write((shot.index == 0 ? "\n    " : ",\n    ") + jsonText(toText(shot.index)) + ": {" + members
                   + "}");
}

void SheetData::finish()
{
    std::string animations;
    std::string tags;
    for (const SheetTag& tag : sheetTags(m_job.scene(), m_job.plan())) {
        std::string keys;
        for (int cell = tag.cells.first; cell <= tag.cells.last; ++cell)
            addItem(keys, jsonText(toText(cell)));
        addItem(animations, "\n    " + jsonText(tag.name) + ": [" + keys + "]", ",");
        addItem(tags,
                "\n      {\"name\": " + jsonText(tag.name) + R"(, "from": )" + toText(tag.cells.first)
                    + R"(, "to": )" + toText(tag.cells.last) + R"(, "direction": "forward"})",
                ",");
    }

    const QString picture = QFileInfo(sheetPicturePath(m_job.plan().path)).fileName();
    std::string meta;
    for (const std::string& member : std::initializer_list<std::string>{
             R"("app": "Metablobs")", R"("version": )" + jsonText(METABLOBS_VERSION),
             R"("image": )" + jsonText(picture.toStdString()), R"("format": "I8")",
             R"("size": {)" + jsonSides(m_layout.size) + "}", R"("scale": "1")",
             R"("frameTags": [)" + tags + "\n    ]"})
        addItem(meta, "\n    " + member, ",");
    m_output.write("\n  },\n  \"animations\": {" + animations + "\n  },\n  \"meta\": {" + meta
                   + "\n  }\n}\n");
    m_output.finish();
}

/// Outer edges only, clockwise, in pixels of the untrimmed frame.
std::string SheetData::collisionPolygons(const Pose& pose) const
{
    // Rounding comes first, or it could bring three corners into line again.
    constexpr double grid = 100.0;
    const ExportPlan& plan = m_job.plan();
    std::string polygons;
    for (Contour& edge : traceEdge(m_job.scene(), pose, plan.view, m_job.scene().look.threshold)) {
        for (Vec2& point : edge)
            point = Vec2{std::round(point.x * grid), std::round(point.y * grid)} * plan.settings.scale / grid;
        const std::vector<Vec2> polygon =
            simplifyOutline(edge, plan.settings.sheet.tolerance * plan.settings.scale);
        if (signedArea(polygon) <= 0.0)
            continue;
        std::string corners;
        for (const Vec2 corner : polygon)
            addItem(corners, "[" + toText(corner.x, 2) + ", " + toText(corner.y, 2) + "]");
        addItem(polygons, "[" + corners + "]");
    }
    return polygons;
}

} // namespace metablobs
