// The table is read from the file itself: a decoder gives its own, padded or applied to the pixels.

#include "core/base/error.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/picture_palette.h"

#include <png.h>

#include <numeric>

namespace metablobs {

PaletteFile readPngPalette(std::string_view bytes)
{
    ByteReader file(bytes, ByteOrder::Big);
    file.skip(8); // the signature
    bool indexed = false;
    PaletteFile palette;
    // Going on to the last chunk is what finds a truncated file.
    for (std::string_view type; type != "IEND"; file.skip(4)) {
        const std::size_t size = file.u32();
        type = file.take(4);
        ByteReader chunk = file.block(size);
        if (type == "IHDR") {
            chunk.skip(9); // width, height and depth
            indexed = chunk.u8() == PNG_COLOR_TYPE_PALETTE;
        } else if (type == "PLTE") {
            if (size % 3 != 0 || size > 3 * paletteSize)
                throw Error(bytePlace(chunk.position()), "the PNG's palette is damaged");
            palette.colors = chunk.triples(size / 3);
        }
    }
    return indexed ? tableOrSwatches(std::move(palette), bytes) : readPicturePalette(bytes);
}

std::string writePngStrip(const PaletteFile& palette, std::vector<std::string>& /*notices*/)
{
    static_assert(sizeof(Rgb) == 3, "libpng reads the colours as packed bytes");
    const auto count = static_cast<png_uint_32>(palette.colors.size());
    const bool indexed = count <= paletteSize;
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = count,
                    .height = 1,
                    .format = indexed ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB,
                    .colormap_entries = indexed ? count : 0};
    std::array<std::uint8_t, paletteSize> indices{};
    std::iota(indices.begin(), indices.end(), std::uint8_t{0});
    const void* colors = palette.colors.data();

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, indexed ? indices.data() : colors, 0,
                                   colors))
        throw Error(image.message);
    bytes.resize(size);
    return bytes;
}

} // namespace metablobs
