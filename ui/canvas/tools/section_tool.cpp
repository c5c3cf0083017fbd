#include "ui/canvas/tools/section_tool.h"

#include "ui/canvas/marks.h"

namespace metablobs {

QString SectionTool::hint() const
{
    return Tool::tr("Drag a line across the blobs to see the field along it. Shift keeps it level.");
}

bool SectionTool::press(const Stage& stage, const Pointer& pointer)
{
    m_held = stage.touches(pointer, m_ends[0]) ? 0 : 1;
    if (!stage.touches(pointer, m_ends[m_held]))
        m_ends.fill(handRounded(pointer.scene));
    return true;
}

void SectionTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    m_ends[m_held] = handRounded(pointer.scene);
    if (pointer.shift())
        m_ends[m_held].y = m_ends[1 - m_held].y;
    m_show(m_ends[0], m_ends[1]);
}

void SectionTool::release(const Stage& /*stage*/, const Pointer& /*pointer*/) {}

void SectionTool::cancel() {}

void SectionTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    if (m_ends[0] == m_ends[1])
        return;
    marks::drawArrow(painter, stage.toWidget(m_ends[0]), stage.toWidget(m_ends[1]), Qt::white);
    marks::drawHandle(painter, stage.toWidget(m_ends[0]), Qt::white);
}

} // namespace metablobs
