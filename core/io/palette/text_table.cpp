#include "core/io/palette/text_table.h"

#include "core/base/error.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"

#include <algorithm>
#include <vector>

namespace metablobs {
namespace {

struct TableHeader {
    char delimiter = ',';
    std::vector<std::size_t> columns;
};

std::vector<std::string> cellsOf(std::string_view line, char delimiter)
{
    constexpr std::size_t mostCells = 256;
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"')
            quoted = !quoted;
        else if (letter == delimiter && !quoted && cells.size() < mostCells)
            cells.emplace_back();
        else if (letter != ' ' || !cells.back().empty())
            cells.back() += letter;
    }
    return cells;
}

std::optional<TableHeader> tableHeaderIn(std::string_view line)
{
    const bool isComment = line.starts_with("# ") || line.starts_with("; ") || line.starts_with('/');
    if (isComment || line.find_first_of(":={") != std::string_view::npos)
        return std::nullopt;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        const std::vector<std::string> cells = cellsOf(line, delimiter);
        std::array<std::optional<std::size_t>, 3> channels;
        std::optional<std::size_t> hex;
        for (std::size_t column = cells.size(); column-- > 0;) { // so that RGB's B wins over HSB's
            std::string_view cell = cells[column];
            const std::string_view name = takeWord(cell, " (_");
            if (const int channel = channelNamed(name); channel >= 0)
                channels[channel] = column;
            else if (isAnyOf(name, {"hex", "hexcode", "hexadecimal"}) && cells.size() > 1)
                hex = column;
        }
        if (channels[0] && channels[1] && channels[2])
            return TableHeader{delimiter, {*channels[0], *channels[1], *channels[2]}};
        if (hex)
            return TableHeader{delimiter, {*hex}};
    }
    return std::nullopt;
}

/// Empty for a row with none of them, such as a heading. Nothing when one is missing or is no value.
std::optional<std::string> colorCells(std::string_view record, const TableHeader& header)
{
    const std::vector<std::string> cells = cellsOf(record, header.delimiter);
    const std::string_view letters =
        header.columns.size() == 1 ? "0123456789abcdefABCDEF#xX$ " : "0123456789.,eE+- ";
    std::string values;
    std::size_t filled = 0;
    for (const std::size_t column : header.columns) {
        if (cells.size() == 1 || column >= cells.size() || cells[column].empty())
            continue;
        if (cells[column].find_first_not_of(letters) != std::string::npos)
            return std::nullopt;
        values += cells[column] + ' ';
        ++filled;
    }
    std::ranges::replace(values, ',', '.'); // inside a cell, it is a decimal comma
    return filled % header.columns.size() == 0 ? std::optional(values) : std::nullopt;
}

} // namespace

std::optional<std::string> colorColumns(std::string_view text)
{
    constexpr int lastHeaderLine = 20;
    LineReader lines(text);
    std::optional<TableHeader> header;
    while (!header && lines.next() && lines.number() <= lastHeaderLine && !parseTriple(lines.line()))
        header = tableHeaderIn(lines.wholeLine());
    if (!header)
        return std::nullopt;

    std::string rows;
    for (int line = 1; lines.next();) {
        if (lines.number() > 2 * static_cast<int>(mostPaletteColors))
            lines.fail("is past the end of any palette");
        if (lines.line().starts_with("# ") || lines.line().starts_with("//")
            || tableHeaderIn(lines.wholeLine()))
            continue;
        rows.append(lines.number() - line, '\n');
        line = lines.number();
        std::string record(lines.wholeLine());
        // A quoted cell may hold line breaks.
        const auto quotesAreOdd = [](std::string_view part) {
            return std::ranges::count(part, '"') % 2 != 0;
        };
        for (bool open = quotesAreOdd(record); open; open = open != quotesAreOdd(lines.line())) {
            if (!lines.next())
                throw Error("line " + std::to_string(line) + " opens a quote that is never closed");
            record += lines.wholeLine();
        }
        const std::optional<std::string> cells = colorCells(record, *header);
        if (!cells)
            lines.fail(header->columns.size() == 1 ? "does not hold a hex colour, such as ff8800"
                                                   : "does not hold three numbers from 0 to 255");
        rows += *cells;
    }
    return rows;
}

} // namespace metablobs
