#include "tests/physics/torture.h"

#include "core/base/random.h"
#include "core/geometry/stroke.h"
#include "physics/collision/barrier.h"
#include "tests/physics/stage.h"

#include <numbers>

namespace metablobs::test {
namespace {

/// Builds the scene of one run. Each public method is a kind of run, and returns its length in frames.
class Torturer {
public:
    explicit Torturer(int run)
        : m_random(static_cast<std::uint64_t>(run)),
          m_nodes(fewestNodes + m_random.below(mostNodes - fewestNodes + 1))
    {
        World& world = m_scene.world;
        world.rest = world.slowBounces = world.startSettled = run % 2 == 1;
    }

    const Scene& scene() const { return m_scene; }

    template <int Speed>
    int wall()
    {
        m_scene.canvas = {640, 400};
        const Vec2 start{320.0, 200.0};
        const Vec2 aim = m_random.below(2) == 0 ? normalized(start) : anyDirection();
        add(start, 6.0 * std::pow(20.0, m_random.between(0.0, 1.0))).velocity = aim * Speed;
        return 75;
    }

    template <int Speed>
    int hit()
    {
        add({35.0, m_random.between(40.0, 160.0)}, m_random.between(14.0, 30.0));
        scatter(5, 14.0, 22.0, Extent{{170.0, 40.0}, {320.0, 200.0}});
        m_scene.blobs[0].velocity = normalized(m_scene.blobs[1].position - m_scene.blobs[0].position) * Speed;
        return 75;
    }

    int crush()
    {
        for (const double x : {60.0, 200.0, 270.0})
            add({x, 170.0}, m_random.between(14.0, 28.0));
        Take& take = grip(0, 10);
        dragTo(take, {470.0, m_random.between(150.0, 260.0)}, 30);
        dragTo(take, take.path.back(), 45);
        return 146;
    }

    int stir()
    {
        scatter(15, 12.0, 20.0);
        return stirFirst();
    }

    int pile()
    {
        scatter(40, 10.0, 18.0);
        return 120;
    }

    int mix()
    {
        m_scene.canvas = {960, 540};
        add({150.0, 200.0}, 120.0).velocity = anyDirection() * 2000.0;
        scatter(3, 40.0, 100.0);
        scatter(8, 6.0, 10.0);
        for (std::size_t i = 4; i < m_scene.blobs.size(); ++i)
            m_scene.blobs[i].velocity = anyDirection() * 2000.0;
        return 90;
    }

    int overlap()
    {
        for (int i = 0; i < 3; ++i)
            add(Vec2{160.0, 100.0} + anyDirection() * (m_random.below(3) * 5.0),
                m_random.between(14.0, 30.0));
        return 60;
    }

    int shapes()
    {
        scatter(8, 18.0, 30.0);
        for (Blob& ring : m_scene.blobs)
            ring.shape = anyShape();
        return stirFirst();
    }

    int drawn()
    {
        scatter(5, 22.0, 34.0);
        for (Blob& ring : m_scene.blobs) {
            ring.shape = anyDrawing();
            ring.velocity = anyDirection() * 1000.0;
        }
        return 90;
    }

    int materials()
    {
        scatter(10, 12.0, 24.0);
        for (Blob& ring : m_scene.blobs)
            ring.material = stockMaterials()[m_random.below(5)].material;
        return stirFirst();
    }

    int merge()
    {
        scatter(14, 8.0, 20.0);
        m_scene.world.merge = true;
        m_scene.world.mergeTime = m_random.between(0.0, 0.3);
        return stirFirst();
    }

    int knife()
    {
        scatter(5, 18.0, 40.0);
        for (int frame = 20; frame <= 60; frame += 10) {
            const Vec2 through{m_random.between(40.0, 280.0), m_random.between(140.0, 190.0)};
            const Vec2 along = anyDirection() * 400.0;
            m_scene.cuts.push_back({frame, through - along, through + along});
        }
        return 135;
    }

    int obstacles()
    {
        const Vec2 shift = anyDirection() * 15.0;
        m_scene.world.obstacles = {
            {ObstacleType::Box, {130.0, 165.0}, {190.0, 200.0}},
            {ObstacleType::Disc, Vec2{80.0, 110.0} + shift,
             Vec2{80.0, m_random.between(112.0, 125.0)} + shift},
            {ObstacleType::Line, Vec2{200.0, 100.0} + shift, {270.0, 110.0}, m_random.between(1.0, 8.0)}};
        scatter(7, 8.0, 22.0);
        return stirFirst();
    }

