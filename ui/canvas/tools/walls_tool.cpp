#include "ui/canvas/tools/walls_tool.h"

#include "ui/canvas/marks.h"
#include "ui/canvas/overlays.h"
#include "ui/document/document.h"

namespace metablobs {

QString WallsTool::hint() const
{
    return Tool::tr("Drag out the rectangle that keeps blobs in. The inspector's World tab opens its sides.");
}

bool WallsTool::press(const Stage& /*stage*/, const Pointer& pointer)
{
    m_box = Obstacle{.from = handRounded(pointer.scene), .to = handRounded(pointer.scene)};
    return true;
}

void WallsTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    m_box->to = handRounded(pointer.scene);
}

// The walls move only at the end, or the first, tiny rectangle would crush every blob.
void WallsTool::release(const Stage& stage, const Pointer& pointer)
{
    const Obstacle box = *std::exchange(m_box, std::nullopt);
    if (stage.touches(pointer, box.from))
        return;
    m_document.edit(Tool::tr("Move Walls"), [&](Scene& scene) {
        Walls& walls = scene.world.walls;
        walls.custom = true;
        walls.from = {std::min(box.from.x, box.to.x), std::min(box.from.y, box.to.y)};
        walls.to = {std::max(box.from.x, box.to.x), std::max(box.from.y, box.to.y)};
    });
}

void WallsTool::cancel()
{
    m_box.reset();
}

void WallsTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    paintWorld(painter, stage);
    if (m_box)
        marks::drawLoop(painter, stage.toWidget(outlineOf(*m_box)), marks::active);
}

} // namespace metablobs
