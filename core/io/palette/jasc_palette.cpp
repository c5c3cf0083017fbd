// Paint Shop Pro's .pal: "JASC-PAL", "0100", the count, then rows of "R G B".

#include "core/base/error.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"

#include <charconv>

namespace metablobs {
namespace {

std::size_t readJascHeader(LineReader& lines)
{
    lines.nextData(); // the signature
    if (!lines.nextData() || !lines.nextData())
        throw Error("the file is cut short before the number of colours");
    const std::string_view digits = lines.line();
    const char* end = digits.data() + digits.size();
    std::size_t count = 0;
    const auto read = std::from_chars(digits.data(), end, count);
    if (read.ec != std::errc() || read.ptr != end)
        lines.fail("does not hold the number of colours");
    return count;
}

} // namespace

PaletteFile readJascPalette(std::string_view text)
{
    PaletteFile palette;
    LineReader lines(text);
    const std::size_t count = readJascHeader(lines);
    while (lines.nextData())
        addColor(palette, lines.triple());

    const std::string counts = "the header promises " + std::to_string(count) + " colours, but there are "
                               + std::to_string(palette.colors.size());
    if (palette.colors.size() < count)
        throw Error("the file is cut short: " + counts);
    if (palette.colors.size() > count)
        palette.notices.push_back(counts + "; all of them were read");
    return palette;
}

std::string writeJascPalette(const PaletteFile& palette, std::vector<std::string>& /*notices*/)
{
    std::string text = "JASC-PAL\r\n0100\r\n" + std::to_string(palette.colors.size()) + "\r\n";
    for (const Rgb color : palette.colors)
        text += tripleText(color, 1) + "\r\n";
    return text;
}

} // namespace metablobs
