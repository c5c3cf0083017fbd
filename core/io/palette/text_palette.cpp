// The one rule for text without a signature: .hex, Paint.NET's .txt, Fractint's .map, CSV, JSON, style
// sheets and source code. It knows how colours are written, and nothing of any language's grammar.

#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"
#include "core/io/palette/text_numbers.h"
#include "core/io/palette/text_table.h"

#include <algorithm>

namespace metablobs {
namespace {

bool isNumberToken(const TextToken& token)
{
    return token.kind == TokenKind::Number;
}

TokenRun leading(TokenRun line, bool (*fits)(const TextToken&))
{
    return {line.begin(), std::ranges::find_if_not(line, fits)};
}

std::vector<TokenRun> linesOf(TokenRun tokens)
{
    std::vector<TokenRun> lines;
    while (!tokens.empty()) {
        const int line = tokens.front().line;
        lines.emplace_back(tokens.begin(), std::ranges::find_if(tokens, [line](const TextToken& token) {
                               return token.line != line;
                           }));
        tokens = tokens.subspan(lines.back().size());
    }
    return lines;
}

bool isPacked(const TextToken& token)
{
    return startsWithIgnoringCase(token.text, "0x");
}

/// Packed integers have alpha first, unless their first byte varies and their last is always opaque.
bool arePackedWithAlphaLast(TokenRun codes)
{
    const auto endsOpaque = [](const TextToken& code) {
        return isPacked(code) && code.text.size() >= 10 && startsWithIgnoringCase(code.text.substr(8), "ff");
    };
    return std::ranges::all_of(codes, endsOpaque) && std::ranges::any_of(codes, [&](const TextToken& code) {
               return code.text.substr(2, 2) != codes[0].text.substr(2, 2);
           });
}

/// Eight bare digits are Paint.NET's aarrggbb or Lospec's rrggbbaa. With nothing else to go by, alpha is at
/// the end that is the same in every code.
PaletteFile colorsOfCodes(TokenRun codes, std::optional<bool> alphaFirst)
{
    const auto isUnsure = [](const TextToken& code) {
        return code.kind == TokenKind::BareCode && code.text.size() == 8;
    };
    const auto opaqueAt = [&](std::size_t place) {
        return std::ranges::all_of(codes, [&](const TextToken& code) {
            return !isUnsure(code) || startsWithIgnoringCase(code.text.substr(place), "ff");
        });
    };
    PaletteFile palette;
    const bool first = alphaFirst.value_or(opaqueAt(0) && !opaqueAt(6));
    if (!alphaFirst && std::ranges::any_of(codes, isUnsure))
        palette.notices.emplace_back(
            first ? "eight digits were read as aarrggbb; name the file .hex for rrggbbaa"
                  : "eight digits were read as rrggbbaa; name the file .txt for aarrggbb");
    const bool packedLast = arePackedWithAlphaLast(codes);
    if (packedLast)
        palette.notices.emplace_back("every code ends in ff, so they were read as 0xrrggbbaa");
    for (const TextToken& code : codes)
        addColor(palette, packedLast || (first && isUnsure(code))
                              ? parseHex(code.text.substr(2, 6)).value_or(Rgb{})
                              : code.color);
    return palette;
}

/// Passing over a row with a slip in it would shift every later colour.
void refuseSlip(TokenRun line, bool amongTriples)
{
    const bool holdsCode =
        std::ranges::any_of(line, [](const TextToken& token) { return token.kind == TokenKind::Code; });
    const auto numbers =
        std::ranges::count_if(line.first(std::min<std::size_t>(line.size(), 3)), isNumberToken);
    const bool marked = line.size() > 1 && line[1].kind == TokenKind::Mark; // as a date is
    if (amongTriples && ((numbers >= 2 && !marked) || holdsCode || isColorToken(line[0])))
        failAt(line[0], notATriple);
    if (!amongTriples
        && (line[0].kind == TokenKind::Slip || holdsCode || numbers == std::ssize(line) || numbers == 3
            || (line[0].text.find('.') != std::string_view::npos && line[0].text.size() > 1)))
        failAt(line[0], notACode);
}

/// When at least half of the lines start with a colour, what follows on each is a remark.
std::optional<PaletteFile> readRows(TokenRun tokens, std::optional<bool> alphaFirst, RunKind kind)
{
    std::vector<TokenRun> lines = linesOf(tokens);
    const auto startsWithTriple = [](TokenRun line) { return leading(line, isNumberToken).size() >= 3; };
    const auto startsWithCode = [](TokenRun line) { return isColorToken(line[0]); };
    const bool triples =
        std::ranges::count_if(lines, startsWithTriple) >= std::ranges::count_if(lines, startsWithCode);
    if (triples) // "#256 colours" is a comment there
        std::erase_if(lines, [](TokenRun line) { return line[0].text.starts_with('#'); });
    const auto isRow = [&](TokenRun line) { return triples ? startsWithTriple(line) : startsWithCode(line); };
    const auto first = std::ranges::find_if(lines, isRow);
    if (first == lines.end() || first->front().depth > 0
        || 2 * std::ranges::count_if(lines, isRow) < std::ssize(lines))
        return std::nullopt;

    std::vector<TokenRun> rows;
    std::vector<TextToken> codes;
    std::vector<int> passed;
    for (const TokenRun line : lines) {
        if (!isRow(line)) {
            refuseSlip(line, triples);
            passed.push_back(line[0].line);
        } else if (triples) {
            rows.push_back(leading(line, isNumberToken));
        } else {
            const bool spelledOut =
                line[0].kind == TokenKind::Function; // "#ff8800 rgb(255, 136, 0)" is one colour
            for (std::size_t i = 0; i < line.size() && isColorToken(line[i])
                                    && (line[i].kind == TokenKind::Function) == spelledOut;
                 ++i)
                codes.push_back(line[i]);
        }
    }
    PaletteFile palette = triples ? colorsOfRuns(rows, kind) : colorsOfCodes(codes, alphaFirst);
    if (!passed.empty())
        palette.notices.push_back("line " + std::to_string(passed.front())
                                  + (passed.size() == 1 ? " starts with no colour, and was"
                                                        : " and " + std::to_string(passed.size() - 1)
                                                              + " more start with no colour, and were")
                                  + " passed over");
    return palette;
}

/// Whether the token stands alone on its line, or among others of its like in a list.
bool isListed(TokenRun tokens, std::size_t at)
{
    const auto borders = [&](std::size_t other, TokenKind bracket) {
        return other >= tokens.size() || tokens[other].line != tokens[at].line
               || tokens[other].kind == bracket || isColorToken(tokens[other]);
    };
    return borders(at - 1, TokenKind::Open) && borders(at + 1, TokenKind::Close);
}

bool isBesideCode(TokenRun tokens, std::size_t at)
{
    const auto isCodeAt = [&](std::size_t other) {
        return other < tokens.size() && isColorToken(tokens[other]);
    };
    return isListed(tokens, at) && (isCodeAt(at - 1) || isCodeAt(at + 1));
}

/// A slip is a key's value, or is beside a code, or has a `#` and is not on the way to a selector's brace.
void refuseScatteredSlips(TokenRun tokens)
{
    const auto isBrace = [](const TextToken& token) { return token.text == "{" || token.text == "}"; };
    auto brace = tokens.begin();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].kind != TokenKind::Slip && (!isPacked(tokens[i]) || isColorToken(tokens[i])))
            continue;
        brace = std::find_if(std::max(brace, tokens.subspan(i).begin()), tokens.end(), isBrace);
        const bool isSelector =
            brace != tokens.end() && brace->text == "{" && (i == 0 || !tokens[i - 1].text.ends_with(':'));
        if ((tokens[i].text.starts_with('#') && !isSelector) || isBesideCode(tokens, i))
            failAt(tokens[i], notACode);
    }
}

