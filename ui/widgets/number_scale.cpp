#include "ui/widgets/number_scale.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Dividing by a whole power of ten gives the double that 0.3 is typed as; multiplying by 0.1 does not.
double roundedToStep(double value, double step)
{
    const double steps = std::round(value / step);
    return (step < 1.0 ? steps / std::round(1.0 / step) : steps * step) + 0.0; // + 0.0 turns -0 into 0
}

} // namespace

NumberScale::NumberScale(const Param& param, bool whole)
    : m_min(param.min), m_max(param.max), m_low(param.min), m_high(param.max), m_whole(whole)
{
    if (param.sliderMin < param.sliderMax) {
        m_low = std::max(param.sliderMin, m_min);
        m_high = std::min(param.sliderMax, m_max);
    }
}

bool NumberScale::hasBar() const
{
    return m_high > m_low && (m_high - m_low <= 10'000.0 || (isLogarithmic() && !m_whole));
}

bool NumberScale::isLogarithmic() const
{
    return m_low > 0.0 && m_high >= 300.0 * m_low;
}

double NumberScale::share(double value) const
{
    const double within = std::clamp(value, m_low, m_high);
    return isLogarithmic() ? std::log(within / m_low) / std::log(m_high / m_low)
                           : (within - m_low) / (m_high - m_low);
}

double NumberScale::stepNear(double value) const
{
    if (!hasBar())
        return 1.0;
    const double fine = isLogarithmic() ? std::max(value, m_low) / 50.0 : (m_high - m_low) / 100.0;
    const double step = std::pow(10.0, std::floor(std::log10(fine) + 1e-9));
    return m_whole ? 1.0 : step;
}

double NumberScale::dragged(double from, double pixels, double width) const
{
    double value = from + pixels;
    if (hasBar() && isLogarithmic())
        value = std::max(from, m_low) * std::pow(m_high / m_low, pixels / width);
    else if (hasBar())
        value = from + (m_high - m_low) * pixels / width;
    // A value that was typed beyond the bar can be dragged back from where it is.
    return std::clamp(roundedToStep(value, stepNear(value)), std::min(m_low, from), std::max(m_high, from));
}

double NumberScale::stepped(double from, int steps) const
{
    const double step = stepNear(from);
    return std::clamp(roundedToStep(from + steps * step, step), m_min, m_max);
}

} // namespace metablobs
