#pragma once

#include "physics/bodies/grip.h"

namespace metablobs {

/// How far hands have pulled the blobs of a stencil from their places. Those near a hand follow it, those
/// further off follow it part of the way and make a strand, and all flow back when it lets go.
class Tear {
public:
    bool isHealed() const { return m_strays.empty(); }
    Vec2 offsetOf(std::size_t blob) const { return isHealed() ? Vec2{} : m_strays[blob].offset; }

    /// One frame. `places` are where the blobs would be without it, about `spacing` apart.
    void advance(std::span<const Grip> grips, std::span<const Vec2> places, double spacing, double fps);

private:
    struct Stray {
        Vec2 offset;
        Vec2 velocity;
    };

    struct Hold {
        int hand = 0;
        Vec2 start;
        Vec2 at;
        std::vector<double> shares; ///< of the hand's way, for each blob
    };

    void follow(std::span<const Grip> grips, std::span<const Vec2> places, double spacing);

    std::vector<Stray> m_strays;
    std::vector<Hold> m_holds;
};

} // namespace metablobs
