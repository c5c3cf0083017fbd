// GIMP's .gpl, which Krita, Inkscape, Aseprite and Lospec also write: a header, then rows of "R G B name".

#include "core/base/number_text.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"

#include <algorithm>

namespace metablobs {
namespace {

/// As GIMP does, takes a whole number outside 0 to 255 for the nearest inside.
std::optional<Rgb> clampedTriple(std::string_view line)
{
    Rgb color;
    for (std::uint8_t* channel : {&color.r, &color.g, &color.b}) {
        const std::string_view word = takeWord(line);
        const std::optional<double> number = parseNumber(word);
        if (!number || word.size() > 4 || word.find_first_not_of("-0123456789") != std::string_view::npos)
            return std::nullopt;
        *channel = static_cast<std::uint8_t>(std::clamp(*number, 0.0, 255.0));
    }
    return color;
}

} // namespace

PaletteFile readGimpPalette(std::string_view text)
{
    int clampedRows = 0;
    int firstClamped = 0;
    PaletteFile palette;
    LineReader lines(text);
    lines.nextData(); // the signature
    while (lines.nextData()) {
        // "Channels: RGBA" adds a fourth number to each row, which is passed over like a name.
        if (const auto name = lines.field("Name")) {
            palette.name = *name;
        } else if (const auto clamped =
                       parseTriple(lines.line()) ? std::nullopt : clampedTriple(lines.line())) {
            addColor(palette, *clamped);
            if (clampedRows++ == 0)
                firstClamped = lines.number();
        } else if (!lines.field("Columns") && !lines.field("Channels")) {
            addColor(palette, lines.triple());
        }
    }
    if (clampedRows > 0)
        palette.notices.push_back(
            "a value outside 0 to 255 was taken as the nearest inside, on line "
            + std::to_string(firstClamped)
            + (clampedRows > 1 ? " and " + std::to_string(clampedRows - 1) + " more" : ""));
    if (palette.name.empty())
        palette.name = lines.commentedTitle();
    return palette;
}

std::string writeGimpPalette(const PaletteFile& palette, std::vector<std::string>& /*notices*/)
{
    std::string name = palette.name.empty() ? "Untitled" : palette.name;
    std::ranges::replace_if(
        name, [](unsigned char byte) { return byte < ' '; }, ' ');
    std::string text = "GIMP Palette\nName: " + name + "\nColumns: 16\n#\n";
    for (std::size_t index = 0; index < palette.colors.size(); ++index)
        text += tripleText(palette.colors[index], 3) + "\tIndex " + std::to_string(index) + '\n';
    return text;
}

} // namespace metablobs
