#pragma once

#include "physics/bodies/ring.h"

namespace metablobs {

/// A place on a ring, or near it, that follows its motion and its wobble.
class Anchor {
public:
    /// `point` is where the place would be if the ring, as it lies now, had its rest shape.
    Anchor(const Ring& ring, Vec2 point);

    BlobId ring() const { return m_ring; }
    Vec2 position(const Ring& ring) const;
    Vec2 velocity(const Ring& ring) const;

private:
    Vec2 weighted(std::span<const Vec2> values) const;

    BlobId m_ring;
    std::vector<double> m_weights;
    Vec2 m_remainder; ///< what the weights do not account for, in the ring's own axes
};

} // namespace metablobs
