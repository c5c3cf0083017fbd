#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"

#include <QImage>

#include <memory>

namespace metablobs {

enum class ColorMode {
    Indexed, ///< Format_Indexed8, with 256 colours; the clear index has alpha 0
    Smooth,  ///< Format_ARGB32: anti-aliased and undithered, with straight alpha where the look is clear
};

/// The mode that a look asks for. What can only hold indices passes `ColorMode::Indexed` instead.
inline ColorMode colorModeOf(const Look& look)
{
    return look.smooth ? ColorMode::Smooth : ColorMode::Indexed;
}

/// Draws poses as images. It keeps its tables and buffers between frames, for one thread at a time.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Fills `image` as `mode` says, whatever `look.smooth` is. An image of the right
    /// size and format is reused. Throws Error when the view and the blobs together pass the limits.
    void render(const Scene& saved, const Pose& pose, const View& view, QImage& image,
                ColorMode mode = ColorMode::Indexed);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// One picture, at the scene's own size.
QImage render(const Scene& scene, const Pose& pose, ColorMode mode = ColorMode::Indexed);

/// The palette of the picture of `pose`.
ColorTable colorsOf(const Scene& scene, const Pose& pose);

/// Whether the palette may differ between frames: it cycles, its hue travels, or it is keyed.
bool hasChangingColors(const Scene& scene);

/// Marks an image as 96 dots an inch. Qt's default depends on the kind of application, and files store it.
void setFixedResolution(QImage& image);

} // namespace metablobs
