// Rows of hex codes: Lospec's .hex (rrggbb or rrggbbaa) and Paint.NET's .txt (aarrggbb).

#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdefABCDEF";
constexpr std::string_view codeSeparators = " \t,;\"'[]";

enum class AlphaPlace { Unknown, First, Last };

struct HexCode {
    std::string_view digits; ///< 3, 6 or 8 of them
    AlphaPlace alpha;        ///< as the prefix tells: `#` is CSS, and `0x` a packed integer

    Rgb color(AlphaPlace otherwise) const
    {
        const bool skip =
            digits.size() == 8 && (alpha == AlphaPlace::Unknown ? otherwise : alpha) == AlphaPlace::First;
        return parseHex(digits.substr(skip ? 2 : 0, 6)).value_or(Rgb{});
    }
};

std::optional<HexCode> parseCode(std::string_view word)
{
    HexCode code{word, AlphaPlace::Unknown};
    if (word.starts_with('#'))
        code = {word.substr(1), AlphaPlace::Last};
    else if (startsWithIgnoringCase(word, "0x"))
        code = {word.substr(2), AlphaPlace::First};
    const std::size_t size = code.digits.size();
    const bool fits = size == 6 || size == 8 || (size == 3 && word.starts_with('#'));
    if (!fits || code.digits.find_first_not_of(hexDigits) != std::string_view::npos)
        return std::nullopt;
    return code;
}

bool startsWithCode(std::string_view line)
{
    return parseCode(takeWord(line, codeSeparators)).has_value();
}

/// `#` starts both codes and comments. A word that is nearly a code is a slip: passing over it
/// would shift every later colour.
bool isHexComment(std::string_view line)
{
    if (!line.starts_with('#'))
        return line.starts_with(';') || line.starts_with("//");
    if (startsWithCode(line))
        return false;
    const std::string_view word = takeWord(line).substr(1);
    const auto strays = std::ranges::count_if(
        word, [](char letter) { return hexDigits.find(letter) == std::string_view::npos; });
    return word.empty() || strays > 1 || (word.size() < 5 && !line.empty());
}

bool nextCodeLine(LineReader& lines)
{
    while (lines.next() && isHexComment(lines.line())) {
    }
    return !lines.line().empty();
}

/// With nothing else to go by, alpha is at the end that is the same in every code.
AlphaPlace guessAlphaPlace(std::span<const HexCode> codes, std::vector<std::string>& notices)
{
    bool unsure = false;
    bool opaqueFirst = true;
    bool opaqueLast = true;
    for (const HexCode& code : codes) {
        if (code.digits.size() == 8 && code.alpha == AlphaPlace::Unknown) {
            unsure = true;
            opaqueFirst = opaqueFirst && startsWithIgnoringCase(code.digits, "ff");
            opaqueLast = opaqueLast && startsWithIgnoringCase(code.digits.substr(6), "ff");
        }
    }
    const bool first = opaqueFirst && !opaqueLast;
    if (unsure)
        notices.emplace_back(first ? "eight digits were read as aarrggbb; name the file .hex for rrggbbaa"
                                   : "eight digits were read as rrggbbaa; name the file .txt for aarrggbb");
    return first ? AlphaPlace::First : AlphaPlace::Last;
}

} // namespace

bool looksLikeHexList(std::string_view text)
{
    // The second row counts too, so that a slip in the first is reported by its line.
    LineReader lines(text);
    return (nextCodeLine(lines) && startsWithCode(lines.line()))
           || (nextCodeLine(lines) && startsWithCode(lines.line()));
}

PaletteFile readHexList(std::string_view text, std::string_view extension)
{
    std::vector<HexCode> codes;
    LineReader lines(text);
    while (codes.size() <= mostPaletteColors && nextCodeLine(lines)) {
        if (!startsWithCode(lines.line()))
            lines.fail("does not hold a hex colour, such as ff8800");
        std::string_view rest = lines.line();
        while (const auto code = parseCode(takeWord(rest, codeSeparators)))
            codes.push_back(*code);
    }

    PaletteFile palette{.name = lines.commentedTitle()};
    LineReader top(text);
    const bool paintNet = extension == "txt" || (top.next() && top.line().starts_with(';'));
    const AlphaPlace alpha = paintNet             ? AlphaPlace::First
                             : extension == "hex" ? AlphaPlace::Last
                                                  : guessAlphaPlace(codes, palette.notices);
    for (const HexCode& code : codes)
        addColor(palette, code.color(alpha));
    return palette;
}

std::string writeHexList(const PaletteFile& palette, std::vector<std::string>& /*notices*/)
{
    std::string text;
    for (const Rgb color : palette.colors)
        text += toHex(color).substr(1) + '\n';
    return text;
}

std::vector<Rgb> findHexCodes(std::string_view text)
{
    std::vector<HexCode> codes;
    while (!text.empty() && codes.size() < mostPaletteColors) {
        if (const auto code = parseCode(takeWord(text, " \t\r\n,;:\"'`[](){}<>=/|-")))
            codes.push_back(*code);
    }
    // Beside codes with a prefix, a bare word such as "facade" or "202401" is not a colour.
    const auto isBare = [](const HexCode& code) { return code.alpha == AlphaPlace::Unknown; };
    if (!std::ranges::all_of(codes, isBare))
        std::erase_if(codes, isBare);

    std::vector<std::string> unheard;
    const AlphaPlace alpha = guessAlphaPlace(codes, unheard);
    std::vector<Rgb> colors(codes.size());
    std::ranges::transform(codes, colors.begin(), [alpha](const HexCode& code) { return code.color(alpha); });
    return colors;
}

} // namespace metablobs
