#pragma once

#include "core/base/eased.h"
#include "core/clip/loop_steps.h"

#include <cmath>

namespace metablobs {

/// Closes the keyed settings of the drawing. Over the last quarter of the loop, each that does not come round
/// by itself eases back to its first value. One with nothing between two values, such as a scheme, is left.
class LookLoop {
public:
    explicit LookLoop(LoopSteps& steps);

    bool alters(int step) const { return !m_targets.empty() && step > m_count - m_length; }

    /// `look` is the open range's at that step.
    void close(int step, std::vector<TrackValue>& look) const;

private:
    int m_count;
    int m_length;
    std::vector<std::pair<std::size_t, KeyValue>> m_targets; ///< by place in a pose's look
};

/// The same for the keyed numbers of a liquid's or an emitter's look, `done` of the way through a lap.
template <typename Look>
void bringRound(Look& look, const Look& first, const Look& last, double done,
                std::initializer_list<double Look::*> keyed)
{
    const double share = eased(4.0 * done - 3.0);
    for (double Look::*number : keyed) {
        if (first.*number != last.*number)
            look.*number = std::lerp(look.*number, first.*number, share);
    }
}

} // namespace metablobs