/// Exporters write the same palette as hex, `rgb()` and `hsl()`.
void dropRestatements(std::vector<TextToken>& codes)
{
    const auto agree = [](Rgb a, Rgb b) { // hsl() is rounded to whole percentages
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 5;
    };
    for (const std::string_view name : {"rgb", "hsl"}) {
        const auto isCall = [name](const TextToken& code) {
            return code.kind == TokenKind::Function && startsWithIgnoringCase(code.text, name);
        };
        std::vector<Rgb> called;
        std::vector<Rgb> written;
        for (const TextToken& code : codes) {
            if (isCall(code) || code.kind != TokenKind::Function)
                (isCall(code) ? called : written).push_back(code.color);
        }
        if (called.size() > 1 && std::ranges::equal(called, written, agree))
            std::erase_if(codes, isCall);
    }
}

/// Beside sure colours, a bare word such as "facade" or "202401" is one only in a list.
std::vector<TextToken> codesAmong(TokenRun tokens)
{
    std::vector<TextToken> all;
    std::vector<TextToken> sure;
    bool marked = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!isColorToken(tokens[i]))
            continue;
        all.push_back(tokens[i]);
        marked = marked || tokens[i].kind == TokenKind::Code;
        if (tokens[i].kind != TokenKind::BareCode || isListed(tokens, i))
            sure.push_back(tokens[i]);
    }
    std::vector<TextToken>& codes = marked || 2 * sure.size() > all.size() ? sure : all;
    dropRestatements(codes);
    return std::move(codes);
}

