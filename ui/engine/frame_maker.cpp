#include "ui/engine/frame_maker.h"

#include "core/render/expand.h"
#include "core/scene/keys/keyed_scene.h"
#include "physics/playback/player.h"

#include <mutex>

namespace metablobs {

/// Where the last holder of a frame, on either thread, leaves it.
struct FrameMaker::Spare {
    std::mutex mutex;
    std::vector<std::unique_ptr<Frame>> frames;
};

FrameMaker::FrameMaker() : m_spare(std::make_shared<Spare>()) {}

std::shared_ptr<Frame> FrameMaker::make(Player& player, const FrameRequest& request)
{
    std::shared_ptr<Frame> frame = blankFrame();
    frame->scene = player.scene();
    frame->pose = player.pose();
    withValues(*frame->scene, frame->pose.look, frame->keyed);
    const Scene& scene = frame->shownScene();
    frame->playhead = player.playhead();
    frame->recorded = player.recorded();
    frame->view = request.view.value_or(ownView(scene.canvas));

    drawPicture(*frame, request.indices);
    if (request.preview)
        drawPreview(*frame);
    else
        frame->preview = {};
    if (request.onionSkin && scene.look.shading != Shading::Landscape)
        drawOnionSkin(*frame, player,
                      request.exportsRate ? exportedRate(scene).frames() : scene.exports.every);
    else
        frame->onionSkin = {};
    frame->edge.clear();
    if (request.edge)
        frame->edge = traceEdge(scene, frame->pose, frame->view, scene.look.threshold);
    return frame;
}

std::shared_ptr<Frame> FrameMaker::blankFrame()
{
    const std::scoped_lock lock(m_spare->mutex);
    if (m_spare->frames.empty())
        m_spare->frames.push_back(std::make_unique<Frame>());
    Frame* frame = m_spare->frames.back().release();
    m_spare->frames.pop_back();
    return {frame, [spare = m_spare](Frame* finished) {
                const std::scoped_lock returning(spare->mutex);
                spare->frames.emplace_back(finished);
            }};
}

void FrameMaker::drawPicture(Frame& frame, bool withIndices)
{
    const Scene& scene = *frame.scene;
    if (withIndices || !scene.look.smooth)
        m_renderer.render(scene, frame.pose, frame.view, frame.image);
    else
        frame.image = {};
    if (!scene.look.smooth)
        return expandToScreen(frame.image, frame.screen);

    // The formats differ only in name, so the buffer is used again. QPainter is far quicker without alpha.
    if (frame.screen.isDetached())
        frame.screen.reinterpretAsFormat(QImage::Format_ARGB32);
    m_renderer.render(scene, frame.pose, frame.view, frame.screen, ColorMode::Smooth);
    if (scene.look.clearIndex < 0)
        frame.screen.reinterpretAsFormat(QImage::Format_RGB32);
    else
        frame.screen.convertTo(QImage::Format_ARGB32_Premultiplied);
}

void FrameMaker::drawOnionSkin(Frame& frame, Player& player, int spacing)
{
    const Pose* earlier = player.poseAfter(-spacing);
    const std::optional<Pose> before = earlier ? std::optional(*earlier) : std::nullopt;
    const Pose* after = player.poseAfter(spacing);
    if (before || after)
        m_onionSkin.draw(frame.shownScene(), frame.pose, before ? &*before : nullptr, after, frame.view,
                         frame.onionSkin);
    else
        frame.onionSkin = {};
}

void FrameMaker::drawPreview(Frame& frame)
{
    m_previewRenderer.render(*frame.scene, frame.pose,
                             fittedView(frame.scene->canvas, mode13hWidth, mode13hHeight), frame.preview);
    for (int index = 0; index < frame.preview.colorCount(); ++index) {
        const QRgb entry = frame.preview.color(index);
        const Rgb shown =
            cutToSixBits({static_cast<std::uint8_t>(qRed(entry)), static_cast<std::uint8_t>(qGreen(entry)),
                          static_cast<std::uint8_t>(qBlue(entry))});
        frame.preview.setColor(index, qRgb(shown.r, shown.g, shown.b));
    }
}

} // namespace metablobs
