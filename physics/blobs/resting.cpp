#include "physics/blobs/resting.h"

#include <unordered_map>
#include <utility>

namespace metablobs {
namespace {

bool isAnyNodeMoving(const Body& body)
{
    return std::ranges::any_of(body.velocities(), [](Vec2 velocity) { return velocity != Vec2{}; });
}

} // namespace

void wakeDisturbed(LiveBlobs& liveBlobs, Vec2 gravity)
{
    constexpr double pinSlack = 0.1;
    for (LiveBlob& live : liveBlobs.all()) {
        Body* body = live.body();
        if (!body)
            continue;
        body->repose().feel(gravity + live.pull);
        const bool offPin = live.pin && distance(*live.pin, body->place()) > pinSlack;
        if (!live.grips.empty() || offPin || (body->isResting() && isAnyNodeMoving(*body)))
            body->repose().disturb();
    }
}

void wakeNearChanges(std::span<Body* const> bodies, std::span<const SolidFigure> before,
                     std::span<const SolidFigure> after)
{
    for (const auto& [figures, others] : {std::pair{before, after}, {after, before}}) {
        for (const SolidFigure& figure : figures) {
            if (std::ranges::find(others, figure) != others.end())
                continue;
            const Extent reach = figure.extent().grown(1.0);
            for (Body* body : bodies) {
                if (reach.overlaps(body->extent()))
                    body->repose().disturb();
            }
        }
    }
}

void wakeNeighbours(std::span<const BodyPair> neighbours)
{
    for (bool spreads = true; std::exchange(spreads, false);) {
        for (const auto& [a, b] : neighbours) {
            if (a->isResting() != b->isResting()) {
                (a->isResting() ? a : b)->repose().disturb();
                spreads = true;
            }
        }
    }
}

void restSettled(std::span<Body* const> bodies, std::span<const BodyPair> neighbours, double drag,
                 double seconds)
{
    std::unordered_map<Body*, std::vector<Body*>> unseen; // the settled bodies, each with its neighbours
    for (Body* body : bodies) {
        if (!body->isResting())
            body->repose().watch(body->positions(), body->size(), drag, seconds);
        if (body->repose().hasSettled())
            unseen[body];
    }
    for (const auto& [a, b] : neighbours) {
        if (a->repose().hasSettled())
            unseen[a].push_back(b);
        if (b->repose().hasSettled())
            unseen[b].push_back(a);
    }

    // The groups do not depend on the order in which they are found.
    while (!unseen.empty()) {
        std::vector<Body*> members;
        bool allSettled = true;
        for (std::vector<Body*> reached{unseen.begin()->first}; !reached.empty();) {
            Body* body = reached.back();
            reached.pop_back();
            allSettled = allSettled && body->repose().hasSettled();
            if (const auto entry = unseen.extract(body)) {
                members.push_back(body);
                reached.insert(reached.end(), entry.mapped().begin(), entry.mapped().end());
            }
        }
        if (!allSettled)
            continue;
        const auto group = std::make_shared<Repose::Group>();
        for (Body* body : members)
            body->restWith(group);
    }
}

} // namespace metablobs
