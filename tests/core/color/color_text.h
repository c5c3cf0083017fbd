#pragma once

#include "core/base/rgb.h"

#include <QStringList>

#include <span>
#include <vector>

/// Colours as text, so that a failed comparison shows them.
namespace metablobs::test {

inline QString hexText(std::span<const Rgb> colors)
{
    QStringList codes;
    for (const Rgb color : colors)
        codes << QString::fromStdString(toHex(color)).mid(1);
    return codes.join(' ');
}

inline std::vector<Rgb> hexColors(const QString& text)
{
    std::vector<Rgb> colors;
    for (const QString& code : text.split(' '))
        colors.push_back(parseHex(code.toStdString()).value_or(Rgb{}));
    return colors;
}

/// In any channel; 256 when the lists differ in length.
inline int greatestDifference(std::span<const Rgb> a, std::span<const Rgb> b)
{
    if (a.size() != b.size())
        return 256;
    int most = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        most =
            std::max({most, std::abs(a[i].r - b[i].r), std::abs(a[i].g - b[i].g), std::abs(a[i].b - b[i].b)});
    return most;
}

} // namespace metablobs::test
