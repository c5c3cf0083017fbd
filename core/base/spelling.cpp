#include "core/base/spelling.h"

#include <algorithm>
#include <cctype>
#include <vector>

namespace metablobs {
namespace {

constexpr std::size_t longestQuote = 64;

bool sameLetter(unsigned char a, unsigned char b)
{
    return std::tolower(a) == std::tolower(b);
}

/// The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`, in any case.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    const auto same = [&](std::size_t i, std::size_t j) { return sameLetter(a[i - 1], b[j - 1]); };
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

std::string inQuotes(std::string_view text)
{
    std::size_t kept = std::min(text.size(), longestQuote);
    while (kept > 0 && kept < text.size() && (text[kept] & 0xc0) == 0x80)
        --kept; // not in the middle of a UTF-8 character
    return '"' + std::string(text.substr(0, kept)) + (kept < text.size() ? "...\"" : "\"");
}

std::optional<std::size_t> findChoice(std::string_view typed, std::span<const std::string_view> choices)
{
    const auto found = std::ranges::find_if(
        choices, [&](std::string_view choice) { return std::ranges::equal(choice, typed, sameLetter); });
    return found == choices.end() ? std::nullopt : std::optional<std::size_t>(found - choices.begin());
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> known)
{
    if (known.empty())
        return {};
    typed = typed.substr(0, longestQuote);
    const auto distanceTo = [&](std::string_view word) { return editDistance(typed, word); };
    const std::string_view nearest = *std::ranges::min_element(known, {}, distanceTo);
    std::string text = "; did you mean " + inQuotes(nearest) + "?";
    if (distanceTo(nearest) * 3 <= nearest.size() || known.size() == 1)
        return text;
    text += " The choices are";
    for (const std::string_view word : known)
        text += " " + std::string(word) + ",";
    text.back() = '.';
    return text;
}

} // namespace metablobs
