#pragma once

#include "core/base/rgb.h"

namespace metablobs {

constexpr const char* notATriple = "does not hold three numbers from 0 to 255";
constexpr const char* notACode = "does not hold a hex colour, such as ff8800";

/// Walks the lines of a text that are not blank, whichever system ended them, without their outer spaces.
class LineReader {
public:
    explicit LineReader(std::string_view text);

    /// Moves to the next line. False at the end of the text.
    bool next();

    /// The same, passing over comments. It notes a title that one of them gives.
    bool nextData();

    std::string_view line() const { return m_line; }
    /// With its outer spaces, which in a table may be empty cells.
    std::string_view wholeLine() const { return m_wholeLine; }
    int number() const { return m_number; }

    /// What follows `key` and its colon on this line, in any case, as in `Name: Dusk`.
    std::optional<std::string_view> field(std::string_view key) const;

    /// The title from a `Palette Name:` comment, which is where Lospec puts it.
    const std::string& commentedTitle() const { return m_title; }

    /// The colour that this line starts with. Throws Error when it does not start with one.
    Rgb triple() const;

    /// Throws Error: "line 4 " and the `complaint`.
    [[noreturn]] void fail(const std::string& complaint) const;

private:
    std::string_view m_rest;
    std::string_view m_line;
    std::string_view m_wholeLine;
    std::string m_title;
    int m_number = 0;
};

bool startsWithIgnoringCase(std::string_view text, std::string_view prefix);

/// Removes the first word from `text` and returns it; empty when there are no more.
std::string_view takeWord(std::string_view& text, std::string_view separators = " \t");

/// Three whole numbers from 0 to 255 at the start of `line`. Anything after them is a remark.
std::optional<Rgb> parseTriple(std::string_view line);

/// "R G B", with each number padded to `width`.
std::string tripleText(Rgb color, std::size_t width);

} // namespace metablobs
