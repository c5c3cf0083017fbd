#pragma once

#include "core/base/rgb.h"

#include <QString>

namespace metablobs {

enum class ColorModel { Rgb, SixBitRgb, Hsv, Oklch };

/// A colour's three numbers in some model, in the units that the user sees.
using ChannelValues = std::array<double, 3>;

/// Each channel runs from 0 to its `max`.
struct ColorChannel {
    QString letter;
    QString name;
    QString unit;
    double max = 0.0;
    int decimals = 0;
};

std::array<ColorChannel, 3> channelsOf(ColorModel model);
ChannelValues toChannels(Rgb color, ColorModel model);
Rgb fromChannels(const ChannelValues& values, ColorModel model);

} // namespace metablobs
