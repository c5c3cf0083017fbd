#include "core/io/palette/text_tokens.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/color/color_space.h"
#include "core/io/json_text.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"

#include <QColor>

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdefABCDEF";
constexpr std::size_t mostTokens = 24 * mostPaletteColors;

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter)
{
    return isDigit(letter) || ((letter | 32) >= 'a' && (letter | 32) <= 'z') || letter == '_'
           || (letter & 0x80) != 0;
}

std::ptrdiff_t straysIn(std::string_view word)
{
    return std::ranges::count_if(word, [](char letter) { return hexDigits.find(letter) == hexDigits.npos; });
}

bool isCodeDigits(std::string_view digits)
{
    return (digits.size() == 6 || digits.size() == 8) && straysIn(digits) == 0;
}

/// The inside of `rgb()` or `hsl()`, in the old syntax or the new.
std::optional<Rgb> functionColor(bool hsl, std::string_view arguments)
{
    std::array<double, 3> shares{};
    std::array<double, 3> wholes{};
    bool fractions = false;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const std::string_view word = takeWord(arguments, " \t\r\n,/");
        const auto number = parseNumber(word.substr(0, word.find_first_of("%df"))); // "deg", or C's suffix
        if (!number)
            return std::nullopt;
        shares[i] = *number;
        wholes[i] = hsl || word.ends_with('%') ? 100.0 : 255.0;
        fractions = fractions || (word.find('.') != std::string_view::npos && wholes[i] == 255.0);
    }
    if (fractions && std::ranges::max(shares) <= 1.0) // as game engines write it
        wholes.fill(1.0);
    for (std::size_t i = hsl ? 1 : 0; i < shares.size(); ++i)
        shares[i] = std::clamp(shares[i] / wholes[i], 0.0, 1.0);
    if (!hsl)
        return Rgb{toChannel(shares[0]), toChannel(shares[1]), toChannel(shares[2])};
    const double value = shares[2] + shares[1] * std::min(shares[2], 1.0 - shares[2]);
    return toRgb(Hsv{shares[0], value > 0.0 ? 2.0 * (1.0 - shares[2] / value) : 0.0, value});
}

/// What a JSON string says, or else what is between its quotes.
std::string unquoted(std::string_view quoted)
{
    try {
        const Json json = parseJson(quoted);
        if (const auto* text = json.as<std::string>())
            return *text;
    } catch (const Error&) {
        // Another language's string.
    }
    return std::string(quoted.substr(1, quoted.size() - 2));
}

class Tokenizer {
public:
    explicit Tokenizer(std::string_view text) : m_text(text.substr(0, text.find('\x1a'))) {}

    TextTokens run() &&
    {
        while (m_at < m_text.size()) {
            const char letter = m_text[m_at];
            if (letter == '"' && m_at >= m_stringEnd && before() != '\\') {
                const std::size_t end = findOnLine("\"", 1);
                m_stringEnd = peek(end) == '"' ? m_at + end + 1 : 0;
            }
            if (std::string_view(" \t\f\v\r\n,;\"'`|").find(letter) != std::string_view::npos && !atComment())
                advance(1);
            else if (atComment())
                skipComment();
            else if (letter == '#')
                readHashed();
            else if (isWordLetter(letter) || letter == '$' || atNumber())
                readWord();
            else
                readMark(letter);
        }
        return std::move(m_found);
    }

private:
    std::string_view rest() const { return m_text.substr(m_at); }
    char peek(std::size_t ahead) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\n'; }
    char before() const { return m_at > 0 ? m_text[m_at - 1] : '\n'; }

    /// Where the first letter that is not a space or a tab is, from `ahead` on.
    std::size_t pastSpaces(std::size_t ahead) const
    {
        while (peek(ahead) == ' ' || peek(ahead) == '\t')
            ++ahead;
        return ahead;
    }

    /// Where the first of `ends` that no backslash escapes is, from `ahead` on; else where the line ends.
    std::size_t findOnLine(std::string_view ends, std::size_t ahead) const
    {
        for (bool escaped = false; peek(ahead) != '\n' && peek(ahead) != '\r'; ++ahead) {
            if (!escaped && ends.find(peek(ahead)) != std::string_view::npos)
                break;
            escaped = !escaped && peek(ahead) == '\\';
        }
        return ahead;
    }

    void advance(std::size_t count)
    {
        for (count = std::min(count, rest().size()); count > 0; --count, ++m_at) {
            const bool ends = peek(0) == '\n' || (peek(0) == '\r' && peek(1) != '\n');
            m_line += ends;
            m_inRow = m_inRow && !ends;
            m_lineIsBlank = ends || (m_lineIsBlank && (peek(0) == ' ' || peek(0) == '\t'));
        }
    }

    void add(TokenKind kind, std::size_t length, Rgb color = {}, double value = 0.0)
    {
        if (m_found.tokens.size() == mostTokens)
            throw Error("this text is far too long to be a palette");
        m_found.tokens.push_back({kind, rest().substr(0, length), m_line, m_depth,
                                  kind == TokenKind::Number ? channelNamed(m_key) : -1, value, color});
        if (m_lineIsBlank && m_depth == 0)
            m_inRow = kind == TokenKind::Number || isColorToken(m_found.tokens.back());
        m_key = {};
        advance(length);
    }

