#include "physics/casting.h"

#include "core/scene/outline.h"

#include <unordered_set>

namespace metablobs {
namespace {

bool startsAlike(const Blob& a, const Blob& b)
{
    return a.kind == b.kind && a.position == b.position && a.velocity == b.velocity
           && a.motion.homing.heading == b.motion.homing.heading
           && a.motion.homing.target == b.motion.homing.target;
}

/// Mass grows with the radius, not the area: against a ring 400 times its mass, a small one knots.
std::unique_ptr<Body> makeRing(b2World& world, RingDef def, const Shape& shape, int nodes, double radius)
{
    def.outline = restNodes(shape, nodes);
    for (Vec2& node : def.outline)
        node = node * radius;
    def.mass = radiusOfArea(outlineArea(def.outline));
    return std::make_unique<Ring>(world, def);
}

std::unique_ptr<Body> makeBall(b2World& world, const Blob& point)
{
    const double radius = point.radius * point.motion.ball.size;
    return std::make_unique<Body>(
        world, BodyDef{point.id, {point.position}, {point.velocity}, {radius}, radius / 2.0});
}

/// One pass of `recast`.
class Recasting {
public:
    Recasting(Cast& cast, const Scene& scene, Space& space, Moment now)
        : m_cast(cast), m_scene(scene), m_space(space), m_now(now), m_before(cast.blobs())
    {
        BlobIndex blobs;
        for (const Blob& blob : scene.blobs)
            blobs[blob.id] = &blob;
        cast.setBlobs(std::move(blobs));
    }

    void run()
    {
        dismiss();
        for (Actor& actor : m_cast.actors())
            actor.ring() ? retuneRing(actor) : retunePoint(actor);
        spawnMissing();
        m_cast.actors().sort([this](const Actor& a, const Actor& b) { return &originOf(a) < &originOf(b); });
        m_cast.reindex();
        for (Actor& actor : m_cast.actors())
            applySettings(actor);
        if (!m_replacedRings.empty())
            m_cast.endFades();
    }

private:
    const Blob& originOf(const Actor& actor) const { return *m_cast.blobs().at(actor.lineage.origin()); }

    /// Removes what descends from a blob that is gone or starts anew.
    void dismiss()
    {
        BlobIndex staying;
        for (const Blob& blob : m_scene.blobs) {
            const auto old = m_before.find(blob.id);
            if (old != m_before.end() && startsAlike(*old->second, blob))
                staying[blob.id] = &blob;
        }
        m_cast.actors().remove_if([&](const Actor& actor) {
            const bool leaves = !staying.contains(actor.lineage.origin());
            if (leaves && actor.ring())
                m_replacedRings.insert(actor.pose.id);
            return leaves;
        });
        for (Actor& actor : m_cast.actors())
            actor.lineage.keepOnly(staying);
    }

    void spawnMissing()
    {
        std::unordered_set<BlobId> present;
        for (const Actor& actor : m_cast.actors()) {
            for (const Lineage::Part& part : actor.lineage.parts())
                present.insert(part.blob);
        }
        for (const Blob& blob : m_scene.blobs) {
            if (!present.contains(blob.id))
                m_cast.actors().push_back(spawn(blob));
        }
    }

    Actor spawn(const Blob& blob)
    {
        Actor actor{.pose = {.id = blob.id,
                             .origin = blob.id,
                             .kind = blob.kind,
                             .position = blob.position,
                             .velocity = blob.velocity,
                             .radius = blob.radius},
                    .lineage = Lineage(blob.id),
                    .mover = moverOf(blob),
                    .warmth = Warmth::atStart(blob.position, blob.velocity, m_space.arena().frame())};
        if (const Course* course = actor.course()) {
            actor.pose.position = course->position();
            actor.pose.velocity = course->velocity();
        }
        return actor;
    }

    /// A rider gets none: it is seated once its ring is there.
    Actor::Mover moverOf(const Blob& blob)
    {
        if (blob.kind == BlobKind::Ring) {
            const RingDef def{
                .id = blob.id, .place = blob.position, .velocity = blob.velocity, .material = blob.material};
            return makeRing(m_space.world(), def, blob.shape, blob.nodes, blob.radius);
        }
        if (blob.motion.type == MotionType::Body)
            return makeBall(m_space.world(), blob);
        if (blob.motion.type == MotionType::Ride)
            return {};
        return Course(blob, m_now);
    }

