#include "core/io/palette/text_numbers.h"

#include "core/base/error.h"
#include "core/color/color_space.h"
#include "core/io/palette/line_reader.h"

#include <algorithm>
#include <cmath>

namespace metablobs {
namespace {

/// Whether the runs start with 0, 1, 2 or with 1, 2, 3, and do not end as if those were reds.
bool startWithIndex(std::span<const TokenRun> runs)
{
    if (runs.size() < 3 || runs[0][0].value > 1.0)
        return false;
    bool endInAlpha = true;
    bool endInIndex = true;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const TokenRun run = runs[i];
        if (run.size() < 4 || run.size() > 5 || run[0].value != runs[0][0].value + static_cast<double>(i))
            return false;
        endInAlpha = endInAlpha && run.size() == 4 && run[3].value == runs[0][3].value;
        endInIndex = endInIndex && run[3].value == run[0].value;
    }
    return !endInAlpha && !endInIndex;
}

/// How many numbers of a flat list make a colour.
std::size_t strideOf(TokenRun run)
{
    bool opaque = run.size() % 4 == 0;
    for (std::size_t i = 3; i < run.size(); i += 4)
        opaque = opaque && (run[i].value == 255.0 || run[i].text.starts_with("1."));
    if (!opaque && run.size() % 3 != 0)
        failAt(run.front(), "starts a list of " + std::to_string(run.size())
                                + " numbers, which is not three for each colour");
    return opaque ? 4 : 3;
}

PaletteFile colorsOfTriples(std::span<const TokenRun> triples)
{
    double highest = 0.0;
    bool fractions = false;
    for (const TokenRun triple : triples) {
        for (const TextToken& number : triple) {
            highest = std::max(highest, number.value);
            fractions = fractions || number.text.find('.') != std::string_view::npos;
        }
    }
    const bool shares = fractions && highest <= 1.0;
    const auto channel = [shares](const TextToken& number) {
        if (number.value < 0.0 || number.value > 255.0
            || (!shares && number.value != std::floor(number.value)))
            failAt(number, notATriple);
        return shares ? toChannel(number.value) : static_cast<std::uint8_t>(number.value);
    };
    PaletteFile palette;
    for (const TokenRun triple : triples)
        addColor(palette, {channel(triple[0]), channel(triple[1]), channel(triple[2])});
    return palette;
}

/// A program's table for the VGA. Rows of numbers are Fractint's, which are 8-bit however dark.
void widenVgaTable(PaletteFile& palette)
{
    const auto brightest = [](Rgb color) { return std::max({color.r, color.g, color.b}); };
    if (palette.colors.size() < 16 || brightest(std::ranges::max(palette.colors, {}, brightest)) > 63)
        return;
    for (Rgb& color : palette.colors)
        color = {widenSixBit(color.r), widenSixBit(color.g), widenSixBit(color.b)};
    palette.notices.emplace_back("no value is above 63, so it was read as a 6-bit VGA palette");
}

} // namespace

void failAt(const TextToken& token, const std::string& complaint)
{
    throw Error("line " + std::to_string(token.line) + " " + complaint);
}

std::vector<TokenRun> numberRuns(TokenRun tokens)
{
    std::vector<TokenRun> runs;
    for (std::size_t first = 0, end = 0; first < tokens.size(); first = std::max(end, first + 1)) {
        end = first;
        while (end < tokens.size() && tokens[end].kind == TokenKind::Number
               && (tokens[end].depth > 0 || tokens[end].line == tokens[first].line))
            ++end;
        if (end - first >= 3)
            runs.push_back(tokens.subspan(first, end - first));
    }
    return runs;
}

std::vector<TextToken> namedChannels(TokenRun tokens)
{
    std::vector<TextToken> numbers;
    std::array<const TextToken*, 3> met{};
    for (const TextToken& token : tokens) {
        if (token.kind == TokenKind::Close)
            met = {};
        if (token.channel >= 0)
            met[token.channel] = &token;
        if (met[0] && met[1] && met[2]) {
            numbers.insert(numbers.end(), {*met[0], *met[1], *met[2]});
            met = {};
        }
    }
    return numbers;
}

PaletteFile colorsOfRuns(std::span<const TokenRun> runs, RunKind kind)
{
    const bool rows = kind != RunKind::Lists;
    const bool indexed = kind != RunKind::MapRows && startWithIndex(runs);
    std::vector<TokenRun> triples;
    std::size_t withMore = 0; // runs whose further numbers are no mere alpha
    for (const TokenRun run : runs) {
        if (rows || run.size() < 6) {
            triples.push_back(run.subspan(indexed, 3));
            withMore += !indexed && run.size() > 3 && (run.size() > 4 || run[0].depth == 0)
                        && run.back().value != 255.0;
            continue;
        }
        for (std::size_t i = 0, stride = strideOf(run); i < run.size(); i += stride)
            triples.push_back(run.subspan(i, 3));
    }
    PaletteFile palette = colorsOfTriples(triples);
    if (!rows)
        widenVgaTable(palette);
    if (indexed)
        palette.notices.emplace_back("the first number of each row counts up, so it was taken for an index");
    if (withMore > (rows ? runs.size() / 2 : 0))
        palette.notices.emplace_back("of rows with more than three numbers, the first three were read; "
                                     "a header such as index,r,g,b chooses others");
    return palette;
}

} // namespace metablobs
