#include "ui/canvas/tools/arrange_tool.h"

#include "core/edit/blob_edits.h"
#include "core/edit/resize.h"
#include "core/geometry/polygon.h"
#include "ui/canvas/marks.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::size_t mostBlobsWithHandles = 24;

bool isDrawn(const Blob& blob)
{
    return blob.kind == BlobKind::Ring && blob.shape.type == ShapeType::Outline;
}

std::vector<Vec2> drawnNodes(const Blob& ring, Vec2 centre)
{
    std::vector<Vec2> nodes;
    for (const Vec2 node : ring.shape.outline)
        nodes.push_back(centre + rotated(node, toRadians(ring.shape.angle)) * ring.radius);
    return nodes;
}

void resizeBlob(Blob& blob, double factor)
{
    const double smallest = blob.kind == BlobKind::Ring ? smallestRingRadius : smallestPointRadius;
    blob.radius = std::clamp(handRounded(blob.radius * factor), smallest, largestRadius);
}

} // namespace

QString ArrangeTool::hint() const
{
    return Tool::tr(
        "Drag blobs to where they should start. Drag a handle to resize, or to reshape a drawn ring.");
}

Qt::CursorShape ArrangeTool::cursor(const Stage& stage, const Pointer& pointer) const
{
    if (const std::optional<Handle> handle = handleAt(stage, pointer))
        return handle->node ? Qt::CrossCursor : Qt::SizeHorCursor;
    return stage.blobAt(pointer) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

bool ArrangeTool::press(const Stage& stage, const Pointer& pointer)
{
    m_handle = handleAt(stage, pointer);
    const BlobPose* blob = stage.blobAt(pointer);
    if (!m_handle && !blob)
        return false;

    m_pressed = pointer.scene;
    m_wasPlaying = bench().engine.isPlaying();
    bench().engine.setPlaying(false);
    if (m_handle) {
        bench().document.begin(m_handle->node ? Tool::tr("Reshape") : Tool::tr("Resize"));
        return true;
    }
    if (pointer.shift())
        bench().selection.toggle(blob->origin);
    else if (!bench().selection.contains(blob->origin))
        bench().selection.set({blob->origin});
    startMove(stage);
    return true;
}

void ArrangeTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    bench().document.preview([&](Scene& scene) {
        const Scene before = scene;
        apply(scene, pointer.scene);
        keepLookAndTiming(before, scene);
    });
}

void ArrangeTool::release(const Stage& stage, const Pointer& pointer)
{
    EditingTool::release(stage, pointer);
    resume();
}

void ArrangeTool::cancel()
{
    EditingTool::cancel();
    resume();
}

void ArrangeTool::paint(QPainter& painter, const Stage& stage, const Pointer* hover) const
{
    paintHover(painter, stage, hover);
    for (const Handle& handle : handles(stage)) {
        const Blob& blob = *findBlob(stage.scene(), handle.blob);
        if (!handle.node) {
            const std::vector<Vec2> extent =
                isDrawn(blob) ? drawnNodes(blob, handle.centre) : circleAround(handle.centre, blob.radius);
            marks::drawLoop(painter, stage.toWidget(extent), marks::guide, Qt::DotLine);
        }
        marks::drawHandle(painter, stage.toWidget(handle.at), handle.node ? marks::active : marks::selected,
                          handle.node ? 3.5 : 5.0);
    }
}

std::vector<ArrangeTool::Handle> ArrangeTool::handles(const Stage& stage) const
{
    const std::vector<BlobId>& ids = bench().selection.ids();
    std::vector<Handle> all;
    for (const BlobId id : std::span(ids).first(std::min(ids.size(), mostBlobsWithHandles))) {
        const Blob* blob = findBlob(stage.scene(), id);
        const BlobPose* seen = findBlob(stage.pose(), id);
        if (!blob || !seen || blob->kind == BlobKind::Stencil)
            continue;
        double reach = blob->radius;
        const std::vector<Vec2> nodes =
            isDrawn(*blob) ? drawnNodes(*blob, seen->position) : std::vector<Vec2>();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            all.push_back({id, seen->position, nodes[i], i});
            reach = std::max(reach, (nodes[i].x - seen->position.x) * 1.25);
        }
        all.push_back({id, seen->position, seen->position + Vec2{reach, 0.0}, std::nullopt});
    }
    return all;
}

std::optional<ArrangeTool::Handle> ArrangeTool::handleAt(const Stage& stage, const Pointer& pointer) const
{
    const std::vector<Handle> all = handles(stage);
    const auto nearest = std::ranges::min_element(
        all, {}, [&](const Handle& handle) { return distance(handle.at, pointer.scene); });
    return nearest != all.end() && stage.touches(pointer, nearest->at) ? std::optional(*nearest)
                                                                       : std::nullopt;
}

void ArrangeTool::startMove(const Stage& stage)
{
    // In free play a blob stays under the pointer, and that place becomes its start. On the timeline its
    // start moves as far as the pointer does.
    bench().document.begin(Tool::tr("Move"));
    const Scene& scene = bench().document.shown();
    const std::vector<BlobId> ids = movedTogether(scene, bench().selection.ids());
    m_starts.clear();
    for (const Blob& blob : scene.blobs) {
        if (std::ranges::binary_search(ids, blob.id))
            m_starts[blob.id] = blob.position;
    }
    for (const Emitter& emitter : scene.emitters) {
        if (std::ranges::binary_search(ids, handleOf(emitter)))
            m_starts[handleOf(emitter)] = emitter.position;
    }
    if (bench().engine.mode() != PlayMode::Free)
        return;
    for (const Spray& spray : stage.pose().sprays) {
        if (m_starts.contains(spray.nozzle.handle) && m_starts.contains(spray.nozzle.host))
            m_starts[spray.nozzle.handle] = spray.nozzle.position;
    }
    for (const BlobPose& seen : stage.pose().blobs) {
        if (!seen.scenery && m_starts.contains(seen.id))
            m_starts[seen.id] = seen.position;
    }
}

void ArrangeTool::apply(Scene& scene, Vec2 to) const
{
    for (Emitter& emitter : scene.emitters) {
        if (const auto start = m_starts.find(handleOf(emitter)); !m_handle && start != m_starts.end())
            emitter.position = handRounded(start->second + to - m_pressed);
    }
    for (Blob& blob : scene.blobs) {
        if (!m_handle) {
            if (const auto start = m_starts.find(blob.id); start != m_starts.end())
                blob.position = handRounded(start->second + to - m_pressed);
        } else if (!m_handle->node) {
            if (bench().selection.contains(blob.id) && blob.kind != BlobKind::Stencil)
                resizeBlob(blob, distance(m_handle->at + to - m_pressed, m_handle->centre)
                                     / distance(m_handle->at, m_handle->centre));
        } else if (blob.id == m_handle->blob && *m_handle->node < blob.shape.outline.size()) {
            blob.shape.outline[*m_handle->node] +=
                rotated(to - m_pressed, -toRadians(blob.shape.angle)) / blob.radius;
        }
    }
}

void ArrangeTool::resume()
{
    bench().engine.setPlaying(m_wasPlaying);
}

} // namespace metablobs
