#pragma once

#include "core/base/rgb.h"

#include <vector>

namespace metablobs {

enum class ByteOrder { Little, Big };

/// Reads a binary file from front to back. Reading past its end throws Error, saying that it is cut short.
class ByteReader {
public:
    ByteReader(std::string_view bytes, ByteOrder order) : m_bytes(bytes), m_order(order) {}

    std::size_t position() const { return m_position; }
    std::size_t remaining() const { return m_bytes.size() - m_position; }

    std::string_view take(std::size_t count);
    void skip(std::size_t count) { take(count); }

    /// Takes `count` bytes, and gives a reader that cannot pass their end. Its positions are the file's.
    ByteReader block(std::size_t count);

    std::uint8_t u8();
    std::uint16_t u16();
    std::uint32_t u32();
    float f32();

    /// Red, green and blue bytes.
    Rgb rgb();
    std::vector<Rgb> triples(std::size_t count);

private:
    std::uint32_t number(std::size_t size);

    std::string_view m_bytes;
    ByteOrder m_order;
    std::size_t m_position = 0;
    bool m_isBlock = false;
};

/// "byte 12", as the place in an Error.
std::string bytePlace(std::size_t position);

} // namespace metablobs
