#pragma once

#include "core/scene/pose.h"
#include "core/scene/view.h"

#include <QImage>

#include <memory>

namespace metablobs {

/// What the transport is doing.
enum class PlayMode {
    Free,      ///< the scene runs for ever, and throws are not kept
    Timeline,  ///< the in and out points play from baked poses, exactly as an export gives them
    Recording, ///< the scene runs on from the playhead, and throws and cuts become takes
};

/// One finished picture, with what it was made from. The engine never changes one that it has handed over.
struct Frame {
    std::shared_ptr<const Scene> scene;
    Pose pose;
    int playhead = 0;
    View view;
    QImage image;              ///< the Indexed8 framebuffer, of `view`
    QImage preview;            ///< Indexed8, 320x200, in the VGA's six bits
    double milliseconds = 0.0; ///< spent on physics and rendering
};

} // namespace metablobs