    bool atNumber() const
    {
        return (peek(0) == '-' || peek(0) == '.') && isDigit(peek(1)) && !isWordLetter(before());
    }

    bool atComment() const
    {
        const std::string_view text = rest();
        if (m_at < m_stringEnd)
            return false;
        return (text.starts_with("//") && before() != ':') || text.starts_with("/*")
               || text.starts_with("<!--") || text.starts_with("-- ")
               || (m_lineIsBlank && (text.starts_with(';') || text.starts_with("' ")));
    }

    void skipComment()
    {
        const std::string_view text = rest();
        const std::string_view closing = text.starts_with("/*")     ? "*/"
                                         : text.starts_with("<!--") ? "-->"
                                                                    : "";
        if (!closing.empty()) {
            // One that is in a row's remark, or is never closed, ends with its line.
            const std::size_t lastClosing = closing == "*/" ? m_lastStarClosing : m_lastTagClosing;
            const bool spans = !m_inRow && lastClosing != std::string_view::npos && lastClosing >= m_at + 2;
            std::size_t end = 2;
            while (!text.substr(end).starts_with(closing)
                   && (spans || (peek(end) != '\n' && peek(end) != '\r')))
                ++end;
            return advance(end + (text.substr(end).starts_with(closing) ? closing.size() : 0));
        }
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (LineReader comment(line); comment.next() && !comment.commentedTitle().empty())
            m_found.title = comment.commentedTitle();
        advance(line.size());
    }

    std::size_t wordLength() const
    {
        const bool numeric = isDigit(peek(0)) || atNumber();
        std::size_t length = 1;
        while (isWordLetter(peek(length)) || (numeric && peek(length) == '.')
               || (numeric && (peek(length - 1) | 32) == 'e'
                   && (peek(length) == '+' || (peek(length) == '-' && peek(1) == '.'))))
            ++length;
        return length;
    }

    /// `#` starts codes, comments, selectors and the lines of C's preprocessor.
    void readHashed()
    {
        const std::size_t length = wordLength();
        const std::string_view digits = rest().substr(1, length - 1);
        const char next = peek(pastSpaces(length));
        const bool isShort =
            (digits.size() == 3 || (digits.size() == 4 && !m_key.empty())) && straysIn(digits) == 0;
        const bool alone = m_lineIsBlank && (next == '\r' || next == '\n');
        // A selector's braces hold a declaration or stay open, and a remark's do neither.
        const bool isName =
            digits == "define"
            || (next == '{' && !digits.empty() && peek(findOnLine(":{}", pastSpaces(length) + 1)) != '}');
        if (!isName && (isShort || isCodeDigits(digits)))
            add(TokenKind::Code, length, parseHex(digits.substr(0, isShort ? 3 : 6)).value_or(Rgb{}));
        else if (!isName && !digits.empty() && straysIn(digits) <= 1 && (digits.size() >= 5 || alone))
            add(TokenKind::Slip, length);
        else if (!isName && m_at >= m_stringEnd
                 && (m_lineIsBlank || (digits.empty() && (before() == ' ' || before() == '\t'))))
            skipComment();
        else
            add(TokenKind::Word, length);
    }

    void readMark(char letter)
    {
        if (letter == '(' || letter == '[' || letter == '{') {
            add(TokenKind::Open, 1);
            ++m_depth;
        } else if (letter == ')' || letter == ']' || letter == '}') {
            m_depth = std::max(0, m_depth - 1);
            add(TokenKind::Close, 1);
        } else {
            add(TokenKind::Mark, 1);
        }
    }

    void readWord()
    {
        const std::size_t length = wordLength();
        const std::string_view word = rest().substr(0, length);
        if (peek(length) == '(' && readFunction(word))
            return;
        const bool quoted = peek(length) == '"' || peek(length) == '\'';
        const std::size_t sign = pastSpaces(length + quoted);
        // "ff8800: orange" and "255 136 0 = orange" are colours with remarks.
        const auto startsRow = [&] {
            return m_lineIsBlank && m_depth == 0 && peek(sign) == ':'
                   && !startsWithColor(rest().substr(sign + 1));
        };
        const bool isValue =
            !quoted && word.front() != '$'
            && (isCodeDigits(word) ? sign > length || std::ranges::any_of(word, isDigit) || startsRow()
                                   : isDigit(word.front()) && (sign > length || word.size() >= 8));
        if ((peek(sign) == ':' || peek(sign) == '=') && !isValue)
            readKey(word, sign + 1);
        else
            readValue(word);
    }

