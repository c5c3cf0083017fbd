#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace metablobs {

/// `text` in double quotes, cut short when it would swamp a message.
std::string inQuotes(std::string_view text);

/// The place in `choices` of the one that is `typed`, in any letter case.
std::optional<std::size_t> findChoice(std::string_view typed, std::span<const std::string_view> choices);

/// `; did you mean "radius"?`, for the one of `known` that is nearest to `typed`. When none is close, it
/// lists the others too. Empty when nothing is known.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known);

} // namespace metablobs
