// An Aseprite sprite: a header, then frames of chunks. The first frame holds the palette, as entries with
// alpha and names, as the older packets of triples, or as both.

#include "core/base/error.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/formats.h"

namespace metablobs {
namespace {

constexpr std::size_t spriteHeaderBytes = 128;
constexpr std::uint16_t frameMark = 0xf1fa;
constexpr std::uint16_t packetChunk = 0x0004;
constexpr std::uint16_t sixBitPacketChunk = 0x0011;
constexpr std::uint16_t entryChunk = 0x2019;

void readSpritePackets(ByteReader chunk, bool sixBit, std::vector<Rgb>& colors)
{
    std::size_t place = 0;
    for (int packets = chunk.u16(); packets > 0; --packets) {
        place += chunk.u8();
        const std::size_t count = chunk.u8();
        for (const Rgb color : chunk.triples(count == 0 ? paletteSize : count)) {
            if (place >= paletteSize)
                throw Error(bytePlace(chunk.position()), "the sprite's palette is damaged");
            colors.resize(std::max(colors.size(), place + 1));
            colors[place++] =
                sixBit ? Rgb{widenSixBit(color.r), widenSixBit(color.g), widenSixBit(color.b)} : color;
        }
    }
}

void readSpriteEntries(ByteReader chunk, std::vector<Rgb>& colors)
{
    const std::size_t count = chunk.u32();
    const std::size_t first = chunk.u32();
    const std::size_t last = chunk.u32();
    if (count > mostPaletteColors || first > last || last >= count)
        throw Error(bytePlace(chunk.position()), "the sprite's palette is damaged");
    chunk.skip(8);
    colors.resize(count);
    for (std::size_t place = first; place <= last; ++place) {
        const bool named = (chunk.u16() & 1) != 0;
        colors[place] = chunk.rgb();
        chunk.skip(1); // alpha
        if (named)
            chunk.skip(chunk.u16());
    }
}

} // namespace

bool looksLikeAsepriteSprite(std::string_view bytes)
{
    return bytes.size() >= spriteHeaderBytes && bytes.substr(4, 2) == "\xe0\xa5"
           && static_cast<unsigned char>(bytes[3]) < 16;
}

PaletteFile readAsepritePalette(std::string_view bytes)
{
    ByteReader file(bytes, ByteOrder::Little);
    file.skip(32);
    const std::size_t counted = file.u16(); // 0 in old sprites
    file.skip(spriteHeaderBytes - file.position());
    ByteReader frame = file.block(std::max<std::size_t>(file.u32(), 4) - 4);
    if (frame.u16() != frameMark)
        throw Error(bytePlace(frame.position()), "the sprite's first frame is damaged");
    frame.skip(10); // the duration, and counts of the chunks that fill the frame

    std::vector<Rgb> entries;
    std::vector<Rgb> packets;
    while (frame.remaining() > 0) {
        ByteReader chunk = frame.block(std::max<std::size_t>(frame.u32(), 4) - 4);
        const std::uint16_t type = chunk.u16();
        if (type == entryChunk)
            readSpriteEntries(chunk, entries);
        else if (type == packetChunk || type == sixBitPacketChunk)
            readSpritePackets(chunk, type == sixBitPacketChunk, packets);
    }
    if (counted > 0 && counted < packets.size())
        packets.resize(counted);
    if (entries.empty() && packets.empty())
        throw Error("this is an Aseprite sprite, not an Adobe Swatch Exchange file, and it holds no palette");
    return {.colors = entries.empty() ? packets : entries};
}

} // namespace metablobs