    bool readFunction(std::string_view name)
    {
        constexpr std::size_t longestCall = 96;
        const std::size_t end = rest().substr(0, longestCall).find(')');
        if (end == std::string_view::npos)
            return false;
        if (isAnyOf(name, {"oklch", "oklab", "lch", "lab", "hwb", "hsv", "cmyk"})) {
            add(TokenKind::Foreign, end + 1);
            return true;
        }
        const bool hsl = isAnyOf(name, {"hsl", "hsla"});
        if (!hsl && !isAnyOf(name, {"rgb", "rgba"}))
            return false;
        const auto color = functionColor(hsl, rest().substr(name.size() + 1, end - name.size() - 1));
        if (color)
            add(TokenKind::Function, end + 1, *color);
        else
            add(TokenKind::Foreign, name.size()); // its arguments may still be a code or a triple
        return true;
    }

    void readKey(std::string_view key, std::size_t length)
    {
        const bool stylesheetName = before() == '-' || before() == '@';
        add(TokenKind::Word, length);
        m_key = key;
        const bool names = isAnyOf(key, {"name", "author"});
        if (stylesheetName
            || !(names
                 || isAnyOf(key, {"title", "id", "slug", "description", "comment", "date", "version", "url",
                                  "tags"})))
            return;
        advance(pastSpaces(0));
        const char quote = peek(0) == '"' || peek(0) == '\'' ? peek(0) : '\0';
        const std::size_t first = quote != '\0';
        if (peek(first) == '#' && !names)
            return; // a theme's colour for titles or comments
        const std::string_view ends = quote != '\0' ? rest().substr(0, 1) : ",;{[";
        const std::size_t end = findOnLine(ends, first);
        const bool closed = quote != '\0' && peek(end) == quote;
        if (isAnyOf(key, {"name"}) && closed && m_depth == 1 && m_text.starts_with('{'))
            m_found.title = unquoted(rest().substr(0, end + 1));
        advance(end + closed);
    }

    void readValue(std::string_view word)
    {
        const bool packed = startsWithIgnoringCase(word, "0x");
        const bool dollar = word.starts_with('$');
        std::string_view digits = word.substr(packed ? 2 : dollar ? 1 : 0);
        if (packed || word.find('.') != std::string_view::npos) // C's suffixes
            digits = digits.substr(0, digits.find_last_not_of(packed ? "uUlL" : "f") + 1);

        if (isCodeDigits(digits)) {
            const bool alphaFirst = packed && digits.size() == 8;
            const Rgb color = parseHex(digits.substr(alphaFirst ? 2 : 0, 6)).value_or(Rgb{});
            m_at += dollar;
            add(packed ? TokenKind::Code : TokenKind::BareCode, word.size() - dollar, color);
        } else if ((packed || dollar) && !digits.empty() && digits.size() <= 2 && straysIn(digits) == 0) {
            add(TokenKind::Number, word.size(), {}, std::stoi(std::string(digits), nullptr, 16));
        } else if (digits.size() >= 5 && digits.size() <= 9 && straysIn(digits) <= 1
                   && digits.find_first_of(".+-") == std::string_view::npos
                   && std::ranges::any_of(digits, isDigit)) {
            add(TokenKind::Slip, word.size());
        } else if (const auto number =
                       packed || !(isDigit(peek(0)) || atNumber()) ? std::nullopt : parseNumber(digits)) {
            add(TokenKind::Number, word.size(), {}, *number);
        } else if (const QColor named(!m_key.empty() && peek(word.size()) == ';'
                                          ? QString::fromUtf8(word.data(), std::ssize(word))
                                          : QString());
                   named.isValid() && named.alpha() > 0) {
            add(TokenKind::Code, word.size(),
                {static_cast<std::uint8_t>(named.red()), static_cast<std::uint8_t>(named.green()),
                 static_cast<std::uint8_t>(named.blue())});
        } else {
            add(TokenKind::Word, word.size());
        }
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line = 1;
    int m_depth = 0;
    bool m_lineIsBlank = true;   ///< so far
    bool m_inRow = false;        ///< the line began with a colour or a number, outside any brackets
    std::size_t m_stringEnd = 0; ///< past the last double-quoted string; no comment starts before it
    std::size_t m_lastStarClosing = m_text.rfind("*/");
    std::size_t m_lastTagClosing = m_text.rfind("-->");
    std::string_view m_key; ///< whose value comes next
    TextTokens m_found;
};

} // namespace

TextTokens tokenize(std::string_view text)
{
    return Tokenizer(text).run();
}

bool startsWithColor(std::string_view text)
{
    text = text.substr(0, 40);
    const std::vector<TextToken> tokens = tokenize(text.substr(0, text.find_first_of("\r\n"))).tokens;
    return !tokens.empty() && isColorToken(tokens.front());
}

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> choices)
{
    return std::ranges::any_of(choices, [word](std::string_view choice) {
        return word.size() == choice.size() && startsWithIgnoringCase(word, choice);
    });
}

int channelNamed(std::string_view name)
{
    return isAnyOf(name, {"r", "red"})     ? 0
           : isAnyOf(name, {"g", "green"}) ? 1
           : isAnyOf(name, {"b", "blue"})  ? 2
                                           : -1;
}

} // namespace metablobs
