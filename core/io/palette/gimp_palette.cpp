// GIMP's .gpl, which Krita, Inkscape, Aseprite and Lospec also write: a header, then rows of "R G B name".

#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"

#include <algorithm>

namespace metablobs {

PaletteFile readGimpPalette(std::string_view text)
{
    PaletteFile palette;
    LineReader lines(text);
    lines.nextData(); // the signature
    while (lines.nextData()) {
        // "Channels: RGBA" adds a fourth number to each row, which is passed over like a name.
        if (const auto name = lines.field("Name"))
            palette.name = *name;
        else if (!lines.field("Columns") && !lines.field("Channels"))
            addColor(palette, lines.triple());
    }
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
