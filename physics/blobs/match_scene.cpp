#include "physics/blobs/match_scene.h"

#include "core/geometry/outline.h"
#include "physics/blobs/lifetimes.h"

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

/// One pass of `matchScene`.
class SceneMatch {
public:
    SceneMatch(LiveBlobs& liveBlobs, const KeyedScene& keyed, Space& space, Moment now)
        : m_liveBlobs(liveBlobs), m_scene(keyed.scene()), m_space(space), m_now(now),
          m_before(liveBlobs.sceneBlobs())
    {
        liveBlobs.setScene(keyed);
    }

    void run()
    {
        dismiss();
        for (LiveBlob& live : m_liveBlobs.all()) {
            if (live.pose.kind == BlobKind::Ring)
                retuneRing(live);
            else if (live.pose.kind == BlobKind::Point)
                retunePoint(live);
        }
        spawnMissing();
        m_liveBlobs.all().sort(
            [this](const LiveBlob& a, const LiveBlob& b) { return &originOf(a) < &originOf(b); });
        m_liveBlobs.reindex();
        for (LiveBlob& live : m_liveBlobs.all())
            applySettings(live);
        m_liveBlobs.endFadesOn(m_replacedRings);
    }

private:
    const Blob& originOf(const LiveBlob& live) const
    {
        return *m_liveBlobs.sceneBlobs().at(live.lineage.origin());
    }

    /// Removes what descends from a blob that is gone or starts anew, and what is not alive.
    void dismiss()
    {
        BlobIndex staying;
        for (const Blob& blob : m_scene.blobs) {
            const auto old = m_before.find(blob.id);
            if (old != m_before.end() && startsAlike(*old->second, blob))
                staying[blob.id] = &blob;
        }
        m_liveBlobs.all().remove_if([&](const LiveBlob& live) {
            const bool leaves = !staying.contains(live.lineage.origin())
                                || growthAt(live.lineage, m_liveBlobs.sceneBlobs(), m_now.scripted()) == 0.0;
            if (leaves && live.ring())
                m_replacedRings.insert(live.pose.id);
            return leaves;
        });
        for (LiveBlob& live : m_liveBlobs.all())
            live.lineage.keepOnly(staying);
    }

    void spawnMissing()
    {
        std::unordered_set<BlobId> present;
        for (const LiveBlob& live : m_liveBlobs.all()) {
            for (const Lineage::Part& part : live.lineage.parts())
                present.insert(part.blob);
        }
        for (const Blob& blob : m_scene.blobs) {
            if (!present.contains(blob.id)
                && growthAt(blob, m_liveBlobs.sceneBlobs(), m_now.scripted()) > 0.0)
                m_liveBlobs.all().push_back(spawn(blob));
        }
    }

    LiveBlob spawn(const Blob& blob)
    {
        LiveBlob live{.pose = {.id = blob.id,
                               .origin = blob.id,
                               .kind = blob.kind,
                               .position = blob.position,
                               .velocity = blob.velocity,
                               .radius = blob.radius},
                      .lineage = Lineage(blob.id),
                      .mover = moverOf(blob),
                      .warmth = Warmth::atStart(blob.position, blob.velocity, m_space.arena().frame()),
                      .stretch = blob.shape.stretch};
        if (const PointPath* path = live.path()) {
            live.pose.position = path->position();
            live.pose.velocity = path->velocity();
        }
        return live;
    }

    /// A rider gets none: it is seated once its ring is there.
    LiveBlob::Mover moverOf(const Blob& blob)
    {
        if (blob.kind == BlobKind::Ring) {
            const RingDef def{
                .id = blob.id, .place = blob.position, .velocity = blob.velocity, .material = blob.material};
            return makeRing(m_space.world(), def, blob.shape, blob.nodes, blob.radius);
        }
        if (blob.kind == BlobKind::Stencil)
            return Placed{};
        if (blob.motion.type == MotionType::Body)
            return makeBall(m_space.world(), blob);
        if (blob.motion.type == MotionType::Ride)
            return {};
        return PointPath(blob, m_now);
    }

