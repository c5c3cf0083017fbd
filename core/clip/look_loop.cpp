#include "core/clip/look_loop.h"

#include "core/base/eased.h"
#include "core/scene/keys/keyed_setting.h"

#include <algorithm>

namespace metablobs {
namespace {

/// What the look would be in the frame after the last, were it this clip's.
std::vector<TrackValue> lookAfterLast(LoopSteps& steps)
{
    if (steps.carriesOnTo(0))
        return steps.sequel().look;
    const std::vector<TrackValue> before = steps.at(steps.count() - 2).look;
    std::vector<TrackValue> look = steps.at(steps.count() - 1).look;
    for (std::size_t i = 0; i < look.size(); ++i) {
        if (auto* number = std::get_if<double>(&look[i].value))
            *number += *number - std::get<double>(before[i].value);
    }
    return look;
}

} // namespace

LookLoop::LookLoop(LoopSteps& steps) : m_count(steps.count()), m_length(std::max(2, m_count / 4))
{
    constexpr double rounding = 1e-6;
    if (steps.start().look.empty())
        return;
    Scene scene = steps.scene();
    const std::vector<KeyedSetting> settings = keyedSettings(scene);
    const std::vector<TrackValue> sequel = lookAfterLast(steps);
    for (std::size_t i = 0; i < sequel.size(); ++i) {
        const KeyedSetting& setting = settings[sequel[i].track];
        KeyValue target = steps.start().look[i].value;
        bool comesRound = target == sequel[i].value;
        if (auto* number = std::get_if<double>(&target)) {
            const double reached = std::get<double>(sequel[i].value);
            // Whole turns do not count, as far as the setting's range lets it go on.
            const double nearest = reached + std::remainder(*number - reached, 360.0);
            if (setting.param.unit == "°" && nearest > setting.param.min - rounding
                && nearest < setting.param.max + rounding)
                *number = nearest;
            comesRound = std::abs(*number - reached) < rounding;
        }
        if (!comesRound && !setting.steps())
            m_targets.emplace_back(i, target);
    }
}

void LookLoop::close(int step, std::vector<TrackValue>& look) const
{
    if (!alters(step))
        return;
    const double u = 1.0 - static_cast<double>(m_count - step) / m_length;
    for (const auto& [place, target] : m_targets)
        look[place].value = lerp(look[place].value, target, eased(u));
}

} // namespace metablobs
