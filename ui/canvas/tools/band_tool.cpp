#include "ui/canvas/tools/band_tool.h"

#include "ui/canvas/marks.h"
#include "ui/document/selection.h"

#include <QPainter>

namespace metablobs {

QString BandTool::hint() const
{
    return Tool::tr("Blobs whose centres are in the band are selected.");
}

bool BandTool::press(const Stage& /*stage*/, const Pointer& pointer)
{
    m_kept = pointer.shift() ? m_selection.ids() : std::vector<BlobId>();
    m_band = {pointer.widget, pointer.widget};
    m_selection.set(m_kept);
    return true;
}

void BandTool::move(const Stage& stage, const Pointer& pointer)
{
    m_band.setBottomRight(pointer.widget);
    std::vector<BlobId> ids = m_kept;
    for (const BlobPose& blob : stage.pose().blobs) {
        if (!blob.scenery && m_band.normalized().contains(stage.toWidget(blob.position)))
            ids.push_back(blob.origin);
    }
    for (const Spray& spray : stage.pose().sprays) {
        if (m_band.normalized().contains(stage.toWidget(spray.nozzle.position)))
            ids.push_back(spray.nozzle.handle);
    }
    m_selection.set(std::move(ids));
}

void BandTool::release(const Stage& /*stage*/, const Pointer& /*pointer*/) {}

void BandTool::cancel()
{
    m_selection.set(m_kept);
}

void BandTool::paint(QPainter& painter, const Stage& /*stage*/, const Pointer* /*hover*/) const
{
    QColor wash = marks::selected;
    wash.setAlpha(40);
    painter.fillRect(m_band.normalized(), wash);
    marks::drawLine(painter, m_band.normalized(), marks::selected);
}

} // namespace metablobs
