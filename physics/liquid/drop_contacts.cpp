#include "physics/liquid/drop_contacts.h"

#include <numbers>
#include <optional>

namespace metablobs {
namespace {

/// In spacings: how near a drop's centre may come to a solid, and where a row of drops lies at rest.
constexpr double closestGap = 0.4;
constexpr double restingGap = 0.465;

/// How far from where it began a step a floater may push a drop, in reaches. Surfaces look that far for
/// drops.
constexpr double longestPush = 1.0;

Vec2 placeOf(const DropArrays& drops, int i)
{
    return {drops.x[i], drops.y[i]};
}

Vec2 lastPlaceOf(const DropArrays& drops, int i)
{
    return {drops.lastX[drops.lastPlaces[i]], drops.lastY[drops.lastPlaces[i]]};
}

void putAt(DropArrays& drops, int i, Vec2 place)
{
    drops.x[i] = static_cast<float>(place.x);
    drops.y[i] = static_cast<float>(place.y);
}

const DropKind& kindAt(const DropStep& step, int i)
{
    return step.kinds[step.drops.kindOf(i)];
}

double widestReach(const DropStep& step)
{
    return drop::reach * std::ranges::max(step.kinds, {}, &DropKind::spacing).spacing;
}

/// It differs a little from drop to drop, or those that are pressed into a corner would become one.
double gapOf(const DropStep& step, int i)
{
    const std::uint32_t scrambled = step.drops.tags[i] * 2654435761U;
    return kindAt(step, i).spacing * (closestGap + 0.02 * 0x1p-32 * scrambled);
}

/// The nearest free place along eight straight ways that cross no surface.
std::optional<Vec2> wayOut(const Solids& solids, Vec2 from, Vec2 direction, double gap)
{
    constexpr int mostStrides = 48;
    constexpr Vec2 eighthTurn{std::numbers::sqrt2 / 2.0, std::numbers::sqrt2 / 2.0};
    std::optional<Vec2> found;
    double shortest = HUGE_VAL;
    for (int way = 0; way < 8; ++way, direction = turned(direction, eighthTurn)) {
        // The first way is along the floater's normal, and the next ones along the axes and diagonals.
        if (way == 1)
            direction = {1.0, 0.0};
        double gone = 0.0;
        for (int stride = 0; stride < mostStrides && gone < shortest; ++stride) {
            const Vec2 place = from + direction * gone;
            const double depth = gap - solids.toFloaters(place, gap);
            const double room = solids.toSurfaces(place, depth + gap);
            if (room < gap / 4.0)
                break;
            if (depth < gap / 2.0) {
                found = place;
                shortest = gone;
            }
            gone += std::min(depth, room + gap / 8.0);
        }
    }
    return found;
}

} // namespace

void DropContacts::collide(const DropStep& step, const Solids& solids)
{
    DropArrays& drops = step.drops;
    m_onFloaters.clear();
    m_onSurfaces.clear();
    for (std::size_t i = 0; i < solids.floaters.size(); ++i)
        meetFloater(step, solids.floaters[i], i);
    for (const auto& surface : solids.surfaces)
        meetSurface(step, *surface);

    // In a wedge one surface may push a drop into another. Where it came from is safe.
    for (const Contact& contact : m_onSurfaces) {
        if (contact.distanceOf(placeOf(drops, contact.drop)) < contact.least)
            putAt(drops, contact.drop, lastPlaceOf(drops, contact.drop));
    }

    // Drops that a floater has overrun, or has pinned against something, are squeezed out.
    int searchesLeft = 1024;
    for (FloaterContact& contact : m_onFloaters) {
        const Vec2 place = placeOf(drops, contact.drop);
        const bool stayed = distance(place, contact.seenAt) < contact.least;
        const double gap = stayed ? contact.distanceOf(place) : solids.toFloaters(place, contact.least);
        if (gap < contact.least && searchesLeft-- > 0)
            putAt(drops, contact.drop,
                  wayOut(solids, place, contact.normal, gapOf(step, contact.drop)).value_or(place));
        addDensity(step, contact);
    }
    for (Contact& contact : m_onSurfaces)
        addDensity(step, contact);
}

void DropContacts::meetFloater(const DropStep& step, const Floater& floater, std::size_t index)
{
    const double reach = widestReach(step);
    step.grid.forEachIn(floater.extent().grown(reach), [&](int i) {
        const Vec2 place = placeOf(step.drops, i);
        const double range = kindAt(step, i).spacing * (drop::reach - restingGap);
        if (dot(place - floater.centre, place - floater.centre) > squared(floater.radius + range))
            return;
        const Floater::Touch touch = floater.touch(place);
        if (touch.gap.distance > range)
            return;
        const Vec2 normal = touch.gap.normal;
        m_onFloaters.push_back({{i, normal, touch.gap.distance - dot(place, normal), gapOf(step, i) / 4.0},
                                index,
                                touch,
                                place});
        pushOut(step, m_onFloaters.back());
        const Vec2 last = lastPlaceOf(step.drops, i);
        putAt(step.drops, i, last + cappedAt(placeOf(step.drops, i) - last, longestPush * reach));
    });
}

/// The surface is seen from where the drop came, so no move can take it through, however thin the surface is.
void DropContacts::meetSurface(const DropStep& step, const Boundary& surface)
{
    const double reach = widestReach(step);
    step.grid.forEachIn(surface.extent().grown(longestPush * reach), [&](int i) {
        const Vec2 last = lastPlaceOf(step.drops, i);
        const Clearance gap = surface.clearance(last);
        Contact contact{i, gap.normal, gap.distance - dot(last, gap.normal)};
        if (contact.distanceOf(placeOf(step.drops, i)) > kindAt(step, i).spacing * (drop::reach - restingGap))
            return;
        contact.least = std::min(gap.distance, gapOf(step, i) / 2.0);
        pushOut(step, contact);
        m_onSurfaces.push_back(contact);
    });
}

void DropContacts::pushOut(const DropStep& step, Contact& contact)
{
    const Vec2 place = placeOf(step.drops, contact.drop);
    const double depth = gapOf(step, contact.drop) - contact.distanceOf(place);
    contact.pressed = depth > 0.0;
    if (contact.pressed)
        putAt(step.drops, contact.drop, place + contact.normal * depth);
}

// The factors here and below make the solid weigh what the rows of a hexagonal lattice would in its place.
void DropContacts::addDensity(const DropStep& step, Contact& contact)
{
    const double gap =
        contact.distanceOf(placeOf(step.drops, contact.drop)) / kindAt(step, contact.drop).spacing;
    const double w = std::max(1.0 - (std::max(gap, closestGap) + restingGap) / drop::reach, 0.0);
    contact.nearness = w;
    step.drops.wallDensity[contact.drop] += static_cast<float>(1.66 * w * w);
    step.drops.wallNear[contact.drop] += static_cast<float>(1.37 * w * w * w);

    // A liquid that does not wet a solid has a surface against it too, and so beads up.
    const DropKind& kind = kindAt(step, contact.drop);
    const Vec2 wetted = contact.normal * (1.5 * w * w * kind.spacing * kind.stickiness);
    step.drops.pullX[contact.drop] += static_cast<float>(wetted.x);
    step.drops.pullY[contact.drop] += static_cast<float>(wetted.y);
}

/// Changes a drop's velocity by `share` of what a solid too heavy to give way would, and returns the change.
Vec2 DropContacts::answer(const DropStep& step, const Contact& contact, Vec2 solidVelocity, double share)
{
    constexpr double adhesion = 6000.0; // pixels a second squared
    constexpr double grip = 600.0;      // a second
    DropArrays& drops = step.drops;
    const int i = contact.drop;
    const DropKind& kind = kindAt(step, i);
    const double w = contact.nearness;
    const double sticky = squared(kind.stickiness);

    double push =
        (3.86 * drops.pressure[i] + 2.82 * drops.nearPressure[i] * w) * w * kind.spacing / step.seconds;
    push = (push < 0.0 ? push * kind.stickiness : push) - adhesion * sticky * w * w * step.seconds;
    drops.shiftX[i] += static_cast<float>(contact.normal.x * push * share * step.seconds);
    drops.shiftY[i] += static_cast<float>(contact.normal.y * push * share * step.seconds);

    const Vec2 relative = Vec2{drops.vx[i], drops.vy[i]} - solidVelocity;
    const double parting = dot(relative, contact.normal);
    const double slowing = grip * sticky * w * w * step.seconds;
    const double lost = slowing / (1.0 + slowing);
    push -= parting * std::max(lost, 0.3 * w * w);
    if (contact.pressed)
        push = std::max(push, -parting);
    const Vec2 change = (contact.normal * push - (relative - contact.normal * parting) * lost) * share;
    drops.vx[i] += static_cast<float>(change.x);
    drops.vy[i] += static_cast<float>(change.y);
    return change;
}

void DropContacts::exchange(const DropStep& step, Solids& solids)
{
    for (auto first = m_onFloaters.cbegin(); first != m_onFloaters.cend();) {
        const auto end = std::find_if(first, m_onFloaters.cend(), [&](const FloaterContact& contact) {
            return contact.floater != first->floater;
        });
        pushFloater(step, solids.floaters[first->floater], {first, end});
        first = end;
    }
    for (const Contact& contact : m_onSurfaces)
        answer(step, contact, {}, 1.0);
}

/// A node's mass is shared among the drops that lean on it, so that however light it is, it cannot overshoot.
void DropContacts::pushFloater(const DropStep& step, Floater& floater,
                               std::span<const FloaterContact> contacts)
{
    const std::span<Vec2> velocities = floater.velocities;
    const double nodeMass = floater.mass / static_cast<double>(velocities.size());
    m_loads.assign(velocities.size(), 0.0);
    m_impulses.assign(velocities.size(), {});
    for (const FloaterContact& contact : contacts) {
        const double load = kindAt(step, contact.drop).mass * (contact.pressed ? 1.0 : contact.nearness);
        m_loads[contact.touch.node] += load * (1.0 - contact.touch.nextShare);
        m_loads[contact.touch.nextNode] += load * contact.touch.nextShare;
    }
    for (const FloaterContact& contact : contacts) {
        const Floater::Touch& touch = contact.touch;
        const Vec2 velocity = lerp(velocities[touch.node], velocities[touch.nextNode], touch.nextShare);
        const double load = std::lerp(m_loads[touch.node], m_loads[touch.nextNode], touch.nextShare);
        const Vec2 change = answer(step, contact, velocity, nodeMass / (nodeMass + load));
        const Vec2 impulse = change * kindAt(step, contact.drop).mass;
        m_impulses[touch.node] -= impulse * (1.0 - touch.nextShare);
        m_impulses[touch.nextNode] -= impulse * touch.nextShare;
    }
    for (std::size_t i = 0; i < velocities.size(); ++i)
        velocities[i] += m_impulses[i] / nodeMass;
}

} // namespace metablobs
