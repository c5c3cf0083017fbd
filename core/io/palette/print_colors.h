#pragma once

#include "core/base/rgb.h"

#include <vector>

namespace metablobs {

/// Converts CMYK, Lab and XYZ swatches, which have no single answer in RGB, and counts them.
class PrintColors {
public:
    /// From shares of ink, 0 to 1, without a printer's profile.
    Rgb fromCmyk(double cyan, double magenta, double yellow, double black);

    /// From CIE Lab under D50, with lightness from 0 to 100.
    Rgb fromLab(double lightness, double a, double b);

    /// From CIE XYZ under D50, with white at a `y` of 1.
    Rgb fromXyz(double x, double y, double z);

    /// What was converted, if anything.
    std::vector<std::string> notices() const;

private:
    int m_cmykCount = 0;
    int m_labCount = 0;
    int m_xyzCount = 0;
};

} // namespace metablobs
