#include "ui/canvas/tools/obstacle_tool.h"

#include "core/geometry/polygon.h"
#include "ui/canvas/marks.h"
#include "ui/canvas/overlays.h"
#include "ui/document/document.h"

namespace metablobs {

QString ObstacleTool::hint() const
{
    if (m_type == ObstacleType::Line)
        return Tool::tr("Drag out a line; from an end, it joins on. Drag one to move it, or with Shift an "
                        "end. Right-click removes it.");
    return Tool::tr(
        "Drag out an obstacle. Drag one to move it, or its handles to resize it. Right-click removes it.");
}

Qt::CursorShape ObstacleTool::cursor(const Stage& stage, const Pointer& pointer) const
{
    return holdAt(stage, pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

bool ObstacleTool::press(const Stage& stage, const Pointer& pointer)
{
    const Hold adding{.index = bench().document.scene().world.obstacles.size(), .to = true};
    m_hold = holdAt(stage, pointer).value_or(adding);
    m_pressed = handRounded(pointer.scene);
    const bool onEnd = m_hold.index < adding.index && m_hold.from != m_hold.to;
    if (onEnd && m_type == ObstacleType::Line && !pointer.shift()) {
        const Obstacle& joined = bench().document.scene().world.obstacles[m_hold.index];
        m_pressed = m_hold.from ? joined.from : joined.to;
        m_hold = adding;
    }
    bench().document.begin(m_hold.index == adding.index ? Tool::tr("Add Obstacle")
                                                        : Tool::tr("Move Obstacle"));
    return true;
}

void ObstacleTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    const Vec2 offset = handRounded(pointer.scene) - m_pressed;
    bench().document.preview([&](Scene& scene) {
        std::vector<Obstacle>& obstacles = scene.world.obstacles;
        if (m_hold.index == obstacles.size() && length(offset) >= 1.0)
            obstacles.push_back({.type = m_type, .from = m_pressed, .to = m_pressed});
        if (m_hold.index >= obstacles.size())
            return;
        obstacles[m_hold.index].from += m_hold.from ? offset : Vec2{};
        obstacles[m_hold.index].to += m_hold.to ? offset : Vec2{};
    });
}

void ObstacleTool::release(const Stage& stage, const Pointer& pointer)
{
    EditingTool::release(stage, pointer);
    if (m_hold.index < bench().document.scene().world.obstacles.size())
        m_reveal(static_cast<int>(m_hold.index));
}

void ObstacleTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    paintWorld(painter, stage);
    for (const Obstacle& obstacle : stage.scene().world.obstacles) {
        marks::drawHandle(painter, stage.toWidget(obstacle.from), marks::active);
        marks::drawHandle(painter, stage.toWidget(obstacle.to), marks::active);
    }
}

std::optional<ObstacleTool::Hold> ObstacleTool::holdAt(const Stage& stage, const Pointer& pointer)
{
    const std::vector<Obstacle>& obstacles = stage.scene().world.obstacles;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        if (stage.touches(pointer, obstacles[i].to))
            return Hold{.index = i, .to = true};
        if (stage.touches(pointer, obstacles[i].from))
            return Hold{.index = i, .from = true, .to = obstacles[i].type == ObstacleType::Disc};
    }
    if (const std::optional<std::size_t> index = obstacleAt(stage, pointer))
        return Hold{.index = *index, .from = true, .to = true};
    return std::nullopt;
}

std::optional<std::size_t> obstacleAt(const Stage& stage, const Pointer& pointer)
{
    const double slack = 4.0 / stage.viewport().scale();
    const std::vector<Obstacle>& obstacles = stage.scene().world.obstacles;
    for (std::size_t i = obstacles.size(); i-- > 0;) {
        const std::vector<Vec2> outline = outlineOf(obstacles[i]);
        if (encloses(outline, pointer.scene) || distanceToEdge(outline, pointer.scene) <= slack)
            return i;
    }
    return std::nullopt;
}

} // namespace metablobs
