#include "ui/canvas/tools/tool.h"

#include "ui/canvas/marks.h"
#include "ui/document/document.h"

namespace metablobs {

void EditingTool::release(const Stage& /*stage*/, const Pointer& /*pointer*/)
{
    m_bench.document.commit();
}

void EditingTool::cancel()
{
    m_bench.document.cancel();
}

void paintHover(QPainter& painter, const Stage& stage, const Pointer* hover)
{
    if (const BlobPose* blob = hover ? stage.blobAt(*hover) : nullptr)
        marks::drawLoop(painter, stage.toWidget(outlineOf(*blob)), marks::hovered, Qt::DashLine);
}

} // namespace metablobs
