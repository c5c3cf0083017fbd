// Photoshop's .aco: a big-endian version and count, then a colour space and four values for each swatch.
// Version 2 adds a name to each, and usually follows a version 1 section that has the same colours.

#include "core/base/error.h"
#include "core/color/color_space.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/print_colors.h"

namespace metablobs {
namespace {

enum class SwatchSpace : std::uint16_t { Screen = 0, Hsb = 1, Cmyk = 2, Lab = 7, Grey = 8, WideCmyk = 9 };

constexpr std::size_t swatchBytes = 10;

/// Nothing for a spot colour, which is a number in an ink maker's catalogue.
std::optional<Rgb> readPhotoshopSwatch(ByteReader& file, PrintColors& print)
{
    const auto space = static_cast<SwatchSpace>(file.u16());
    const std::array<std::uint16_t, 4> values{file.u16(), file.u16(), file.u16(), file.u16()};
    const auto share = [&](int place) { return values[place] / 65535.0; };
    const auto ink = [&](int place) { return values[place] / 10000.0; };
    const auto hundredths = [&](int place) { return static_cast<std::int16_t>(values[place]) / 100.0; };
    // Writers widen a byte by 256 or by 257, and the high byte is right for both.
    const auto highByte = [&](int place) { return static_cast<std::uint8_t>(values[place] >> 8); };

    switch (space) {
    case SwatchSpace::Screen:
        return Rgb{highByte(0), highByte(1), highByte(2)};
    case SwatchSpace::Hsb:
        return toRgb(Hsv{360.0 * share(0), share(1), share(2)});
    case SwatchSpace::Cmyk:
        return print.fromCmyk(1.0 - share(0), 1.0 - share(1), 1.0 - share(2), 1.0 - share(3));
    case SwatchSpace::WideCmyk:
        return print.fromCmyk(ink(0), ink(1), ink(2), ink(3));
    case SwatchSpace::Lab:
        return print.fromLab(hundredths(0), hundredths(1), hundredths(2));
    case SwatchSpace::Grey:
        return toRgb(Hsv{.value = 1.0 - ink(0)});
    }
    return std::nullopt;
}

void skipSwatchName(ByteReader& file)
{
    file.skip(std::size_t{2} * file.u32());
}

/// Whether `count` named swatches fit in the rest of the file.
bool holdsNamedSwatches(ByteReader file, std::size_t count)
{
    for (; count > 0; --count) {
        if (file.remaining() < swatchBytes + 4)
            return false;
        file.skip(swatchBytes);
        const std::size_t nameBytes = std::size_t{2} * file.u32();
        if (file.remaining() < nameBytes)
            return false;
        file.skip(nameBytes);
    }
    return true;
}

} // namespace

bool looksLikePhotoshopSwatches(std::string_view bytes)
{
    if (bytes.size() < 4 + swatchBytes)
        return false;
    ByteReader file(bytes, ByteOrder::Big);
    const std::uint16_t version = file.u16();
    const std::size_t count = file.u16();
    if (count == 0 || bytes[4] != 0) // the high byte of the first colour space
        return false;
    if (version == 2)
        return holdsNamedSwatches(file, count);
    if (version != 1 || file.remaining() < count * swatchBytes)
        return false;
    file.skip(count * swatchBytes);
    return file.remaining() < 4 || (file.u16() == 2 && file.u16() == count);
}

PaletteFile readPhotoshopSwatches(std::string_view bytes)
{
    ByteReader file(bytes, ByteOrder::Big);
    const std::uint16_t version = file.u16();
    if (version != 1 && version != 2)
        throw Error(bytePlace(0), "a Photoshop swatch file starts with version 1 or 2");
    PaletteFile palette;
    PrintColors print;
    std::vector<int> spots;
    for (int place = 1, count = file.u16(); place <= count; ++place) {
        if (const std::optional<Rgb> color = readPhotoshopSwatch(file, print))
            addColor(palette, *color);
        else
            spots.push_back(place);
        if (version == 2)
            skipSwatchName(file);
    }
    if (palette.colors.empty() && !spots.empty())
        throw Error("every swatch is a spot colour from an ink maker's catalogue, which has no RGB values");
    palette.notices = print.notices();
    if (!spots.empty())
        palette.notices.push_back(
            "spot colours have no RGB values, so swatch " + std::to_string(spots.front())
            + (spots.size() == 1 ? " was" : " and " + std::to_string(spots.size() - 1) + " more were")
            + " left out");
    if (version == 1 && file.remaining() >= 4 && file.u16() == 2) {
        const std::size_t named = file.u16();
        if (!holdsNamedSwatches(file, named))
            palette.notices.emplace_back(
                "the file is cut short among the swatches' names; its colours are whole");
    }
    return palette;
}

} // namespace metablobs
