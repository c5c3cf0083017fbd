#pragma once

#include "ui/canvas/stage.h"

class QPainter;

namespace metablobs {

enum class Resolution {
    Automatic, ///< the scene's own pixels for pixel art, else the screen's
    Scene,
    Screen,
};

/// What the canvas shows behind clear pixels.
enum class Matte { Checks, White, Black };

/// A small canvas that is not smooth: its own pixels are part of its look.
bool isPixelArt(const Scene& scene);

/// Whether the canvas shows the framebuffer itself, enlarged, rather than a picture rendered for the screen.
bool showsOwnPixels(Resolution resolution, const Scene& scene);

/// Paints the frame where the viewport puts it, over the matte if it has a clear index.
/// With an index to highlight, all other pixels are dimmed.
void paintPicture(QPainter& painter, const Stage& stage, Matte matte, std::optional<int> highlighted);

/// The palette index shown at a place in the widget; none beside the picture.
std::optional<int> indexAt(const Stage& stage, QPointF widget);

} // namespace metablobs