    void retunePoint(LiveBlob& live)
    {
        const Blob& old = *m_before.at(live.pose.id);
        Blob point = originOf(live);
        live.pose.radius = point.radius;
        const bool resized = point.radius != old.radius || point.motion.ball.size != old.motion.ball.size;
        if (point.motion.type != old.motion.type || (live.body() && resized)) {
            if (point.motion.type != MotionType::Still) // which has no place but the scene's
                point.position = live.pose.position;
            if (live.pose.velocity != Vec2{})
                point.velocity = live.pose.velocity;
            live.setMover(moverOf(point));
        } else if (live.path()) {
            live.path()->retune(point, m_now);
        } else if (point.motion.host != old.motion.host) {
            live.setMover({});
        }
    }

    void retuneRing(LiveBlob& live)
    {
        const Blob& old = *m_before.at(live.lineage.origin());
        const Blob& blob = originOf(live);
        const double radius = live.remade ? remadeRadius(live) : blob.radius;
        const bool reshaped = !live.remade && blob.shape != old.shape;
        // A ring that is growing is smaller than its blob, and KeyedBlobs goes on resizing it.
        const bool resized = radius != live.pose.radius && (live.growth == 1.0 || blob.radius != old.radius);
        if (!reshaped && !resized && blob.nodes == old.nodes)
            return;

        const Ring& ring = *live.ring();
        RingDef def{.id = live.pose.id,
                    .place = ring.place(),
                    .velocity = ring.velocity(),
                    .material = blob.material};
        if (!reshaped)
            def.rotation = ring.rotation();
        live.pose.radius = radius;
        live.stretch = blob.shape.stretch;
        live.partsRadius = 0.0;
        live.rounding = {};
        live.setMover(makeRing(m_space.world(), def, live.remade ? Shape{} : blob.shape, blob.nodes, radius));
        m_replacedRings.insert(live.pose.id);
    }

    /// Each part of a merged or cut ring grows as the blob that it came from has.
    double remadeRadius(const LiveBlob& live) const
    {
        double growth = 1.0;
        for (const Lineage::Part& part : live.lineage.parts())
            growth +=
                part.share
                * (squared(m_liveBlobs.sceneBlobs().at(part.blob)->radius / m_before.at(part.blob)->radius)
                   - 1.0);
        return growth == 1.0
                   ? live.pose.radius
                   : std::clamp(live.pose.radius * std::sqrt(growth), smallestRingRadius, largestRadius);
    }

    void applySettings(LiveBlob& live)
    {
        constexpr double ballFriction = 0.05; // a disc that cannot turn would not roll, so it slides
        const Blob& blob = originOf(live);
        live.pose.emission = m_liveBlobs.emissionOf(live);
        live.growth = live.undersize = 1.0;
        live.pinAs(m_liveBlobs.sceneBlobs());
        if (live.ring())
            live.ring()->setMaterial(live.lineage.material(m_liveBlobs.sceneBlobs()));
        else if (live.body())
            live.body()->setSurface(ballFriction, blob.motion.ball.bounce);
        else if (isRider(blob) && (!live.anchor() || m_replacedRings.contains(live.anchor()->ring())))
            m_liveBlobs.seat(live);
    }

    LiveBlobs& m_liveBlobs;
    const Scene& m_scene;
    Space& m_space;
    Moment m_now;
    BlobIndex m_before;
    std::unordered_set<BlobId> m_replacedRings; ///< whose anchors no longer hold
};

} // namespace

void matchScene(LiveBlobs& liveBlobs, const KeyedScene& keyed, Space& space, Moment now)
{
    SceneMatch(liveBlobs, keyed, space, now).run();
}

} // namespace metablobs
