// A GIF has a global table, tables of its frames' own, or both.

#include "core/base/error.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/picture_palette.h"

namespace metablobs {
namespace {

std::vector<Rgb> readGifTable(ByteReader& file, std::uint8_t flags)
{
    return file.triples((flags & 0x80) != 0 ? 2 << (flags & 7) : 0);
}

/// An extension's label or a frame's code size, then the data in blocks that each start with their length.
void skipGifData(ByteReader& file)
{
    file.skip(1);
    while (const std::uint8_t size = file.u8())
        file.skip(size);
}

} // namespace

PaletteFile readGifPalette(std::string_view bytes)
{
    ByteReader file(bytes, ByteOrder::Little);
    file.skip(10); // the signature, width and height
    const std::uint8_t flags = file.u8();
    file.skip(2);
    PaletteFile palette{.colors = readGifTable(file, flags)};

    bool framesDiffer = false;
    for (std::uint8_t mark = file.u8(); mark != ';'; mark = file.u8()) {
        if (mark == ',') {
            file.skip(8); // the frame's place and size
            const std::vector<Rgb> own = readGifTable(file, file.u8());
            if (palette.colors.empty())
                palette.colors = own;
            framesDiffer = framesDiffer || (!own.empty() && own != palette.colors);
            skipGifData(file);
            if (file.remaining() == 0) // many writers leave out the closing mark
                break;
        } else if (mark == '!') {
            skipGifData(file);
        } else if (mark != 0) {
            throw Error(bytePlace(file.position() - 1), "the GIF is damaged");
        }
    }
    if (framesDiffer)
        palette.notices.emplace_back("frames of the GIF have palettes of their own; only its first was read");
    return framesDiffer ? palette : tableOrSwatches(std::move(palette), bytes);
}

} // namespace metablobs
