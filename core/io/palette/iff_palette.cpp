// IFF, as Deluxe Paint's ILBM, PBM and ANIM: big-endian chunks, of which CMAP holds R, G, B bytes.

#include "core/base/error.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/formats.h"

#include <algorithm>

namespace metablobs {

PaletteFile readIffPalette(std::string_view bytes)
{
    ByteReader whole(bytes, ByteOrder::Big);
    whole.skip(4); // "FORM"
    ByteReader file = whole.block(whole.u32());
    file.skip(4); // the kind of form
    bool saysEightBit = false;
    while (file.remaining() >= 8) {
        const std::string_view type = file.take(4);
        const std::size_t size = file.u32();
        if (type == "FORM") { // an animation's frame, whose chunks follow
            file.skip(4);
            continue;
        }
        ByteReader chunk = file.block(size);
        file.skip(std::min(size % 2, file.remaining()));
        if (type == "BMHD") {
            chunk.skip(11);
            saysEightBit = (chunk.u8() & 0x80) != 0;
        } else if (type == "CMAP") {
            PaletteFile palette;
            while (chunk.remaining() >= 3)
                addColor(palette, chunk.rgb());
            const auto isFourBit = [](Rgb color) { return ((color.r | color.g | color.b) & 15) == 0; };
            if (saysEightBit || !std::ranges::all_of(palette.colors, isFourBit))
                return palette;
            const auto widen = [](std::uint8_t high) { return static_cast<std::uint8_t>(high | high >> 4); };
            for (Rgb& color : palette.colors)
                color = {widen(color.r), widen(color.g), widen(color.b)};
            palette.notices.emplace_back("its colours have the Amiga's 4 bits, so f0 was read as ff");
            return palette;
        }
    }
    throw Error("this IFF file holds no palette: it has no CMAP chunk");
}

} // namespace metablobs
