// A BMP's table follows its info header, as B, G, R and, except in OS/2's short header, a spare byte.

#include "core/base/error.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/picture_palette.h"

#include <algorithm>
#include <cstdlib>

namespace metablobs {
namespace {

constexpr std::size_t bmpFileHeaderBytes = 14;
constexpr std::size_t os2HeaderBytes = 12;

struct BmpInfo {
    std::size_t bits = 0;
    std::size_t entryBytes = 4;
    std::size_t colorsUsed = 0; ///< 0 means all that the bits can index
    std::size_t rowBytes = 0;   ///< with `rows`, the least that the pixels take
    std::size_t rows = 0;
};

BmpInfo readBmpInfo(ByteReader& file)
{
    const std::size_t size = file.u32();
    ByteReader header = file.block(size - 4);
    const bool os2 = size == os2HeaderBytes;
    const auto side = [&]() -> std::size_t {
        return os2 ? header.u16() : std::abs(std::int64_t{static_cast<std::int32_t>(header.u32())});
    };
    BmpInfo info{.entryBytes = os2 ? 3U : 4U};
    const std::size_t width = side();
    info.rows = side();
    header.skip(2); // planes
    info.bits = header.u16();
    info.rowBytes = (width * info.bits + 7) / 8;
    if (header.remaining() >= 20) {
        const bool runLengthCoded = header.u32() != 0 && info.bits <= 8;
        const std::size_t codedBytes = header.u32();
        header.skip(8); // resolution
        info.colorsUsed = header.u32();
        if (runLengthCoded) {
            info.rowBytes = codedBytes;
            info.rows = 1;
        }
    }
    return info;
}

} // namespace

bool looksLikeBmp(std::string_view bytes)
{
    if (!bytes.starts_with("BM") || bytes.size() < bmpFileHeaderBytes + 4)
        return false;
    constexpr std::array<std::uint32_t, 8> headerSizes{12, 16, 40, 52, 56, 64, 108, 124};
    return std::ranges::count(headerSizes,
                              ByteReader(bytes.substr(bmpFileHeaderBytes), ByteOrder::Little).u32())
           > 0;
}

PaletteFile readBmpPalette(std::string_view bytes)
{
    ByteReader file(bytes, ByteOrder::Little);
    file.skip(10);
    const std::size_t pixelsAt = file.u32();
    const BmpInfo info = readBmpInfo(file);
    if (info.bits == 0 || info.bits > 64 || pixelsAt < file.position())
        throw Error("the BMP's header is damaged");
    ByteReader table = file.block(pixelsAt - file.position());
    file.skip(std::min(info.rowBytes, bytes.size()) * info.rows);
    if (info.bits > 8)
        return readPicturePalette(bytes);

    // Without a count, a short table ends where the pixels start.
    const std::size_t count =
        info.colorsUsed > 0 ? info.colorsUsed
                            : std::min(std::size_t{1} << info.bits, table.remaining() / info.entryBytes);
    PaletteFile palette;
    while (palette.colors.size() < count) {
        const Rgb reversed = table.block(info.entryBytes).rgb();
        addColor(palette, {reversed.b, reversed.g, reversed.r});
    }
    return tableOrSwatches(std::move(palette), bytes);
}

} // namespace metablobs
