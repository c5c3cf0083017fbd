#include "ui/canvas/tools/draw_tool.h"

#include "core/base/error.h"
#include "core/edit/blob_edits.h"
#include "core/geometry/stroke.h"
#include "ui/canvas/marks.h"
#include "ui/document/blob_commands.h"
#include "ui/document/document.h"

namespace metablobs {

QString DrawTool::hint() const
{
    return Tool::tr("Draw an outline; it closes by itself and becomes a ring. Arrange then moves its nodes.");
}

bool DrawTool::press(const Stage& /*stage*/, const Pointer& pointer)
{
    m_stroke = {pointer.scene};
    return true;
}

void DrawTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    m_stroke.push_back(pointer.scene);
}

void DrawTool::release(const Stage& /*stage*/, const Pointer& /*pointer*/)
{
    try {
        const DrawnRing drawn = ringFromStroke(std::exchange(m_stroke, {}));
        Blob ring = freshBlob(m_bench.document.scene(), BlobKind::Ring);
        ring.shape = drawn.shape;
        ring.position = drawn.position;
        ring.radius = drawn.radius;
        ring.nodes = drawn.nodes;
        addAndSelect(m_bench.document, m_bench.selection, ring);
        if (drawn.simplified)
            m_tell(Tool::tr("The outline was smoothed, because springs cannot hold its finest details."));
    } catch (const Error& error) {
        m_tell(Tool::tr("No ring was made: %1").arg(QString::fromUtf8(error.what())));
    }
}

void DrawTool::cancel()
{
    m_stroke.clear();
}

void DrawTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    if (m_stroke.empty())
        return;
    const QPolygonF stroke = stage.toWidget(m_stroke);
    marks::drawLine(painter, QPolygonF({stroke.last(), stroke.first()}), marks::guide, Qt::DashLine);
    marks::drawLine(painter, stroke, marks::active);
}

} // namespace metablobs
