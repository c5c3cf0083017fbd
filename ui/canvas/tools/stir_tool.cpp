#include "ui/canvas/tools/stir_tool.h"

#include "core/scene/liquid/liquid_rules.h"
#include "ui/canvas/marks.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"

namespace metablobs {
namespace {

/// The place of the liquid that has the nearest drop, if that is near enough to show there.
int liquidAt(const Pose& pose, Vec2 point)
{
    int found = Liquid::none;
    double nearest = 1.2; // spacings
    for (int liquid = 0; liquid < std::ssize(pose.liquids); ++liquid) {
        for (const DropPose& drop : pose.liquids[liquid].drops) {
            if (const double gap = distance(drop.place(), point) / pose.liquids[liquid].spacing;
                gap < nearest) {
                nearest = gap;
                found = liquid;
            }
        }
    }
    return found;
}

} // namespace

bool StirTool::isWanted(const Stage& stage, const Pointer& pointer)
{
    if (std::ranges::all_of(stage.pose().liquids,
                            [](const LiquidPose& liquid) { return liquid.drops.empty(); })
        || stage.blobAt(pointer))
        return false;
    return !(pointer.shift() || stage.isLandscape()) || liquidAt(stage.pose(), pointer.scene) != Liquid::none;
}

QString StirTool::hint() const
{
    return Tool::tr("Drag to stir the liquid, lift slowly to scoop, and let go on the move to fling. Click "
                    "to select it.");
}

Qt::CursorShape StirTool::cursor(const Stage& stage, const Pointer& pointer) const
{
    if (m_pressed)
        return Qt::ClosedHandCursor;
    return liquidAt(stage.pose(), pointer.scene) == Liquid::none ? Qt::ArrowCursor : Qt::OpenHandCursor;
}

bool StirTool::press(const Stage& stage, const Pointer& pointer)
{
    m_pressed = pointer;
    m_at = pointer.scene;
    m_liquid = liquidAt(stage.pose(), pointer.scene);
    // A mere click must not start a paused scene, or leave the timeline.
    if (m_liquid != Liquid::none && m_bench.engine.isPlaying() && m_bench.engine.mode() != PlayMode::Timeline)
        grip();
    return true;
}

void StirTool::move(const Stage& stage, const Pointer& pointer)
{
    m_at = pointer.scene;
    m_dragged = m_dragged || !stage.touches(pointer, m_pressed->scene);
    if (!m_dragged)
        return;
    grip();
    m_bench.engine.drag(pointer.scene);
}

void StirTool::release(const Stage& /*stage*/, const Pointer& pointer)
{
    if (!m_dragged && m_liquid == Liquid::none)
        m_bench.selection.set({});
    else if (!m_dragged && pointer.shift())
        m_bench.selection.toggle(liquidHandle(m_liquid));
    else if (!m_dragged)
        m_bench.selection.set({liquidHandle(m_liquid)});
    cancel();
}

void StirTool::cancel()
{
    m_bench.engine.release();
    m_pressed.reset();
    m_gripped = m_dragged = false;
}

void StirTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    if (m_gripped)
        marks::drawLoop(painter, stage.toWidget(circleAround(m_at, handRadius(stage.scene()))), marks::guide,
                        Qt::DotLine);
}

void StirTool::grip()
{
    if (!std::exchange(m_gripped, true))
        m_bench.engine.grip({.at = m_pressed->scene, .action = TakeAction::Stir});
}

} // namespace metablobs
