#include "ui/panels/palette/color_model.h"

#include "core/color/color_space.h"

#include <QObject>

namespace metablobs {

std::array<ColorChannel, 3> channelsOf(ColorModel model)
{
    const ColorChannel hue{QObject::tr("H"), QObject::tr("Hue"), "°", 360.0};
    if (model == ColorModel::Hsv)
        return {{hue,
                 {QObject::tr("S"), QObject::tr("Saturation"), "%", 100.0},
                 {QObject::tr("V"), QObject::tr("Value"), "%", 100.0}}};
    if (model == ColorModel::Oklch)
        return {{{QObject::tr("L"), QObject::tr("Lightness"), "%", 100.0, 1},
                 {QObject::tr("C"), QObject::tr("Chroma"), {}, 0.33, 3},
                 hue}};
    const double max = model == ColorModel::SixBitRgb ? 63.0 : 255.0;
    return {{{QObject::tr("R"), QObject::tr("Red"), {}, max},
             {QObject::tr("G"), QObject::tr("Green"), {}, max},
             {QObject::tr("B"), QObject::tr("Blue"), {}, max}}};
}

ChannelValues toChannels(Rgb color, ColorModel model)
{
    if (model == ColorModel::Hsv) {
        const Hsv hsv = toHsv(color);
        return {hsv.hue, 100.0 * hsv.saturation, 100.0 * hsv.value};
    }
    if (model == ColorModel::Oklch) {
        const Oklch lch = toOklch(color);
        return {100.0 * lch.lightness, lch.chroma, lch.hue};
    }
    const auto number = [model](int byte) -> double {
        return model == ColorModel::SixBitRgb ? byte >> 2 : byte;
    };
    return {number(color.r), number(color.g), number(color.b)};
}

Rgb fromChannels(const ChannelValues& values, ColorModel model)
{
    if (model == ColorModel::Hsv)
        return toRgb(Hsv{values[0], values[1] / 100.0, values[2] / 100.0});
    if (model == ColorModel::Oklch)
        return toRgb(Oklch{values[0] / 100.0, values[1], values[2]});
    const auto byte = [model](double number) {
        return model == ColorModel::SixBitRgb ? widenSixBit(qRound(number)) : toChannel(number / 255.0);
    };
    return {byte(values[0]), byte(values[1]), byte(values[2])};
}

} // namespace metablobs
