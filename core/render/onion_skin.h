#pragma once

#include "core/field/field.h"
#include "core/render/renderer.h"

namespace metablobs {

/// Draws the frames to either side of one as tinted shapes, to be laid over it: filled where that frame has
/// no blob, and outlined everywhere. It keeps its buffers between frames.
class OnionSkin {
public:
    /// Fills `image`, as premultiplied ARGB32. Either neighbour may be null.
    void draw(const Scene& scene, const Pose& pose, const Pose* before, const Pose* after, const View& view,
              QImage& image);

private:
    /// Where the blobs are, a byte for each pixel.
    void cover(const Scene& scene, const Pose& pose, const View& view, std::vector<std::uint8_t>& covered);
    void addGhost(QRgb color, QImage& image) const;

    Renderer m_renderer;
    Field m_field;
    QImage m_sprite;
    std::vector<std::uint8_t> m_own;
    std::vector<std::uint8_t> m_ghost;
};

} // namespace metablobs
