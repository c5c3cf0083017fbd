#include "ui/canvas/tools/throw_tool.h"

#include "ui/document/selection.h"
#include "ui/engine/engine.h"

namespace metablobs {

QString ThrowTool::hint() const
{
    return Tool::tr("Drag a blob to throw it. Click to select it; Shift adds to the selection.");
}

Qt::CursorShape ThrowTool::cursor(const Stage& stage, const Pointer& pointer) const
{
    if (m_catch)
        return Qt::ClosedHandCursor;
    return stage.blobAt(pointer) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

bool ThrowTool::press(const Stage& stage, const Pointer& pointer)
{
    const BlobPose* blob = stage.blobAt(pointer);
    if (!blob)
        return false;
    m_catch = Catch{.blob = blob->id, .origin = blob->origin, .pressed = pointer};
    // A mere click must not start a paused scene, or leave the timeline.
    if (m_bench.engine.isPlaying() && m_bench.engine.mode() != PlayMode::Timeline)
        grip();
    return true;
}

void ThrowTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    constexpr double clickWobble = 3.0;
    m_catch->dragged |= (pointer.widget - m_catch->pressed.widget).manhattanLength() > clickWobble;
    if (m_catch->dragged && !m_catch->gripped)
        grip();
    if (m_catch->gripped)
        m_bench.engine.drag(pointer.scene);
}

void ThrowTool::release(const Stage& /*stage*/, const Pointer& pointer)
{
    if (!m_catch->dragged && pointer.shift())
        m_bench.selection.toggle(m_catch->origin);
    else if (!m_catch->dragged)
        m_bench.selection.set({m_catch->origin});
    cancel();
}

void ThrowTool::cancel()
{
    m_bench.engine.release();
    m_catch.reset();
}

void ThrowTool::paint(QPainter& painter, const Stage& stage, const Pointer* hover) const
{
    paintHover(painter, stage, hover);
}

void ThrowTool::grip()
{
    m_bench.engine.grip(m_catch->blob, m_catch->pressed.scene);
    m_catch->gripped = true;
}

} // namespace metablobs
