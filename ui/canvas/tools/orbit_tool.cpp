#include "ui/canvas/tools/orbit_tool.h"

#include "ui/document/document.h"

#include <algorithm>

namespace metablobs {

QString OrbitTool::hint() const
{
    return Tool::tr("Drag the land to orbit it, or a hill to throw it. The wheel moves closer.");
}

Qt::CursorShape OrbitTool::cursor(const Stage& /*stage*/, const Pointer& /*pointer*/) const
{
    return Qt::SizeAllCursor;
}

bool OrbitTool::press(const Stage& stage, const Pointer& pointer)
{
    if (!stage.isLandscape() || pointer.shift())
        return false;
    m_pressed = pointer.widget;
    bench().document.begin(Tool::tr("Orbit"));
    return true;
}

void OrbitTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    constexpr double degreesPerUnit = 0.25;
    const QPointF turn = (pointer.widget - m_pressed) * degreesPerUnit;
    bench().document.preview([&](Scene& scene) {
        Camera& camera = scene.look.camera;
        camera.yaw = std::remainder(camera.yaw - turn.x(), 360.0);
        camera.pitch = std::clamp(camera.pitch + turn.y(), 5.0, 90.0);
    });
}

} // namespace metablobs