    void retunePoint(Actor& actor)
    {
        const Blob& old = *m_before.at(actor.pose.id);
        Blob point = originOf(actor);
        actor.pose.radius = point.radius;
        const bool resized = point.radius != old.radius || point.motion.ball.size != old.motion.ball.size;
        if (point.motion.type != old.motion.type || (actor.body() && resized)) {
            point.position = actor.pose.position;
            if (actor.pose.velocity != Vec2{})
                point.velocity = actor.pose.velocity;
            actor.setMover(moverOf(point));
        } else if (actor.course()) {
            actor.course()->retune(point, m_now);
        } else if (point.motion.host != old.motion.host) {
            actor.setMover({});
        }
    }

    void retuneRing(Actor& actor)
    {
        const Blob& old = *m_before.at(actor.lineage.origin());
        const Blob& blob = originOf(actor);
        const double radius = actor.remade ? remadeRadius(actor) : blob.radius;
        const bool reshaped = !actor.remade && blob.shape != old.shape;
        if (!reshaped && radius == actor.pose.radius && blob.nodes == old.nodes)
            return;

        const Ring& ring = *actor.ring();
        RingDef def{.id = actor.pose.id,
                    .place = ring.place(),
                    .velocity = ring.velocity(),
                    .material = blob.material};
        if (!reshaped)
            def.rotation = ring.rotation();
        actor.pose.radius = radius;
        actor.rounding = {};
        actor.setMover(
            makeRing(m_space.world(), def, actor.remade ? Shape{} : blob.shape, blob.nodes, radius));
        m_replacedRings.insert(actor.pose.id);
    }

    /// Each part of a merged or cut ring grows as the blob that it came from has.
    double remadeRadius(const Actor& actor) const
    {
        double growth = 1.0;
        for (const Lineage::Part& part : actor.lineage.parts())
            growth +=
                part.share
                * (squared(m_cast.blobs().at(part.blob)->radius / m_before.at(part.blob)->radius) - 1.0);
        return growth == 1.0
                   ? actor.pose.radius
                   : std::clamp(actor.pose.radius * std::sqrt(growth), smallestRingRadius, largestRadius);
    }

    void applySettings(Actor& actor)
    {
        constexpr double ballFriction = 0.05; // a disc that cannot turn would not roll, so it slides
        const Blob& blob = originOf(actor);
        actor.pose.emission = actor.lineage.emission(m_cast.blobs());
        actor.pinAs(m_cast.blobs());
        if (actor.ring())
            actor.ring()->setMaterial(actor.lineage.material(m_cast.blobs()));
        else if (actor.body())
            actor.body()->setSurface(ballFriction, blob.motion.ball.bounce);
        else if (!actor.course() && (!actor.anchor() || m_replacedRings.contains(actor.anchor()->ring())))
            seatRider(actor, blob);
    }

    void seatRider(Actor& rider, const Blob& point)
    {
        const Ring& ring = ringWithPart(point.motion.host);
        const Vec2 offset = point.position - m_cast.blobs().at(point.motion.host)->position;
        rider.setMover(Anchor(ring, ring.place() + turned(offset, ring.rotation())));
        rider.pose.velocity = ring.velocity();
    }

    const Ring& ringWithPart(BlobId blob) const
    {
        if (const Actor* itself = m_cast.find(blob))
            return *itself->ring();
        return *std::ranges::find_if(m_cast.actors(), [blob](const Actor& actor) {
                    return std::ranges::count(actor.lineage.parts(), blob, &Lineage::Part::blob) > 0;
                })->ring();
    }

    Cast& m_cast;
    const Scene& m_scene;
    Space& m_space;
    Moment m_now;
    BlobIndex m_before;
    std::unordered_set<BlobId> m_replacedRings; ///< whose anchors no longer hold
};

} // namespace

void recast(Cast& cast, const Scene& scene, Space& space, Moment now)
{
    Recasting(cast, scene, space, now).run();
}

} // namespace metablobs
