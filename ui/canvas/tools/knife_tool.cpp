#include "ui/canvas/tools/knife_tool.h"

#include "ui/canvas/marks.h"
#include "ui/engine/engine.h"

namespace metablobs {

QString KnifeTool::hint() const
{
    return Tool::tr("Drag right across a ring to cut it in two.");
}

bool KnifeTool::press(const Stage& /*stage*/, const Pointer& pointer)
{
    m_stroke = Cut{.from = pointer.scene, .to = pointer.scene};
    return true;
}

void KnifeTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    m_stroke->to = pointer.scene;
}

void KnifeTool::release(const Stage& /*stage*/, const Pointer& /*pointer*/)
{
    if (m_stroke->from != m_stroke->to)
        m_engine.cut(m_stroke->from, m_stroke->to);
    m_stroke.reset();
}

void KnifeTool::cancel()
{
    m_stroke.reset();
}

void KnifeTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    if (m_stroke)
        marks::drawLine(painter, stage.toWidget(std::array{m_stroke->from, m_stroke->to}), marks::danger);
}

} // namespace metablobs
