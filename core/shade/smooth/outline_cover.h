#pragma once

#include "core/field/field.h"

#include <vector>

namespace metablobs {

/// How much of each pixel lies within some distance of the blobs' edge, on either side of it.
class OutlineCover {
public:
    /// For the edge at level `edge` in the prepared `field`. The shares are in 255ths, and each row is padded
    /// for a Run's kernels. They last until the next call.
    Plane<const std::uint8_t> measure(Field& field, const View& view, float edge, double distance);

private:
    void findCrossings(const FieldStrip& strip, float edge);

    /// For each row, where the edge passes between its pixels, or between them and those below.
    std::vector<std::vector<Vec2>> m_crossings;
    std::vector<std::uint8_t> m_shares;
};

} // namespace metablobs
