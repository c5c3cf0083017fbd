#include "physics/blobs/live_blobs.h"

#include "core/base/limits.h"
#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"

#include <limits>

namespace metablobs {
namespace {

LiveBlob& nearestHeir(std::list<LiveBlob>& heirs, Vec2 point)
{
    return *std::ranges::min_element(heirs, {}, [point](const LiveBlob& heir) {
        return heir.body()->surrounds(point) ? 0.0 : distanceToEdge(heir.body()->positions(), point);
    });
}

Vec2 velocityNear(std::span<LiveBlob* const> rings, Vec2 point)
{
    Vec2 velocity;
    double least = std::numeric_limits<double>::infinity();
    for (const LiveBlob* ring : rings) {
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
void passOnMotion(std::span<LiveBlob* const> gone, std::list<LiveBlob>& heirs)
{
    Vec2 lacking;
    double mass = 0.0;
    for (const LiveBlob* ring : gone)
        lacking += ring->body()->velocity() * ring->body()->mass();
    for (const LiveBlob& heir : heirs) {
        Body& body = *heir.body();
        for (std::size_t i = 0; i < body.nodeCount(); ++i)
            body.velocities()[i] = velocityNear(gone, body.positions()[i]);
        lacking -= body.velocity() * body.mass();
        mass += body.mass();
    }
    for (const LiveBlob& heir : heirs)
        heir.body()->push(lacking / mass);
}

} // namespace

void LiveBlobs::setScene(const KeyedScene& keyed)
{
    m_blobs = indexBlobs(keyed.scene());
    m_unkeyed = indexBlobs(*keyed.saved());
    m_mixing = keyed.scene().look.mixing;
}

// A rider's position is measured against its ring as it is saved, so that keys on the ring carry the rider
// along.
void LiveBlobs::seat(LiveBlob& rider) const
{
    const Blob& point = *m_blobs.at(rider.pose.id);
    const LiveBlob& carrier = *ringWithPart(point.motion.host);
    rider.setMover(anchorOn(carrier, point.motion.host, point.position));
    rider.pose.velocity = carrier.ring()->velocity();
}

Anchor LiveBlobs::anchorOn(const LiveBlob& carrier, BlobId hostId, Vec2 place) const
{
    const Blob& host = *m_unkeyed.at(hostId);
    const Ring& ring = *carrier.ring();
    const double widening = carrier.remade ? 1.0 : std::sqrt(carrier.stretch / host.shape.stretch);
    Vec2 offset = (place - host.position) * (carrier.remade ? 1.0 : carrier.pose.radius / host.radius);
    offset = {offset.x * widening, offset.y / widening};
    return {ring, ring.place() + turned(offset, ring.rotation())};
}

const LiveBlob* LiveBlobs::ringWithPart(BlobId blob) const
{
    if (const LiveBlob* itself = find(blob))
        return itself;
    const auto heir = std::ranges::find_if(m_all, [blob](const LiveBlob& live) {
        return std::ranges::count(live.lineage.parts(), blob, &Lineage::Part::blob) > 0;
    });
    return heir == m_all.end() ? nullptr : &*heir;
}

void LiveBlobs::reindex()
{
    m_byId.clear();
    m_bodies.clear();
    m_rings = 0;
    for (LiveBlob& live : m_all) {
        m_byId[live.pose.id] = &live;
        if (live.body())
            m_bodies.push_back(live.body());
        m_rings += live.ring() ? 1 : 0;
    }
}

LiveBlob* LiveBlobs::find(BlobId id) const
{
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? nullptr : found->second;
}

std::optional<BlobId> LiveBlobs::takePieceId()
{
    if (m_rings >= limits::rings || m_piecesMade >= limits::pieceId - limits::blobId)
        return std::nullopt;
    return limits::blobId + ++m_piecesMade;
}

LiveBlob LiveBlobs::makeHeir(b2World& world, BlobId id, Lineage lineage, std::span<const Vec2> outline,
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
                        .emission = lineage.emission(m_blobs, m_mixing)};
    Rounding rounding{def.outline, matchingCircle(def.outline, ring->size()), {ring->roundingTime()}};
    LiveBlob heir{.pose = pose,
                  .lineage = std::move(lineage),
                  .mover = std::move(ring),
                  .remade = true,
                  .rounding = std::move(rounding)};
    heir.pinAs(m_blobs);
    return heir;
}

void LiveBlobs::replace(std::span<LiveBlob* const> gone, std::list<LiveBlob> heirs, double fadeTime)
{
    passOnMotion(gone, heirs);
    for (LiveBlob& heir : heirs) {
        heir.fadeIn = {fadeTime};
        heir.body()->setSolid(gone.front()->body()->isSolid());
    }
    for (const LiveBlob* ring : gone) {
        passOnAnchors(*ring, heirs, fadeTime);
        for (const Grip& grip : ring->grips)
            nearestHeir(heirs, grip.at()).addGrip(grip);
    }
    // Only now, as an heir may have the id of a ring that is gone, and its anchors must not be moved again.
    for (const LiveBlob* ring : gone) {
        Afterimage image{.pose = ring->drawn(),
                         .lineage = ring->lineage,
                         .strength = ring->fadeIn.progress(),
                         .fadeOut = {fadeTime}};
        for (const Vec2 node : image.pose.nodes)
            image.nodes.emplace_back(*nearestHeir(heirs, node).ring(), node);
        m_afterimages.push_back(std::move(image));
    }

    m_all.splice(std::ranges::find_if(m_all, [&](const LiveBlob& live) { return &live == gone.front(); }),
                 heirs);
    m_all.remove_if([&](const LiveBlob& live) { return std::ranges::find(gone, &live) != gone.end(); });
    reindex();
}

void LiveBlobs::passOnAnchors(const LiveBlob& gone, std::list<LiveBlob>& heirs, double fadeTime)
{
    const auto passOn = [&](Anchor& anchor) {
        if (anchor.ring() != gone.pose.id)
            return false;
        const Vec2 point = anchor.position(*gone.ring());
        anchor = Anchor(*nearestHeir(heirs, point).ring(), point);
        return true;
    };
    for (LiveBlob& live : m_all) {
        if (live.anchor())
            passOn(*live.anchor());
    }
    for (Afterimage& image : m_afterimages) {
        if (std::ranges::count_if(image.nodes, passOn) == 0)
            continue;
        // It fades on in step with the new afterimages, so that all the weights still add up.
        image.strength *= 1.0 - image.fadeOut.progress();
        image.fadeOut = {fadeTime};
    }
}

void LiveBlobs::endFadesOn(const std::unordered_set<BlobId>& rings)
{
    const auto isDrawnOnOne = [&](const Afterimage& image) {
        return std::ranges::any_of(image.nodes,
                                   [&](const Anchor& node) { return rings.contains(node.ring()); });
    };
    if (std::ranges::none_of(m_afterimages, isDrawnOnOne))
        return;
    m_afterimages.clear();
    for (LiveBlob& live : m_all)
        live.fadeIn = {};
}

void LiveBlobs::age(double seconds)
{
    for (LiveBlob& live : m_all)
        live.age(seconds);
    for (Afterimage& image : m_afterimages)
        image.fadeOut.elapsed += seconds;
    std::erase_if(m_afterimages, [](const Afterimage& image) { return image.fadeOut.isOver(); });
}

void LiveBlobs::updatePoses()
{
    for (LiveBlob& live : m_all) {
        if (const Body* body = live.body()) {
            live.pose.position = body->place();
            live.pose.velocity = body->velocity();
        } else if (const PointPath* path = live.path()) {
            live.pose.position = path->position();
            live.pose.velocity = path->velocity();
        } else if (const Anchor* anchor = live.anchor()) {
            live.pose.position = anchor->position(ringOf(*anchor));
            live.pose.velocity = anchor->velocity(ringOf(*anchor));
        }
    }
}

void LiveBlobs::draw(std::vector<BlobPose>& blobs, std::vector<MixedSource>& mixed) const
{
    const auto mix = [&](const Lineage& lineage, double strength, double growth = 1.0) {
        mixed.push_back({blobs.size() - 1, lineage, strength, growth});
        mixed.back().temper(blobs.back().emission);
    };
    for (const LiveBlob& live : m_all) {
        blobs.push_back(live.drawn());
        if (live.remade || live.growth < 1.0)
            mix(live.lineage, live.fadeIn.progress(), live.growth);
    }
    for (const Afterimage& image : m_afterimages) {
        BlobPose& blob = blobs.emplace_back(image.pose);
        blob.scenery = true;
        mix(image.lineage, image.strength * (1.0 - image.fadeOut.progress()));
        for (std::size_t i = 0; i < blob.nodes.size(); ++i)
            blob.nodes[i] = image.nodes[i].position(ringOf(image.nodes[i]));
        blob.position = meanOf(blob.nodes);
    }
}

} // namespace metablobs
