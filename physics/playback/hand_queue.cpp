#include "physics/playback/hand_queue.h"

#include "core/base/rounding.h"

#include <algorithm>
#include <utility>

namespace metablobs {

void HandQueue::grip(LiveInput::Hand hand, Instant when)
{
    release(when);
    hand.at = asSaved(hand.at);
    m_events.push_back({Kind::Grip, hand, when});
}

void HandQueue::drag(Vec2 to, Instant when)
{
    m_events.push_back({Kind::Drag, {.at = asSaved(to)}, when});
}

void HandQueue::release(Instant when)
{
    m_events.push_back({.kind = Kind::Release, .when = when});
}

void HandQueue::cut(Vec2 from, Vec2 to)
{
    m_cuts.push_back({.from = asSaved(from), .to = asSaved(to)});
}

LiveInput HandQueue::take(Instant when)
{
    if (m_hand) {
        advanceHand(when);
    } else {
        while (!m_events.empty() && m_events.front().kind != Kind::Grip)
            m_events.pop_front();
        if (nextIs(Kind::Grip, when)) {
            m_hand = m_events.front().hand;
            m_lastStride = 0.0;
            m_events.pop_front();
        }
    }
    return {.hand = m_hand, .cuts = std::exchange(m_cuts, {})};
}

void HandQueue::advanceHand(Instant when)
{
    const Vec2 from = m_hand->at;
    for (; nextIs(Kind::Drag, when); m_events.pop_front())
        m_hand->at = m_events.front().hand.at;
    const double stride = distance(from, m_hand->at);

    // A release cuts the last frame's stride short. Passing that on would slow the throw.
    if (nextIs(Kind::Release, when) && stride <= m_lastStride)
        m_hand.reset();
    m_lastStride = stride;
}

bool HandQueue::nextIs(Kind kind, Instant when) const
{
    return !m_events.empty() && m_events.front().kind == kind && m_events.front().when <= when;
}

} // namespace metablobs
