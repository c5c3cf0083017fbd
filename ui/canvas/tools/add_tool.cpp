#include "ui/canvas/tools/add_tool.h"

#include "core/edit/blob_edits.h"
#include "core/edit/resize.h"
#include "ui/canvas/marks.h"
#include "ui/document/blob_commands.h"
#include "ui/document/document.h"

#include <algorithm>

namespace metablobs {

QString AddTool::hint() const
{
    return m_kind == BlobKind::Ring
               ? Tool::tr("Click to add a ring, or drag out its size.")
               : Tool::tr(
                   "Click to add a point, or drag out its size. With Shift, it rides on the ring beneath.");
}

bool AddTool::press(const Stage& /*stage*/, const Pointer& pointer)
{
    m_blob = freshBlob(m_bench.document.scene(), m_kind);
    m_blob->position = handRounded(pointer.scene);
    return true;
}

void AddTool::move(const Stage& stage, const Pointer& pointer)
{
    if (!stage.touches(pointer, m_blob->position))
        m_blob->radius = std::clamp(handRounded(distance(pointer.scene, m_blob->position)),
                                    smallestRingRadius, largestRadius);
}

void AddTool::release(const Stage& stage, const Pointer& pointer)
{
    Blob blob = freshBlob(m_bench.document.scene(), m_kind);
    blob.position = m_blob->position;
    scaleBlob(blob, m_blob->radius / blob.radius);
    m_blob.reset();
    if (m_kind == BlobKind::Point && pointer.shift())
        seatOnNearestRing(blob, m_bench.document.scene(), stage.pose(), blob.position);
    addAndSelect(m_bench.document, m_bench.selection, blob);
}

void AddTool::cancel()
{
    m_blob.reset();
}

void AddTool::paint(QPainter& painter, const Stage& stage, const Pointer* hover) const
{
    if (m_blob)
        marks::drawLoop(painter, stage.toWidget(circleAround(m_blob->position, m_blob->radius)),
                        marks::active);
    else if (hover)
        marks::drawLoop(painter,
                        stage.toWidget(circleAround(hover->scene, freshBlob(stage.scene(), m_kind).radius)),
                        marks::guide, Qt::DashLine);
}

} // namespace metablobs