    int pins()
    {
        scatter(3, 14.0, 24.0, Extent{{70.0, 60.0}, {250.0, 140.0}});
        for (Blob& ring : m_scene.blobs)
            ring.pinned = true;
        scatter(6, 10.0, 20.0);
        std::swap(m_scene.blobs[0], m_scene.blobs[m_random.below(9)]);
        m_scene.world.attraction = m_random.between(-100.0, 300.0);
        return stirFirst();
    }

    int lava()
    {
        scatter(8, 12.0, 24.0);
        m_scene.world = {.drag = 1.0,
                         .merge = true,
                         .split = true,
                         .splitRadius = 28.0,
                         .heat = {.enabled = true, .time = 0.5}};
        return 180;
    }

    int droplets()
    {
        scatter(14, 10.0, 22.0);
        for (std::size_t i = 6; i < m_scene.blobs.size(); ++i) {
            m_scene.blobs[i].kind = BlobKind::Point;
            m_scene.blobs[i].motion.type = MotionType::Body;
            m_scene.blobs[i].velocity = anyDirection() * 2000.0;
        }
        return 90;
    }

    int flood()
    {
        addWater(m_scene, {0.0, 120.0}, {320.0, 200.0}, m_random.between(4.0, 8.0));
        const int frames = obstacles();
        for (Blob& ring : m_scene.blobs)
            ring.density = anyBetween(0.1, 10.0);
        return frames;
    }

    int plunge()
    {
        addWater(m_scene, {0.0, m_random.between(110.0, 185.0)}, {320.0, 200.0}, 5.0);
        scatter(3, 8.0, 36.0, Extent{{}, {320.0, 100.0}});
        for (Blob& ring : m_scene.blobs) {
            ring.density = anyBetween(0.05, 20.0);
            ring.velocity = {m_random.between(-2000.0, 2000.0), m_random.between(1000.0, 6000.0)};
        }
        return 90;
    }

    int liquids()
    {
        for (const double left : {0.0, 110.0, 220.0}) {
            addWater(m_scene, {left, 140.0}, {left + 100.0, 200.0}).fluid = {
                .spacing = anyBetween(5.0, 20.0),
                .density = anyBetween(0.05, 20.0),
                .viscosity = anyBetween(1.0, 1e5),
                .cohesion = anyBetween(1.0, 400.0),
                .stickiness = m_random.between(0.0, 1.0)};
        }
        scatter(3, 12.0, 24.0, Extent{{}, {320.0, 130.0}});
        Take& take = m_scene.takes.emplace_back(
            Take{.start = 10, .path = {{20.0, 180.0}}, .action = TakeAction::Stir});
        for (int pass = 0; pass < 4; ++pass)
            dragTo(take, {pass % 2 == 0 ? 400.0 : -80.0, m_random.between(110.0, 220.0)}, 8);
        return 100;
    }

private:
    double anyBetween(double low, double high)
    {
        return low * std::pow(high / low, m_random.between(0.0, 1.0));
    }

    Vec2 anyDirection() { return rotated({1.0, 0.0}, m_random.between(0.0, 2.0 * std::numbers::pi)); }

    Shape anyShape()
    {
        return {.type = static_cast<ShapeType>(1 + m_random.below(3)),
                .angle = m_random.between(-180.0, 180.0),
                .aspect = m_random.between(0.3, 1.0),
                .corners = 3 + m_random.below(6),
                .depth = m_random.between(0.1, 0.6),
                .roundness = m_random.between(0.0, 1.0)};
    }

    Shape anyDrawing()
    {
        const std::array waves{anyDirection() * 0.35, anyDirection() * 0.25, anyDirection() * 0.15};
        std::vector<Vec2> stroke;
        for (int degrees = 0; degrees < 360; degrees += 4) {
            double radius = 1.0;
            for (std::size_t i = 0; i < waves.size(); ++i)
                radius += rotated(waves[i], toRadians(degrees) * static_cast<double>(i + 2)).x;
            stroke.push_back(rotated({40.0 * radius, 0.0}, toRadians(degrees)));
        }
        return ringFromStroke(stroke).shape;
    }

    Blob& add(Vec2 position, double radius)
    {
        Blob& ring = addRing(m_scene, position, radius);
        ring.nodes = m_nodes;
        return ring;
    }

