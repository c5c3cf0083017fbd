#pragma once

#include "physics/bodies/body.h"

/// Keeps blobs out of each other where Box2D's contacts do not: at speed, and once they overlap.
namespace metablobs {

struct BodyPair {
    Body* a = nullptr;
    Body* b = nullptr;
};

/// The solid bodies that may touch in the next `seconds`, in an order that depends only on the input.
std::vector<BodyPair> findNeighbours(std::span<Body* const> bodies, double seconds);

/// Changes the pair's velocities, keeping their momentum, so that the next step does not tangle them.
void keepApart(Body& a, Body& b, double seconds);

/// Whether some node of `a` is within `margin` of one of `b`.
bool areTouching(const Body& a, const Body& b, double margin);

} // namespace metablobs
