#include "core/io/palette/text_table.h"

#include "core/base/error.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"
#include "core/io/palette/text_tokens.h"

#include <algorithm>
#include <vector>

namespace metablobs {
namespace {

struct TableHeader {
    char delimiter = ',';
    std::vector<std::size_t> columns;
    bool mayBeComment = false;
};

struct TableRecord {
    std::vector<std::string> cells{1};
    bool quoted = false; ///< its last cell goes on in the next line
};

/// As in spreadsheets, a quote opens only at the start of a cell, or as the second of a doubled one.
void addCells(TableRecord& record, std::string_view line, char delimiter)
{
    constexpr std::size_t mostCells = 256;
    std::vector<std::string>& cells = record.cells;
    bool justClosed = false;
    for (const char letter : line) {
        const bool isQuote = letter == '"' && (record.quoted || justClosed || cells.back().empty());
        justClosed = isQuote && record.quoted;
        if (isQuote)
            record.quoted = !record.quoted;
        else if (letter == delimiter && !record.quoted && cells.size() < mostCells)
            cells.emplace_back();
        else if (letter != ' ' || !cells.back().empty())
            cells.back() += letter;
    }
}

std::optional<TableHeader> tableHeaderIn(std::string_view line)
{
    const bool isComment = line.starts_with("# ") || line.starts_with("; ") || line.starts_with('/');
    if (isComment || line.find_first_of(":={") != std::string_view::npos)
        return std::nullopt;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        TableRecord record;
        addCells(record, line, delimiter);
        const std::vector<std::string>& cells = record.cells;
        const bool mayBeComment = cells[0].size() > 1 && (line.starts_with('#') || line.starts_with(';'));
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
            return TableHeader{delimiter, {*channels[0], *channels[1], *channels[2]}, mayBeComment};
        if (hex)
            return TableHeader{delimiter, {*hex}, mayBeComment};
    }
    return std::nullopt;
}

/// Empty for a row with none of them, such as a heading. Nothing when one is missing or is no value.
std::optional<std::string> colorCells(const std::vector<std::string>& cells, const TableHeader& header)
{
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
    while (!header && lines.next() && lines.number() <= lastHeaderLine && !parseTriple(lines.line())
           && !startsWithColor(lines.line()))
        header = tableHeaderIn(lines.wholeLine());
    if (!header)
        return std::nullopt;

    std::string rows;
    for (int line = 1; lines.next();) {
        if (lines.number() > 2 * static_cast<int>(mostPaletteColors))
            lines.fail("is past the end of any palette");
        if (lines.line().starts_with("# ") || lines.line().starts_with("//"))
            continue;
        rows.append(lines.number() - line, '\n');
        line = lines.number();
        TableRecord record;
        addCells(record, lines.wholeLine(), header->delimiter);
        while (record.quoted && lines.next())
            addCells(record, lines.wholeLine(), header->delimiter);
        const auto cells = record.quoted ? std::nullopt : colorCells(record.cells, *header);
        if (cells)
            rows += *cells;
        else if (header->mayBeComment)
            return std::nullopt;
        else if (record.quoted)
            throw Error("line " + std::to_string(line) + " opens a quote that is never closed");
        else if (!tableHeaderIn(lines.wholeLine()))
            lines.fail(header->columns.size() == 1 ? notACode : notATriple);
    }
    return rows.find_first_not_of('\n') == std::string::npos ? std::nullopt : std::optional(rows);
}

} // namespace metablobs
