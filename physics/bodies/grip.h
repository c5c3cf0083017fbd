#pragma once

#include "physics/bodies/body.h"

namespace metablobs {

/// The velocity of a pointer as it lets go, from its positions, one a frame. A mouse reports at its own rate,
/// so one frame without movement is not a stop, and one with twice the movement is not a burst of speed.
Vec2 releaseVelocity(std::span<const Vec2> trail, double fps);

/// A hand's hold on a blob, whether the hand is a live pointer or a take.
class Grip {
public:
    enum class Hold {
        WhereTaken,
        ByPlace, ///< brings the blob's own position to the hand, and does not turn it
    };

    /// `hand` tells the hands that hold at one time apart.
    Grip(int hand, Vec2 at, Hold hold = Hold::WhereTaken) : m_hand(hand), m_hold(hold), m_trail{at} {}

    int hand() const { return m_hand; }
    Vec2 at() const { return m_trail.back(); }
    std::span<const Vec2> trail() const { return m_trail; }

    /// Takes hold where the hand now is. A blob that is out of reach is drawn to the hand.
    void seat(const Body& body);
    void seat(Vec2 position, double reach);

    /// Sets where the hand is at the end of the coming frame.
    void moveTo(Vec2 at, double fps);

    /// Where the held point should be when `share` of the frame has passed.
    Vec2 target(double share) const;

    /// Draws `body` after the hand for the step of `seconds` that starts `share` of the way through the
    /// frame.
    void pull(Body& body, const Extent& room, double share, double seconds, double fps) const;

private:
    int m_hand;
    Hold m_hold;
    std::vector<Vec2> m_trail;     ///< the hand's last positions
    std::vector<double> m_weights; ///< each node's part in the held point; they sum to 1
    Vec2 m_offset;                 ///< from the hand to the held point
    Vec2 m_offsetBefore;           ///< the same a frame ago
    double m_reach = 0.0;          ///< the length that the offset shrinks to
};

} // namespace metablobs
