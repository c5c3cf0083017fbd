// Bare R, G, B bytes: raw .pal files of 6 or 8 bits, and Adobe's .act, which may add a count.

#include "core/base/error.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/formats.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::size_t fullTableBytes = 3 * paletteSize;

bool fitsSixBits(std::string_view bytes)
{
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 64; });
}

/// Padded with black to 256 entries.
std::string fullTable(std::span<const Rgb> colors, int droppedBits)
{
    std::string bytes;
    for (const Rgb color : colors) {
        for (const std::uint8_t channel : {color.r, color.g, color.b})
            bytes += static_cast<char>(channel >> droppedBits);
    }
    bytes.resize(fullTableBytes);
    return bytes;
}

void mentionPadding(const PaletteFile& palette, std::vector<std::string>& notices)
{
    if (palette.colors.size() < paletteSize)
        notices.push_back("a raw palette has 256 entries, so black was added after the "
                          + std::to_string(palette.colors.size()) + " colours");
}

} // namespace

PaletteFile readRawPalette(std::string_view bytes)
{
    PaletteFile palette{.colors = ByteReader(bytes, ByteOrder::Big).triples(bytes.size() / 3)};
    if (!fitsSixBits(bytes))
        return palette;
    for (Rgb& color : palette.colors)
        color = {widenSixBit(color.r), widenSixBit(color.g), widenSixBit(color.b)};
    palette.notices.emplace_back("no value is above 63, so it was read as a 6-bit VGA palette; "
                                 "name the file .act to read it as 8-bit");
    return palette;
}

PaletteFile readFirstRawPalette(std::string_view bytes)
{
    PaletteFile palette = readRawPalette(bytes.substr(0, fullTableBytes));
    palette.notices.push_back("it has the size of " + std::to_string(bytes.size() / fullTableBytes)
                              + " raw palettes in a row, and the first was read");
    return palette;
}

std::string writeRawEightBit(const PaletteFile& palette, std::vector<std::string>& notices)
{
    std::string bytes = fullTable(palette.colors, 0);
    mentionPadding(palette, notices);
    if (fitsSixBits(bytes))
        notices.emplace_back("no value is above 63, so programs may take this file for a 6-bit one");
    return bytes;
}

std::string writeRawSixBit(const PaletteFile& palette, std::vector<std::string>& notices)
{
    mentionPadding(palette, notices);
    if (!std::ranges::equal(palette.colors, palette.colors, {}, cutToSixBits))
        notices.emplace_back("the colours were cut to the VGA's 6 bits");
    return fullTable(palette.colors, 2);
}

PaletteFile readColorTable(std::string_view bytes)
{
    if (bytes.size() != fullTableBytes && bytes.size() != fullTableBytes + 4)
        throw Error("an Adobe colour table has 768 or 772 bytes, and this file has "
                    + std::to_string(bytes.size()) + "; it is truncated or of another kind");
    ByteReader file(bytes, ByteOrder::Big);
    PaletteFile palette{.colors = file.triples(paletteSize)};
    const std::size_t count = file.remaining() > 0 ? file.u16() : 0;
    if (count == 0 || count == 0xffff) // both stand for no count
        return palette;
    if (count > paletteSize)
        throw Error(bytePlace(fullTableBytes),
                    "an Adobe colour table counts up to 256 colours, not " + std::to_string(count));
    palette.colors.resize(count);
    return palette;
}

std::string writeColorTable(const PaletteFile& palette, std::vector<std::string>& /*notices*/)
{
    std::string bytes = fullTable(palette.colors, 0);
    if (palette.colors.size() < paletteSize)
        bytes += {'\0', static_cast<char>(palette.colors.size()), '\xff', '\xff'}; // no transparent entry
    return bytes;
}

} // namespace metablobs
