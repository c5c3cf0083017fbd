#pragma once

#include "core/render/onion_skin.h"
#include "core/render/renderer.h"
#include "ui/engine/frame.h"

namespace metablobs {

class Player;

/// Renders the frames that the window shows. Those that it has finished with are used again.
class FrameMaker {
public:
    FrameMaker();

    /// Throws Error for a picture past the limits.
    std::shared_ptr<Frame> make(Player& player, const FrameRequest& request);

private:
    struct Spare;

    std::shared_ptr<Frame> blankFrame();
    void drawPicture(Frame& frame, bool withIndices);
    void drawPreview(Frame& frame);
    void drawOnionSkin(Frame& frame, Player& player, int spacing);

    Renderer m_renderer;
    Renderer m_previewRenderer;
    OnionSkin m_onionSkin;
    std::shared_ptr<Spare> m_spare;
};

} // namespace metablobs
