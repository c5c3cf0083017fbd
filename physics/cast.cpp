#include "physics/cast.h"

#include "core/base/limits.h"
#include "core/base/polygon.h"
#include "core/scene/outline.h"

#include <limits>

namespace metablobs {
namespace {

Actor& nearestHeir(std::list<Actor>& heirs, Vec2 point)
{
    return *std::ranges::min_element(heirs, {}, [point](const Actor& heir) {
        return heir.body()->surrounds(point) ? 0.0 : distanceToEdge(heir.body()->positions(), point);
    });
}

Vec2 velocityNear(std::span<Actor* const> rings, Vec2 point)
{
    Vec2 velocity;
    double least = std::numeric_limits<double>::infinity();
    for (const Actor* ring : rings) {
        const Body& body = *ring->body();
        for (std::size_t i = 0; i < body.nodeCount(); ++i) {
            if (const double gap = distance(body.positions()[i], point); gap < least) {
                least = gap;
                velocity = body.velocities()[i];
            }
        }
    }
    return velocity;
}

/// Each node moves as the old node nearest to it did, and then all are corrected to keep the momentum.
void passOnMotion(std::span<Actor* const> gone, std::list<Actor>& heirs)
{
    Vec2 lacking;
    double mass = 0.0;
    for (const Actor* ring : gone)
        lacking += ring->body()->velocity() * ring->body()->mass();
    for (const Actor& heir : heirs) {
        Body& body = *heir.body();
        for (std::size_t i = 0; i < body.nodeCount(); ++i)
            body.velocities()[i] = velocityNear(gone, body.positions()[i]);
        lacking -= body.velocity() * body.mass();
        mass += body.mass();
    }
    for (const Actor& heir : heirs)
        heir.body()->push(lacking / mass);
}

} // namespace

void Cast::reindex()
{
    m_byId.clear();
    m_bodies.clear();
    m_rings = 0;
    for (Actor& actor : m_actors) {
        m_byId[actor.pose.id] = &actor;
        if (actor.body())
            m_bodies.push_back(actor.body());
        m_rings += actor.ring() ? 1 : 0;
    }
}

Actor* Cast::find(BlobId id) const
{
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? nullptr : found->second;
}

std::optional<BlobId> Cast::takePieceId()
{
    if (m_rings >= limits::rings || m_piecesMade >= limits::pieceId - limits::blobId)
        return std::nullopt;
    return limits::blobId + ++m_piecesMade;
}

Actor Cast::makeHeir(b2World& world, BlobId id, Lineage lineage, std::span<const Vec2> outline,
                     double mass) const
{
    RingDef def{.id = id, .place = meanOf(outline), .mass = mass, .material = lineage.material(m_blobs)};
    for (const Vec2 node : outline)
        def.outline.push_back(node - def.place);
    auto ring = std::make_unique<Ring>(world, def);

    const BlobPose pose{.id = id,
                        .origin = lineage.origin(),
                        .position = def.place,
                        .radius = ring->size(),
                        .emission = lineage.emission(m_blobs)};
    Rounding rounding{def.outline, matchingCircle(def.outline, ring->size()), {ring->roundingTime()}};
    Actor heir{.pose = pose,
               .lineage = std::move(lineage),
               .mover = std::move(ring),
               .remade = true,
               .rounding = std::move(rounding)};
    heir.pinAs(m_blobs);
    return heir;
}

void Cast::replace(std::span<Actor* const> gone, std::list<Actor> heirs, double fadeTime)
{
    passOnMotion(gone, heirs);
    for (Actor& heir : heirs) {
        heir.fadeIn = {fadeTime};
        heir.body()->setSolid(gone.front()->body()->isSolid());
    }
    for (const Actor* ring : gone) {
        passOnAnchors(*ring, heirs, fadeTime);
        for (const Grip& grip : ring->grips)
            nearestHeir(heirs, grip.at()).addGrip(grip);
    }
    // Only now, as an heir may have the id of a ring that is gone, and its anchors must not be moved again.
    for (const Actor* ring : gone) {
        Afterimage image{.pose = ring->drawn(), .fadeOut = {fadeTime}};
        for (const Vec2 node : image.pose.nodes)
            image.nodes.emplace_back(*nearestHeir(heirs, node).ring(), node);
        m_afterimages.push_back(std::move(image));
    }

    m_actors.splice(
        std::ranges::find_if(m_actors, [&](const Actor& actor) { return &actor == gone.front(); }), heirs);
    m_actors.remove_if([&](const Actor& actor) { return std::ranges::find(gone, &actor) != gone.end(); });
    reindex();
}

void Cast::passOnAnchors(const Actor& gone, std::list<Actor>& heirs, double fadeTime)
{
    const auto passOn = [&](Anchor& anchor) {
        if (anchor.ring() != gone.pose.id)
            return false;
        const Vec2 point = anchor.position(*gone.ring());
        anchor = Anchor(*nearestHeir(heirs, point).ring(), point);
        return true;
    };
    for (Actor& actor : m_actors) {
        if (actor.anchor())
            passOn(*actor.anchor());
    }
    for (Afterimage& image : m_afterimages) {
        if (std::ranges::count_if(image.nodes, passOn) == 0)
            continue;
        // It fades on in step with the new afterimages, so that all the weights still add up.
        image.pose.emission.weight *= 1.0 - image.fadeOut.progress();
        image.fadeOut = {fadeTime};
    }
}

void Cast::endFades()
{
    m_afterimages.clear();
    for (Actor& actor : m_actors)
        actor.fadeIn = {};
}

void Cast::age(double seconds)
{
    for (Actor& actor : m_actors)
        actor.age(seconds);
    for (Afterimage& image : m_afterimages)
        image.fadeOut.elapsed += seconds;
    std::erase_if(m_afterimages, [](const Afterimage& image) { return image.fadeOut.isOver(); });
}

void Cast::updatePoses()
{
    for (Actor& actor : m_actors) {
        if (const Body* body = actor.body()) {
            actor.pose.position = body->place();
            actor.pose.velocity = body->velocity();
        } else if (const Course* course = actor.course()) {
            actor.pose.position = course->position();
            actor.pose.velocity = course->velocity();
        } else if (const Anchor* anchor = actor.anchor()) {
            actor.pose.position = anchor->position(ringOf(*anchor));
            actor.pose.velocity = anchor->velocity(ringOf(*anchor));
        }
    }
}

void Cast::draw(std::vector<BlobPose>& blobs) const
{
    for (const Actor& actor : m_actors)
        blobs.push_back(actor.drawn());
    for (const Afterimage& image : m_afterimages) {
        BlobPose& blob = blobs.emplace_back(image.pose);
        blob.scenery = true;
        blob.emission.weight *= 1.0 - image.fadeOut.progress();
        for (std::size_t i = 0; i < blob.nodes.size(); ++i)
            blob.nodes[i] = image.nodes[i].position(ringOf(image.nodes[i]));
        blob.position = meanOf(blob.nodes);
    }
}

} // namespace metablobs