    bool isFree(Vec2 position, double radius) const
    {
        return std::ranges::none_of(m_scene.blobs,
                                    [&](const Blob& other) {
                                        return distance(other.position, position) < other.radius + radius;
                                    })
               && std::ranges::none_of(m_scene.world.obstacles, [&](const Obstacle& obstacle) {
                      return Barrier(obstacle).clearance(position).distance < radius;
                  });
    }

    /// Adds rings where there is room, or anywhere if a thousand tries find none.
    void scatter(int count, double smallest, double largest, std::optional<Extent> area = {})
    {
        const Vec2 canvas{static_cast<double>(m_scene.canvas.width),
                          static_cast<double>(m_scene.canvas.height)};
        for (int i = 0; i < count; ++i) {
            const double radius = m_random.between(smallest, largest);
            const Extent within = area.value_or(Extent{{}, canvas}).grown(-radius);
            Vec2 position;
            for (int tries = 0; tries == 0 || (tries < 1000 && !isFree(position, radius)); ++tries)
                position = {m_random.between(within.low.x, within.high.x),
                            m_random.between(within.low.y, within.high.y)};
            add(position, radius);
        }
    }

    Take& grip(std::size_t index, int start)
    {
        const Blob& blob = m_scene.blobs[index];
        return m_scene.takes.emplace_back(
            Take{blob.id, start, {blob.position + anyDirection() * (0.5 * blob.radius)}});
    }

    /// Drags the first blob five times across the canvas at 1500 px/s, and waits for a second.
    int stirFirst()
    {
        Take& take = grip(0, 0);
        dragTo(take, {20.0, 170.0}, 30);
        for (int pass = 0; pass < 5; ++pass)
            dragTo(take, {pass % 2 == 0 ? 300.0 : 20.0, m_random.between(110.0, 190.0)}, 11);
        return static_cast<int>(take.path.size()) + 60;
    }

    Random m_random;
    int m_nodes;
    Scene m_scene;
};

struct OrdealKind {
    std::string_view name;
    int (Torturer::*build)();
};

constexpr std::array<OrdealKind, ordealKinds> allKinds{{
    {"wall 500", &Torturer::wall<500>},
    {"wall 2000", &Torturer::wall<2000>},
    {"wall 6000", &Torturer::wall<6000>},
    {"hit 500", &Torturer::hit<500>},
    {"hit 2000", &Torturer::hit<2000>},
    {"hit 6000", &Torturer::hit<6000>},
    {"crush", &Torturer::crush},
    {"stir", &Torturer::stir},
    {"pile", &Torturer::pile},
    {"mix", &Torturer::mix},
    {"overlap", &Torturer::overlap},
    {"shapes", &Torturer::shapes},
    {"drawn", &Torturer::drawn},
    {"materials", &Torturer::materials},
    {"merge", &Torturer::merge},
    {"knife", &Torturer::knife},
    {"obstacles", &Torturer::obstacles},
    {"pins", &Torturer::pins},
    {"lava", &Torturer::lava},
    {"droplets", &Torturer::droplets},
    {"flood", &Torturer::flood},
    {"plunge", &Torturer::plunge},
    {"liquids", &Torturer::liquids},
}};

} // namespace

Ordeal makeOrdeal(int run)
{
    const OrdealKind& kind = allKinds[run % ordealKinds];
    Torturer torturer(run);
    const int frames = (torturer.*kind.build)();
    return {kind.name, torturer.scene(), frames};
}

Verdict endure(const Ordeal& ordeal)
{
    Simulation simulation(checked(ordeal.scene));
    Verdict verdict;
    for (int frame = 0; frame < ordeal.frames; ++frame) {
        simulation.step();
        verdict.atEnd = findFaults(ordeal.scene, simulation.pose());
        verdict.faultyFrames += verdict.atEnd.any() ? 1 : 0;
        verdict.showingFrames += verdict.atEnd.shows ? 1 : 0;
    }
    return verdict;
}

bool passThrough(double radius, int nodes, double speed, double phase)
{
    Scene scene = weightless(8000, 2000);
    const double gap = 2.0 * radius + speed * (1.0 + phase) / 240.0;
    addRing(scene, {4000.0, 1000.0}, radius, {speed / 2.0, 0.0}).nodes = nodes;
    addRing(scene, {4000.0 + gap, 1000.0}, radius, {-speed / 2.0, 0.0}).nodes = nodes;
    const Pose pose = poseAt(scene, 15);
    return pose.blobs[0].position.x > pose.blobs[1].position.x;
}

} // namespace metablobs::test
