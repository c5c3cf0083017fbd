#pragma once

#include "core/param/param.h"

namespace metablobs {

/// How a number answers a drag and the arrow keys, worked out from its Param.
class NumberScale {
public:
    NumberScale() = default;
    NumberScale(const Param& param, bool whole);

    /// False for a range, such as a coordinate's, that is too wide for a bar to mean anything.
    bool hasBar() const;

    /// Where `value` lies along the bar, from 0 to 1.
    double share(double value) const;

    /// A round number `pixels` to the right of `from`, on a bar `width` long.
    double dragged(double from, double pixels, double width) const;
    double stepped(double from, int steps) const;

    double min() const { return m_min; }
    double max() const { return m_max; }
    bool isWhole() const { return m_whole; }

private:
    bool isLogarithmic() const;
    double stepNear(double value) const;

    double m_min = 0.0;
    double m_max = 1.0;
    double m_low = 0.0; ///< the ends of the bar
    double m_high = 1.0;
    bool m_whole = false;
};

} // namespace metablobs
