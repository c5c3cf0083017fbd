#include "ui/canvas/tools/stencil_handle_tool.h"

#include "ui/canvas/marks.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"

#include <algorithm>
#include <array>

namespace metablobs {

QString StencilHandleTool::hint() const
{
    return Tool::tr(
        "Drag a corner to scale the stencil, or the handle above to turn it. Shift turns in steps of 15°.");
}

Qt::CursorShape StencilHandleTool::cursor(const Stage& stage, const Pointer& pointer) const
{
    const Handle handle = handleAt(stage, pointer).value_or(m_handle);
    const Vec2 arm = handle.at - handle.centre;
    if (handle.stem)
        return Qt::PointingHandCursor;
    return arm.x * arm.y > 0.0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

bool StencilHandleTool::press(const Stage& stage, const Pointer& pointer)
{
    const std::optional<Handle> handle = handleAt(stage, pointer);
    if (!handle)
        return false;
    m_handle = *handle;
    m_pressed = pointer.scene;
    m_arm = handle->at - handle->centre;
    m_turned = 0.0;
    bench().document.begin(handle->stem ? Tool::tr("Turn") : Tool::tr("Scale"));
    return true;
}

void StencilHandleTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    const Vec2 first = m_handle.at - m_handle.centre;
    const Vec2 arm = first + pointer.scene - m_pressed;
    m_turned += toDegrees(std::atan2(cross(m_arm, arm), dot(m_arm, arm)));
    m_arm = arm;
    bench().document.preview([&](Scene& scene) {
        Blob* blob = findBlob(scene, m_handle.blob);
        if (!blob)
            return;
        Stencil& stencil = blob->stencil;
        const double step = pointer.shift() ? 15.0 : 0.5;
        if (m_handle.stem)
            stencil.angle = std::round((stencil.angle + m_turned) / step) * step + 0.0;
        else
            stencil.scale =
                std::clamp(std::round(stencil.scale * dot(arm, first) / dot(first, first) * 200.0) / 200.0,
                           smallestStencilScale, largestStencilScale);
    });
}

void StencilHandleTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    for (const Handle& handle : handles(stage)) {
        if (handle.stem)
            marks::drawLine(painter, stage.toWidget(std::array{*handle.stem, handle.at}), marks::selected);
        marks::drawHandle(painter, stage.toWidget(handle.at), handle.stem ? marks::active : marks::selected,
                          4.5);
    }
}

std::vector<StencilHandleTool::Handle> StencilHandleTool::handles(const Stage& stage) const
{
    constexpr double stemLength = 24.0; // widget units
    std::vector<Handle> all;
    for (const BlobPose& blob : stage.pose().blobs) {
        if (blob.kind != BlobKind::Stencil || blob.scenery || blob.stencil->contours->empty()
            || !bench().selection.contains(blob.id))
            continue;
        const std::vector<Vec2> box = outlineOf(blob);
        const Vec2 top = lerp(box[0], box[1], 0.5);
        all.push_back({blob.id, blob.position,
                       top + normalized(box[0] - box[3]) * stemLength / stage.viewport().scale(), top});
        for (const Vec2 corner : box) {
            if (corner != blob.position)
                all.push_back({blob.id, blob.position, corner});
        }
    }
    return all;
}

std::optional<StencilHandleTool::Handle> StencilHandleTool::handleAt(const Stage& stage,
                                                                     const Pointer& pointer) const
{
    const std::vector<Handle> all = handles(stage);
    const auto found =
        std::ranges::find_if(all, [&](const Handle& handle) { return stage.touches(pointer, handle.at); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace metablobs
