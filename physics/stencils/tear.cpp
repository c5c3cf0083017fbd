#include "physics/stencils/tear.h"

#include "core/base/eased.h"

#include <numeric>

namespace metablobs {

void Tear::advance(std::span<const Grip> grips, std::span<const Vec2> places, double spacing, double fps)
{
    constexpr double heldRate = 40.0; // radians a second
    constexpr double freeRate = 5.5;
    constexpr double damping = 0.7; // of critical
    constexpr double stepsPerSecond = 240.0;

    if (m_strays.size() != places.size()) {
        m_holds.clear();
        m_strays.assign(places.size(), {});
    }
    follow(grips, places, spacing);

    const int steps = static_cast<int>(std::ceil(stepsPerSecond / fps));
    const double seconds = 1.0 / (fps * steps);
    bool healed = m_holds.empty();
    for (std::size_t i = 0; i < m_strays.size(); ++i) {
        Vec2 goal;
        double held = 0.0;
        for (const Hold& hold : m_holds) {
            // The further they are pulled, the more they draw together into a strand.
            const double pinch = 0.7 * eased(distance(hold.at, hold.start) / (4.0 * spacing));
            goal += (hold.at - hold.start + (hold.start - places[i]) * pinch) * hold.shares[i];
            held += hold.shares[i];
        }
        goal = goal / std::max(held, 1.0);
        const double rate = std::lerp(freeRate, heldRate, std::min(held, 1.0));
        Stray& stray = m_strays[i];
        for (int step = 0; step < steps; ++step) {
            stray.velocity +=
                ((goal - stray.offset) * rate - stray.velocity * (2.0 * damping)) * (rate * seconds);
            stray.offset += stray.velocity * seconds;
        }
        healed = healed && length(stray.offset) + length(stray.velocity) / freeRate < 0.01 * spacing;
    }
    if (healed)
        m_strays.clear();
}

void Tear::follow(std::span<const Grip> grips, std::span<const Vec2> places, double spacing)
{
    constexpr std::size_t inHand = 4;
    constexpr std::size_t inStrand = 9;
    std::erase_if(m_holds, [grips](const Hold& hold) {
        return std::ranges::count(grips, hold.hand, &Grip::hand) == 0;
    });
    for (const Grip& grip : grips) {
        if (const auto known = std::ranges::find(m_holds, grip.hand(), &Hold::hand); known != m_holds.end()) {
            known->at = grip.at();
            continue;
        }
        // By rank, so that the strand's blobs are evenly spaced however the shape lies under the hand.
        Hold hold{grip.hand(), grip.trail().front(), grip.at(), std::vector<double>(places.size())};
        const auto away = [&](std::size_t blob) {
            return distance(places[blob] + m_strays[blob].offset, hold.start);
        };
        std::vector<std::size_t> order(places.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, away);
        const std::size_t taken = std::min(inHand + inStrand, (order.size() + 2) / 3);
        for (std::size_t rank = 0; rank < taken && away(order[rank]) < away(order[0]) + 4.0 * spacing; ++rank)
            hold.shares[order[rank]] =
                std::min(1.0, static_cast<double>(taken - rank)
                                  / (static_cast<double>(taken) * inStrand / (inHand + inStrand)));
        m_holds.push_back(std::move(hold));
    }
}

} // namespace metablobs
