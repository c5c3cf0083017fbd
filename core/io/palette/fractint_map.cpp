// Fractint's .map, and any other text of "R G B" rows without a header. They are 8-bit even when dark.

#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"

namespace metablobs {

bool looksLikeFractintMap(std::string_view text)
{
    // The second row counts too, so that a slip in the first is reported by its line.
    LineReader lines(text);
    return (lines.nextData() && parseTriple(lines.line())) || (lines.nextData() && parseTriple(lines.line()));
}

PaletteFile readFractintMap(std::string_view text)
{
    PaletteFile palette;
    for (LineReader lines(text); lines.nextData();)
        addColor(palette, lines.triple());
    return palette;
}

std::string writeFractintMap(const PaletteFile& palette, std::vector<std::string>& /*notices*/)
{
    std::string text;
    for (const Rgb color : palette.colors)
        text += tripleText(color, 3) + '\n';
    return text;
}

} // namespace metablobs
