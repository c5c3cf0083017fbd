#pragma once

#include "core/base/rgb.h"

#include <vector>

namespace metablobs {

enum class TokenKind : std::uint8_t {
    Code,     ///< a colour beyond doubt: `#f80`, `#ff8800`, `0xff8800`, or a CSS name as a value
    BareCode, ///< six or eight hex digits, which may also be a word or a date
    Function, ///< `rgb()` or `hsl()`
    Foreign,  ///< a colour function that is not read, such as `oklch()` or `rgb(var(--x))`
    Number,
    Slip, ///< nearly a code, such as `ff880g`
    Word,
    Open,
    Close,
    Mark, ///< punctuation that is not just a separator
};

struct TextToken {
    TokenKind kind = TokenKind::Mark;
    std::string_view text;
    int line = 0;
    int depth = 0;      ///< of the brackets around it
    int channel = -1;   ///< 0 to 2 for a number whose key says red, green or blue
    double value = 0.0; ///< of a number
    Rgb color;          ///< of a code or a function; eight bare digits are taken as rrggbbaa
};

inline bool isColorToken(const TextToken& token)
{
    return token.kind == TokenKind::Code || token.kind == TokenKind::BareCode
           || token.kind == TokenKind::Function;
}

struct TextTokens {
    std::vector<TextToken> tokens;
    std::string title;
};

/// Splits text of any language. Left out are comments, separators, quotes, and the values of keys such as
/// `name` and `author`. Throws Error for far more text than a palette has.
TextTokens tokenize(std::string_view text);

/// Whether the first thing on the first line is a code, `rgb()` or `hsl()`.
bool startsWithColor(std::string_view text);

/// In any letter case.
bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> choices);

/// 0 for `r` or `red`, 1 for green, 2 for blue, and otherwise -1.
int channelNamed(std::string_view name);

} // namespace metablobs
