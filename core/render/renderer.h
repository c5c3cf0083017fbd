#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"

#include <QImage>

#include <memory>

namespace metablobs {

/// Draws poses as Indexed8 images. It keeps its tables and buffers between frames, for one thread at a time.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Fills `image` with indices and 256 colours; the clear index has alpha 0. An image of the right
    /// size and format is reused. Throws Error when the view and the blobs together pass the limits.
    void render(const Scene& scene, const Pose& pose, const View& view, QImage& image);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// One picture, at the scene's own size.
QImage render(const Scene& scene, const Pose& pose);

/// Marks an image as 96 dots an inch. Qt's default depends on the kind of application, and files store it.
void setFixedResolution(QImage& image);

} // namespace metablobs
