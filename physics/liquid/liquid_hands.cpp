#include "physics/liquid/liquid_hands.h"

#include "core/base/eased.h"
#include "core/scene/liquid/liquid_rules.h"
#include "physics/liquid/pouring.h"

namespace metablobs {

void LiquidHands::move(DropStore& drops, const Scene& scene, const LiveInput& input, int frame)
{
    m_stirs.clear();
    const auto act = [&](TakeAction action, int liquid, const Stride& stride, std::size_t take) {
        if (action == TakeAction::Stir)
            m_stirs.push_back(stride);
        else if (action == TakeAction::Pour && liquid < std::ssize(scene.liquids))
            pour(drops, scene, liquid, stride, take);
    };
    for (std::size_t i = 0; i < std::min(scene.takes.size(), m_takes); ++i) {
        const Take& take = scene.takes[i];
        if (const int age = frame - take.start; age >= 0 && age < std::ssize(take.path))
            act(take.action, take.liquid, {take.path[std::max(age - 1, 0)], take.path[age], age}, i);
    }
    m_liveAge = m_live && input.hand ? m_liveAge + 1 : 0;
    if (const std::optional<LiveInput::Hand>& hand = input.hand)
        act(hand->action, hand->liquid, {m_live.value_or(*hand).at, hand->at, m_liveAge}, scene.takes.size());
    m_live = input.hand;
}

// Within the hand, drops take its velocity, are borne against gravity and are drawn inward. So a slow hand
// scoops up a ball, and a quick one flings it.
void LiquidHands::stir(DropSolver& solver, const Scene& scene, double share, double seconds) const
{
    constexpr double gripRate = 45.0; // a second
    constexpr double gatherRate = 1.2;
    const double radius = handRadius(scene);
    for (const Stride& stride : m_stirs) {
        const Vec2 centre = lerp(stride.from, stride.to, share);
        const Vec2 velocity = (stride.to - stride.from) * scene.fps;
        for (int i = 0; i < solver.count(); ++i) {
            DropSolver::Drop drop = solver.at(i);
            const Vec2 inward = centre - drop.place;
            if (dot(inward, inward) >= squared(radius))
                continue;
            const double hold = eased(3.0 * (1.0 - length(inward) / radius));
            const Vec2 wanted = velocity + inward * gatherRate;
            drop.velocity += ((wanted - drop.velocity) * gripRate - scene.world.gravity) * (hold * seconds);
            solver.set(i, drop);
        }
    }
}

void LiquidHands::pour(DropStore& drops, const Scene& scene, int liquid, const Stride& stride,
                       std::size_t take)
{
    const double spacing = scene.liquids[liquid].fluid.spacing;
    const double width = 0.45 * handRadius(scene);
    const double speed = 7.0 * handRadius(scene);
    const Vec2 down = directionOr(scene.world.gravity, {0.0, 1.0});
    const Vec2 velocity = down * speed + (stride.to - stride.from) * (0.5 * scene.fps);
    const double perFrame = width * speed / (squared(spacing) * scene.fps);
    const auto first = static_cast<std::int64_t>(std::ceil(stride.age * perFrame));
    const auto end = std::min(static_cast<std::int64_t>(std::ceil((stride.age + 1) * perFrame)),
                              first + drops.roomFor(scene, liquid));
    for (std::int64_t number = first; number < end; ++number) {
        // The frame's steps are still to come, so a drop that is due late in it starts behind the nozzle.
        const double due = static_cast<double>(number) / perFrame - stride.age;
        const Vec2 place = lerp(stride.from, stride.to, due)
                           + perpendicular(down) * (width * placeInNozzle(number))
                           - velocity * (due / scene.fps);
        drops.add(liquid, place, velocity, {DropStore::Origin::Type::Take, take});
    }
}

} // namespace metablobs
