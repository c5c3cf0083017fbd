#include "ui/document/history.h"

namespace metablobs {

std::size_t History::bytes() const
{
    std::size_t total = 0;
    for (const Step& step : m_steps)
        total += step.across.bytes();
    return total;
}

void History::add(const QString& label, const Scene& before, const Scene& after)
{
    Step step{label, ScenePatch(after, before)};
    m_steps.erase(m_steps.begin() + m_done, m_steps.end());
    m_steps.push_back(std::move(step));
    for (std::size_t held = bytes(); held > m_mostBytes && m_steps.size() > 1; m_steps.pop_front())
        held -= m_steps.front().across.bytes();
    m_done = m_steps.size();
}

Scene History::undo(const Scene& present)
{
    return cross(m_steps[--m_done], present);
}

Scene History::redo(const Scene& present)
{
    return cross(m_steps[m_done++], present);
}

Scene History::cross(Step& step, const Scene& present)
{
    Scene other = step.across.appliedTo(present);
    step.across = ScenePatch(other, present);
    return other;
}

} // namespace metablobs