/// Colours anywhere in the text: codes, unless it holds far more triples of numbers.
std::optional<PaletteFile> readScattered(TokenRun tokens, std::optional<bool> alphaFirst)
{
    const std::vector<TextToken> codes = codesAmong(tokens);
    const std::vector<TextToken> named = namedChannels(tokens);
    std::vector<TokenRun> runs = named.empty() ? numberRuns(tokens) : std::vector<TokenRun>();
    for (std::size_t i = 0; i < named.size(); i += 3)
        runs.push_back(TokenRun(named).subspan(i, 3));
    std::size_t triples = 0;
    for (const TokenRun run : runs)
        triples += run.size() / 3;

    const bool numbers = triples > 4 * codes.size();
    const auto count = numbers ? triples : codes.size();
    const auto words =
        static_cast<std::size_t>(std::ranges::count(tokens, TokenKind::Word, &TextToken::kind));
    const bool sparse = words > 20 * count;
    const bool unmarked =
        numbers || std::ranges::count(codes, TokenKind::BareCode, &TextToken::kind) == std::ssize(codes);
    if (unmarked && (sparse || count == 0 || (count == 1 && words > 4)))
        return std::nullopt;
    if (!numbers)
        refuseScatteredSlips(tokens);

    PaletteFile palette = numbers ? colorsOfRuns(runs, RunKind::Lists) : colorsOfCodes(codes, alphaFirst);
    if (sparse)
        palette.notices.emplace_back("its colours were picked out from among much other text");
    if (const auto foreign = std::ranges::find(tokens, TokenKind::Foreign, &TextToken::kind);
        foreign != tokens.end() && !numbers)
        palette.notices.push_back("colours written as "
                                  + std::string(foreign->text.substr(0, foreign->text.find('(')))
                                  + "(), as on line " + std::to_string(foreign->line) + ", were passed over");
    return palette;
}

} // namespace

std::optional<PaletteFile> readTextPalette(std::string_view text, std::string_view extension,
                                           TextLayout layout)
{
    std::optional<bool> alphaFirst;
    if (LineReader top(text); extension == "txt" || (top.next() && top.line().starts_with(';')))
        alphaFirst = true;
    else if (extension == "hex")
        alphaFirst = false;

    const std::optional<std::string> columns = colorColumns(text);
    const TextTokens found = tokenize(columns ? *columns : text);
    std::optional<PaletteFile> palette =
        readRows(found.tokens, alphaFirst, extension == "map" ? RunKind::MapRows : RunKind::Rows);
    if (!palette && layout == TextLayout::Any)
        palette = readScattered(found.tokens, alphaFirst);
    if (palette)
        palette->name = found.title;
    return palette;
}

std::vector<Rgb> findColorCodes(std::string_view text)
{
    return colorsOfCodes(codesAmong(tokenize(text).tokens), std::nullopt).colors;
}

} // namespace metablobs
