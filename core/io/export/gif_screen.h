#pragma once

#include <QImage>

#include <optional>
#include <vector>

namespace metablobs {

/// A rectangle of indices that a GIF lays over what its player shows.
struct GifPatch {
    QRect rect;
    std::vector<uchar> indices; ///< row by row with no padding
    int seeThrough = -1;        ///< the index that leaves a pixel as it was, if there is one
    bool wiped = false;         ///< the rectangle is made clear when the frame's time is up
};

/// What a player shows between frames, and so what a frame need not say again. A pixel is left alone only if
/// it keeps both its index and its colour. All pictures are Indexed8, and of one size.
class GifScreen {
public:
    /// Goes on to `picture`, and returns patches of which any one draws it; which packs best is for the
    /// encoder to find. `next` is the picture after it, or null.
    std::vector<GifPatch> advance(const QImage& picture, const QImage& next);

private:
    std::vector<uchar> changesIn(const QImage& picture) const;

    QImage m_shown;
    QRect m_wiped; ///< the part of `m_shown` that has become clear
};

} // namespace metablobs
