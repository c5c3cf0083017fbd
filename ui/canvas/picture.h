#pragma once

#include "ui/canvas/stage.h"

class QPainter;

namespace metablobs {

enum class Resolution {
    Automatic, ///< the scene's own pixels for pixel art, else the screen's
    Scene,
    Screen,
};

/// Whether the canvas shows the framebuffer itself, enlarged, rather than a picture rendered for the screen.
bool showsOwnPixels(Resolution resolution, const Canvas& canvas);

/// Paints the frame where the viewport puts it, over a checkerboard if it has a clear index.
/// With an index to highlight, all other pixels are dimmed.
void paintPicture(QPainter& painter, const Stage& stage, std::optional<int> highlighted);

/// The palette index shown at a place in the widget; none beside the picture.
std::optional<int> indexAt(const Stage& stage, QPointF widget);

} // namespace metablobs
