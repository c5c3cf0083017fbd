#include "ui/canvas/tools/throw_tool.h"

#include "core/edit/blob_edits.h"
#include "ui/document/document.h"
#include "ui/document/scene_text.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"

namespace metablobs {

namespace {

constexpr std::chrono::milliseconds flickTime{100};

} // namespace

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
    m_catch = Catch{.blob = blob->id, .origin = blob->origin, .pressed = pointer, .trail = {pointer}};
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
    if (m_catch->dragged)
        m_bench.engine.drag(pointer.scene);
    m_catch->trail.push_back(pointer);
    while (m_catch->trail.size() > 2 && pointer.time - m_catch->trail[1].time > flickTime)
        m_catch->trail.pop_front();
}

void ThrowTool::release(const Stage& /*stage*/, const Pointer& pointer)
{
    if (!m_catch->dragged && pointer.shift())
        m_bench.selection.toggle(m_catch->origin);
    else if (!m_catch->dragged)
        m_bench.selection.set({m_catch->origin});
    else if (isFlick(pointer))
        setFree(m_catch->blob); // before the hand lets go, so that the point takes its speed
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

/// Whether the pointer is let go on the move. A point that is put down stays as it is.
bool ThrowTool::isFlick(const Pointer& pointer) const
{
    constexpr double leastStride = 15.0; // widget units in the flick's time
    const std::deque<Pointer>& trail = m_catch->trail;
    const auto recent = std::find_if(trail.begin() + 1, trail.end(), [&](const Pointer& each) {
        return pointer.time - each.time <= flickTime;
    });
    return recent != trail.end() && QLineF((recent - 1)->widget, pointer.widget).length() >= leastStride;
}

void ThrowTool::setFree(BlobId id)
{
    const Blob* blob = findBlob(m_bench.document.scene(), id);
    if (!blob || !staysWhenThrown(*blob))
        return;
    const QString title = blobTitle(*blob);
    if (m_bench.engine.mode() == PlayMode::Recording) // an edit would end the recording
        m_tell(Tool::tr("%1 cannot fly yet. Flick it once before you record, to set it free.").arg(title));
    else if (m_bench.document.edit(Tool::tr("Set Free"), [id](Scene& scene) {
                 findBlob(scene, id)->motion.type = MotionType::Body;
             }))
        m_tell(Tool::tr("%1 now flies free. Undo gives it its old motion back.").arg(title));
}

} // namespace metablobs
