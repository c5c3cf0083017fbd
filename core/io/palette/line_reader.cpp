#include "core/io/palette/line_reader.h"

#include "core/base/error.h"

#include <algorithm>
#include <charconv>

namespace metablobs {
namespace {

std::string_view withoutLeading(std::string_view text, std::string_view characters)
{
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view withoutOuterSpaces(std::string_view text)
{
    constexpr std::string_view spaces = " \t\f\v";
    text = withoutLeading(text, spaces);
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::optional<std::string_view> fieldOf(std::string_view line, std::string_view key)
{
    if (!startsWithIgnoringCase(line, key))
        return std::nullopt;
    const std::string_view rest = withoutOuterSpaces(line.substr(key.size()));
    return rest.starts_with(':') ? std::optional(withoutOuterSpaces(rest.substr(1))) : std::nullopt;
}

bool isCommentLine(std::string_view line)
{
    return line.starts_with('#') || line.starts_with(';') || line.starts_with("//");
}

} // namespace

// DOS editors end a text with Ctrl+Z, and what follows it is not part of the file.
LineReader::LineReader(std::string_view text) : m_rest(text.substr(0, text.find('\x1a'))) {}

bool LineReader::next()
{
    m_line = {};
    while (m_line.empty() && !m_rest.empty()) {
        const std::size_t end = std::min(m_rest.find_first_of("\r\n"), m_rest.size());
        m_wholeLine = m_rest.substr(0, end);
        m_line = withoutOuterSpaces(m_wholeLine);
        m_rest.remove_prefix(end);
        m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, m_rest.size()));
        ++m_number;
    }
    if (isCommentLine(m_line)) {
        if (const auto title = fieldOf(withoutLeading(m_line, "#;/ "), "Palette Name"))
            m_title = *title;
    }
    return !m_line.empty();
}

bool LineReader::nextData()
{
    while (next() && isCommentLine(m_line)) {
    }
    return !m_line.empty();
}

std::optional<std::string_view> LineReader::field(std::string_view key) const
{
    return fieldOf(m_line, key);
}

Rgb LineReader::triple() const
{
    const std::optional<Rgb> color = parseTriple(m_line);
    if (!color)
        fail(notATriple);
    return *color;
}

void LineReader::fail(const std::string& complaint) const
{
    throw Error("line " + std::to_string(m_number) + " " + complaint);
}

bool startsWithIgnoringCase(std::string_view text, std::string_view prefix)
{
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; };
    return std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, lower, lower);
}

std::string_view takeWord(std::string_view& text, std::string_view separators)
{
    text = withoutLeading(text, separators);
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

std::optional<Rgb> parseTriple(std::string_view line)
{
    Rgb color;
    for (std::uint8_t* channel : {&color.r, &color.g, &color.b}) {
        line = withoutLeading(line, " \t,;\"");
        const auto read = std::from_chars(line.data(), line.data() + line.size(), *channel);
        const auto digits = static_cast<std::size_t>(read.ptr - line.data());
        if (read.ec != std::errc() || digits > 3)
            return std::nullopt;
        line.remove_prefix(digits);
    }
    // A letter or a fraction hard against the last number is a slip, as in "25o", and not a remark.
    constexpr std::string_view remarkStarts = " \t,;\"#/(";
    if (!line.empty() && remarkStarts.find(line.front()) == std::string_view::npos)
        return std::nullopt;
    return color;
}

std::string tripleText(Rgb color, std::size_t width)
{
    const auto padded = [width](int channel) {
        const std::string digits = std::to_string(channel);
        return std::string(width - std::min(width, digits.size()), ' ') + digits;
    };
    return padded(color.r) + ' ' + padded(color.g) + ' ' + padded(color.b);
}

} // namespace metablobs
