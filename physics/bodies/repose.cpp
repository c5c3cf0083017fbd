#include "physics/bodies/repose.h"

#include "physics/bodies/body.h"

namespace metablobs {

void Repose::disturb()
{
    if (m_group)
        m_group->awake = true;
    m_marks.clear();
    m_settled = false;
}

void Repose::feel(Vec2 pull)
{
    constexpr double noticeable = 0.005;
    if (distance(pull, m_pull) > noticeable * length(m_pull)) {
        m_pull = pull;
        disturb();
    }
}

// No speed is slow enough to count as still: in weak gravity or thick air, a free fall is slower than the
// tremor of a pile. So a body has settled once it moves by a tiny share of the way that it would have fallen.
void Repose::watch(std::span<const Vec2> nodes, double size, double drag, double seconds)
{
    constexpr double shareOfFall = 1.0 / 500.0;
    const double wait = 0.5 / std::min(tempoOf(size), 1.0);
    const double fall = length(m_pull) * squared(wait) / (2.0 + drag * wait);
    const double leeway = std::min(shareOfFall * fall, 0.6 * squared(wait));
    const auto stays = [leeway](Vec2 node, Vec2 mark) { return distance(node, mark) <= leeway; };
    if (std::ranges::equal(nodes, m_marks, stays)) {
        m_seconds += seconds;
    } else {
        m_marks.assign(nodes.begin(), nodes.end());
        m_seconds = 0.0;
    }
    m_settled = m_seconds >= wait;
}

void Repose::restWith(std::shared_ptr<Group> group)
{
    m_group = std::move(group);
    m_marks.clear();
    m_settled = false;
}

} // namespace metablobs
