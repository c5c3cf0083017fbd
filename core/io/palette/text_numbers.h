#pragma once

#include "core/io/palette/formats.h"
#include "core/io/palette/text_tokens.h"

namespace metablobs {

using TokenRun = std::span<const TextToken>;

/// Numbers with nothing but separators between them, three or more. Only in brackets do they cross lines.
std::vector<TokenRun> numberRuns(TokenRun tokens);

/// The numbers whose keys say red, green and blue, in that order.
std::vector<TextToken> namedChannels(TokenRun tokens);

enum class RunKind {
    Lists,
    Rows,    ///< what follows the colour is a remark
    MapRows, ///< Fractint's, which also have no index
};

/// A run is a colour, perhaps with an index before it or alpha after it, or else a flat list of colours.
/// Throws Error for a number that is no channel.
PaletteFile colorsOfRuns(std::span<const TokenRun> runs, RunKind kind);

/// Throws Error: "line 4 " and the `complaint`.
[[noreturn]] void failAt(const TextToken& token, const std::string& complaint);

} // namespace metablobs
