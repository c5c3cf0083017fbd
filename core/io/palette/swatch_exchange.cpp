// Adobe Swatch Exchange, .ase: big-endian blocks that hold a colour or start or end a group.

#include "core/base/error.h"
#include "core/color/color_space.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"
#include "core/io/palette/print_colors.h"

#include <cmath>

namespace metablobs {
namespace {

constexpr std::uint16_t colorBlock = 0x0001;
constexpr std::uint16_t groupStartBlock = 0xc001;
constexpr std::uint16_t groupEndBlock = 0xc002;

template <std::size_t count>
std::array<double, count> readComponents(ByteReader& block)
{
    std::array<double, count> values{};
    for (double& value : values) {
        value = block.f32();
        if (!std::isfinite(value))
            throw Error(bytePlace(block.position() - 4), "a colour value is not a number");
    }
    return values;
}

Rgb readExchangeSwatch(ByteReader block, PrintColors& print)
{
    block.skip(std::size_t{2} * block.u16()); // the name, in UTF-16
    const std::string_view model = block.take(4);
    if (startsWithIgnoringCase(model, "RGB")) {
        const auto rgb = readComponents<3>(block);
        return {toChannel(rgb[0]), toChannel(rgb[1]), toChannel(rgb[2])};
    }
    if (startsWithIgnoringCase(model, "Gray")) {
        const std::uint8_t grey = toChannel(readComponents<1>(block)[0]);
        return {grey, grey, grey};
    }
    if (startsWithIgnoringCase(model, "CMYK")) {
        const auto ink = readComponents<4>(block);
        return print.fromCmyk(ink[0], ink[1], ink[2], ink[3]);
    }
    if (startsWithIgnoringCase(model, "LAB")) {
        // Adobe stores lightness as a share, and a few other programs from 0 to 100.
        const auto lab = readComponents<3>(block);
        return print.fromLab(lab[0] > 1.001 ? lab[0] : 100.0 * lab[0], lab[1], lab[2]);
    }
    throw Error(bytePlace(block.position() - 4), "the colour model is not RGB, Gray, CMYK or LAB");
}

bool blockFollows(ByteReader file)
{
    if (file.remaining() < 6)
        return false;
    const std::uint16_t type = file.u16();
    return type == colorBlock || type == groupStartBlock || type == groupEndBlock;
}

} // namespace

PaletteFile readSwatchExchange(std::string_view bytes)
{
    ByteReader file(bytes, ByteOrder::Big);
    file.skip(8); // "ASEF" and the version
    const std::uint32_t count = file.u32();
    PaletteFile palette;
    PrintColors print;
    // Some writers leave the groups out of the count, so blocks past it are read too.
    for (std::uint32_t read = 0; read < count || blockFollows(file); ++read) {
        const std::uint16_t type = file.u16();
        const ByteReader block = file.block(file.u32());
        if (type == colorBlock)
            addColor(palette, readExchangeSwatch(block, print));
    }
    palette.notices = print.notices();
    return palette;
}

} // namespace metablobs
