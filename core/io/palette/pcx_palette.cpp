// A PCX keeps up to 16 colours in its header, 256 after its pixels, and true colour in three planes.

#include "core/base/error.h"
#include "core/io/palette/byte_reader.h"
#include "core/io/palette/picture_palette.h"
#include "core/io/picture_decoding.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::size_t pcxHeaderBytes = 128;

struct PcxHeader {
    int version = 0;
    bool runLengthCoded = false;
    int bits = 0;
    int width = 0;
    int height = 0;
    std::vector<Rgb> colors;
    int planes = 0;
    int planeBytes = 0; ///< of one row
};

PcxHeader readPcxHeader(ByteReader& file)
{
    ByteReader bytes = file.block(pcxHeaderBytes);
    bytes.skip(1);
    PcxHeader header{.version = bytes.u8(), .runLengthCoded = bytes.u8() == 1, .bits = bytes.u8()};
    const std::array<int, 4> bounds{bytes.u16(), bytes.u16(), bytes.u16(), bytes.u16()};
    header.width = bounds[2] - bounds[0] + 1;
    header.height = bounds[3] - bounds[1] + 1;
    bytes.skip(4); // resolution
    header.colors = bytes.triples(16);
    bytes.skip(1);
    header.planes = bytes.u8();
    header.planeBytes = bytes.u16();
    return header;
}

bool isSane(const PcxHeader& header)
{
    const int depth = header.bits * header.planes;
    const bool knownDepth =
        header.bits == 8 ? depth == 8 || depth == 24 || depth == 32 : depth >= 1 && depth <= 4;
    const int leastBytes = (header.width * header.bits + 7) / 8;
    return knownDepth && header.width > 0 && header.height > 0 && header.planeBytes >= leastBytes
           && header.planeBytes <= leastBytes + 16;
}

/// Unpacks the pixels a row at a time. A run may carry on into the next row.
class PcxRows {
public:
    PcxRows(ByteReader file, const PcxHeader& header)
        : m_file(file), m_runLengthCoded(header.runLengthCoded), m_row(header.planes * header.planeBytes)
    {
    }

    std::span<const std::uint8_t> next()
    {
        for (std::size_t filled = 0; filled < m_row.size();) {
            if (m_run == 0)
                readRun();
            const std::size_t count = std::min(m_run, m_row.size() - filled);
            std::fill_n(m_row.data() + filled, count, m_value);
            filled += count;
            m_run -= count;
        }
        return m_row;
    }

    std::size_t bytesLeft() const { return m_file.remaining(); }

private:
    void readRun()
    {
        const std::uint8_t first = m_file.u8();
        const bool counted = m_runLengthCoded && first >= 0xc0;
        m_run = counted ? first & 0x3f : 1;
        m_value = counted ? m_file.u8() : first;
    }

    ByteReader m_file;
    bool m_runLengthCoded;
    std::vector<std::uint8_t> m_row;
    std::size_t m_run = 0;
    std::uint8_t m_value = 0;
};

PaletteFile readPcxPlanes(const PcxHeader& header, PcxRows& rows)
{
    checkPictureSize({header.width, header.height});
    QImage picture(header.width, header.height, QImage::Format_ARGB32);
    if (picture.isNull())
        throw Error("there is not enough memory for the picture");
    for (int y = 0; y < header.height; ++y) {
        const std::span<const std::uint8_t> row = rows.next();
        auto* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < header.width; ++x)
            pixels[x] = qRgb(row[x], row[header.planeBytes + x], row[2 * header.planeBytes + x]);
    }
    return colorsOfPicture(picture);
}

} // namespace

bool looksLikePcx(std::string_view bytes)
{
    if (bytes.size() < pcxHeaderBytes || bytes[0] != 0x0a || (bytes[2] != 0 && bytes[2] != 1))
        return false;
    ByteReader file(bytes, ByteOrder::Little);
    const PcxHeader header = readPcxHeader(file);
    return header.version <= 5 && isSane(header);
}

PaletteFile readPcxPalette(std::string_view bytes)
{
    ByteReader file(bytes, ByteOrder::Little);
    PcxHeader header = readPcxHeader(file);
    if (!isSane(header))
        throw Error("the PCX's header is damaged");
    PcxRows rows(file, header);
    const int depth = header.bits * header.planes;
    if (depth > 8)
        return readPcxPlanes(header, rows);
    for (int y = 0; y < header.height; ++y)
        rows.next(); // only to find a truncated file

    if (depth == 8) {
        constexpr std::size_t tailBytes = 1 + 3 * paletteSize;
        if (rows.bytesLeft() < tailBytes || bytes[bytes.size() - tailBytes] != 0x0c)
            throw Error("the PCX has no palette after its pixels; it may be cut short");
        return {.colors = ByteReader(bytes.substr(bytes.size() - tailBytes + 1), ByteOrder::Little)
                              .triples(paletteSize)};
    }
    if (depth == 1 && header.colors[0] == header.colors[1])
        return {.colors = {{0, 0, 0}, {255, 255, 255}}};
    if (header.version == 3)
        throw Error("this PCX is of version 3, which has no palette");
    header.colors.resize(std::size_t{1} << depth);
    return {.colors = std::move(header.colors)};
}

} // namespace metablobs
