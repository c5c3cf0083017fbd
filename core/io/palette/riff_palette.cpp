// Microsoft's .pal: RIFF chunks, of which "data" holds a version, a count, and R, G, B, flags for each entry.

#include "core/base/error.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/formats.h"

namespace metablobs {

PaletteFile readRiffPalette(std::string_view bytes)
{
    ByteReader file(bytes, ByteOrder::Little);
    file.skip(8); // "RIFF", and a size that writers disagree about
    if (file.take(4) != "PAL ")
        throw Error("this is a RIFF file, such as a sound or a video, but not a palette");
    while (file.take(4) != "data") {
        const std::size_t size = file.u32();
        file.skip(size + size % 2);
    }
    file.skip(6); // the chunk's size, which some count without its header, and the version
    PaletteFile palette;
    palette.colors.resize(file.u16());
    for (Rgb& color : palette.colors) {
        color = file.rgb();
        file.skip(1);
    }
    return palette;
}

} // namespace metablobs
