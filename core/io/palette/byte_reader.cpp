#include "core/io/palette/byte_reader.h"

#include "core/base/error.h"

#include <bit>

namespace metablobs {

std::string_view ByteReader::take(std::size_t count)
{
    if (count > remaining())
        throw Error(bytePlace(m_bytes.size()),
                    m_isBlock ? "a block ends before its contents do; the file is damaged"
                              : "the file is cut short; it is truncated or damaged");
    m_position += count;
    return m_bytes.substr(m_position - count, count);
}

ByteReader ByteReader::block(std::size_t count)
{
    ByteReader inner = *this;
    skip(count);
    inner.m_bytes = m_bytes.substr(0, m_position);
    inner.m_isBlock = true;
    return inner;
}

std::uint8_t ByteReader::u8()
{
    return static_cast<std::uint8_t>(take(1).front());
}

std::uint16_t ByteReader::u16()
{
    return static_cast<std::uint16_t>(number(2));
}

std::uint32_t ByteReader::u32()
{
    return number(4);
}

float ByteReader::f32()
{
    return std::bit_cast<float>(u32());
}

Rgb ByteReader::rgb()
{
    return {u8(), u8(), u8()}; // braces evaluate from left to right
}

std::vector<Rgb> ByteReader::triples(std::size_t count)
{
    ByteReader table = block(3 * count);
    std::vector<Rgb> colors(count);
    for (Rgb& color : colors)
        color = table.rgb();
    return colors;
}

std::uint32_t ByteReader::number(std::size_t size)
{
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i)
        value |= std::uint32_t{u8()} << 8 * (m_order == ByteOrder::Little ? i : size - 1 - i);
    return value;
}

std::string bytePlace(std::size_t position)
{
    return "byte " + std::to_string(position);
}

} // namespace metablobs
