#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace metablobs {

/// For a table whose header names red, green and blue columns, or a hex column: those cells alone, each row
/// on the line where it was. Throws Error for a row that lacks some of them.
/// Nothing when those columns are empty, or the rows do not fit a header that may be a comment.
std::optional<std::string> colorColumns(std::string_view text);

} // namespace metablobs
