#include "core/base/random.h"
#include "tests/physics/feel.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

#include <functional>

namespace metablobs::test {
namespace {

using Disturbance = std::function<void(Scene&)>;

/// By this frame, the scenes here lie still.
constexpr int restFrame = 300;

Scene restingScene()
{
    return {.world = {.rest = true}};
}

/// The ring 1 on the ring 0, between walls that keep it there.
Scene stackInAShaft()
{
    Scene scene = restingScene();
    scene.canvas.width = 42;
    addRing(scene, {21.0, 180.0});
    addRing(scene, {21.0, 140.0});
    return scene;
}

Blob& addSlab(Scene& scene, Vec2 position)
{
    Blob& slab = addRing(scene, position);
    slab.kind = BlobKind::Stencil;
    slab.stencil.contours =
        SharedPolygons(Polygons{{{-40.0, -10.0}, {40.0, -10.0}, {40.0, 10.0}, {-40.0, 10.0}}});
    slab.stencil.solid = true;
    return slab;
}

void keyAfterRest(Scene& scene, const SettingAddress& setting, const KeyValue& from, const KeyValue& to)
{
    scene.tracks.push_back({setting, {{restFrame, from}, {restFrame + 30, to}}});
}

bool liesStill(const Pose& pose)
{
    return std::ranges::all_of(pose.blobs, [](const BlobPose& blob) { return blob.velocity == Vec2{}; });
}

/// Of the rings that both poses have.
double furthestApart(const Pose& a, const Pose& b)
{
    double furthest = 0.0;
    for (const BlobPose& one : ringsOf(a)) {
        for (const BlobPose& other : ringsOf(b))
            furthest = std::max(furthest, one.id == other.id ? distance(one.position, other.position) : 0.0);
    }
    return furthest;
}

} // namespace

class RestTest : public QObject {
    Q_OBJECT

private slots:
    void aRingThatIsLeftAloneDoesNotRoll()
    {
        Scene scene = restingScene();
        addRing(scene, {160.0, 180.0});
        Simulation simulation(checked(scene));
        const Pose settled = advance(simulation, restFrame);
        QVERIFY(liesStill(settled));
        QVERIFY(std::abs(settled.blobs[0].position.x - 160.0) < 0.05);
        QCOMPARE(advance(simulation, 1200).blobs[0].nodes, settled.blobs[0].nodes);
    }

    void pilesRestOnlyOnceTheyAreInBalance()
    {
        for (int seed = 1; seed <= 3; ++seed) {
            Scene scene = fallingRings(12, 3, seed);
            scene.world.rest = true;
            Simulation simulation(checked(scene));
            const Pose resting = advance(simulation, 600);
            QVERIFY(liesStill(resting));
            scene.world.rest = false;
            simulation.retune(checked(scene));
            QVERIFY(furthestApart(advance(simulation, 30), resting) < 0.5);
        }
    }

    void whatDisturbsAStackWakesIt_data()
    {
        QTest::addColumn<Disturbance>("disturb");
        const auto add = [](const char* name, const Disturbance& disturb) { QTest::newRow(name) << disturb; };
        add("a hand", [](Scene& scene) {
            dragTo(scene.takes.emplace_back(Take{1, restFrame, {{21.0, 150.0}}}), {21.0, 60.0}, 55);
        });
        add("a blob that is born and falls", [](Scene& scene) {
            addRing(scene, {21.0, 60.0}).life.first = restFrame;
        });
        add("the knife", [](Scene& scene) { scene.cuts = {{restFrame + 1, {0.0, 186.0}, {42.0, 186.0}}}; });
        add("a death", [](Scene& scene) { scene.blobs[0].life.last = restFrame; });
        add("a late merge", [](Scene& scene) {
            scene.world.merge = true;
            scene.world.mergeTime = restFrame / scene.fps + 0.2;
        });
        add("keyed gravity", [](Scene& scene) {
            keyAfterRest(scene, {.path = "world.gravity"}, Vec2{0.0, 600.0}, Vec2{0.0, 100.0});
        });
        add("keyed attraction",
            [](Scene& scene) { keyAfterRest(scene, {.path = "world.attraction"}, 0.0, -2000.0); });
        add("a keyed radius", [](Scene& scene) { keyAfterRest(scene, {0, "radius"}, 20.0, 14.0); });
        add("a keyed material", [](Scene& scene) { keyAfterRest(scene, {1, "stiffness"}, 2.5, 12.0); });
        add("a keyed position", [](Scene& scene) {
            keyAfterRest(scene, {1, "position"}, Vec2{21.0, 145.0}, Vec2{21.0, 60.0});
            scene.tracks[0].keys[0].frame = restFrame + 1;
        });
        add("liquid", [](Scene& scene) {
            addWater(scene, {}, {}).patches = {{.area = {{2.0, 20.0}, {40.0, 100.0}}, .frame = restFrame}};
        });
        add("a solid stencil that comes down", [](Scene& scene) {
            addSlab(scene, {21.0, 60.0});
            keyAfterRest(scene, {2, "position"}, Vec2{21.0, 60.0}, Vec2{21.0, 135.0});
        });
    }

    void whatDisturbsAStackWakesIt()
    {
        QFETCH(Disturbance, disturb);
        Scene scene = stackInAShaft();
        disturb(scene);
        Simulation simulation(checked(scene));
        const Pose before = advance(simulation, restFrame - 1);
        QVERIFY(liesStill(before));
        scene.world.rest = false;
        Simulation awake(checked(scene));
        advance(awake, restFrame - 1);

        double moved = 0.0;
        double apart = 0.0;
        for (int frame = 0; frame < 50; ++frame) {
            apart = std::max(apart, furthestApart(advance(simulation, 1), advance(awake, 1)));
            moved = std::max(moved, furthestApart(before, simulation.pose()));
        }
        QVERIFY2(moved > 1.0 && apart < 0.3 * moved, qPrintable(QString("%1 %2").arg(moved).arg(apart)));
    }

    void anEditOfTheMotionWakesAndOneOfTheLookDoesNot()
    {
        const std::array<Disturbance, 6> edits{
            [](Scene& scene) { scene.world.walls.bottom = false; },
            [](Scene& scene) {
                scene.world.obstacles = {{.from = {0.0, 192.0}, .to = {42.0, 200.0}}};
            },
            [](Scene& scene) {
                scene.world.gravity = {0.0, -600.0};
            },
            [](Scene& scene) { scene.world.heat = {.enabled = true, .lift = 4000.0, .time = 0.5}; },
            [](Scene& scene) { scene.blobs[0].radius = 12.0; },
            [](Scene& scene) { scene.blobs.erase(scene.blobs.begin()); }};
        for (const Disturbance& edit : edits) {
            Scene scene = stackInAShaft();
            Simulation simulation(checked(scene));
            const Pose before = advance(simulation, restFrame);
            scene.blobs[0].emission.weight = 100.0;
            scene.world.walls.crop = true;
            simulation.retune(checked(scene));
            QVERIFY(liesStill(advance(simulation, 5)));
            edit(scene);
            simulation.retune(checked(scene));
            QVERIFY(distance(advance(simulation, 40).blobs.back().position, before.blobs[1].position) > 3.0);
        }
    }

    void aRingFallsWhenTheStencilUnderItDies()
    {
        Scene scene = stackInAShaft();
        scene.blobs = {};
        addRing(scene, {21.0, 70.0});
        addSlab(scene, {21.0, 100.0}).life.last = restFrame;
        Simulation simulation(checked(scene));
        QVERIFY(liesStill(advance(simulation, restFrame)));
        QVERIFY(advance(simulation, 40).blobs[0].position.y > 150.0);
    }

    void slowMotionDoesNotFreeze_data()
    {
        QTest::addColumn<Disturbance>("arrange");
        const auto add = [](const char* name, const Disturbance& arrange) { QTest::newRow(name) << arrange; };
        add("a weightless drift", [](Scene& scene) {
            scene.world.gravity = {};
            scene.world.drag = 0.0;
            addRing(scene, {160.0, 100.0}, 20.0, {0.1, 0.0});
        });
        add("a fall through thick air", [](Scene& scene) {
            scene.world.gravity = {0.0, 5.0};
            scene.world.drag = 50.0;
            addRing(scene, {20.0, 100.0});
        });
        add("a roll down a slope of 4 degrees", [](Scene& scene) {
            scene.world.gravity = {42.0, 600.0};
            addRing(scene, {40.0, 180.0});
        });
        add("a ring that warms slowly", [](Scene& scene) {
            scene.world.heat = {.enabled = true, .time = 15.0};
            addRing(scene, {160.0, 180.0});
        });
    }

    void slowMotionDoesNotFreeze()
    {
        QFETCH(Disturbance, arrange);
        Scene scene = restingScene();
        arrange(scene);
        const Pose resting = poseAt(scene, 600);
        scene.world.rest = false;
        const Pose awake = poseAt(scene, 600);
        const double moved = furthestApart(poseAt(scene, 120), awake);
        QVERIFY2(moved > 0.5 && furthestApart(resting, awake) < 0.1 * moved,
                 qPrintable(QString("%1 %2").arg(moved).arg(furthestApart(resting, awake))));
    }

    void aSlowlyKeyedRingNeverRests()
    {
        Scene scene = restingScene();
        addRing(scene, {160.0, 180.0});
        scene.tracks = {{{0, "radius"}, {{0, 20.0}, {600, 20.5}}}};
        Simulation simulation(checked(scene));
        for (int frame = 1; frame <= 600; ++frame)
            QVERIFY(!liesStill(advance(simulation, 1)));
        QVERIFY(liesStill(advance(simulation, 60)));
    }

    void aThrowFromRestReplaysExactly()
    {
        Scene scene = stackInAShaft();
        Simulation live(checked(scene));
        advance(live, restFrame - 1);
        Take take{1, restFrame, {{21.0, 150.0}}};
        dragTo(take, {30.0, 100.0}, 10);
        for (const Vec2 at : take.path)
            live.step({.hand = LiveInput::Hand{1, at}});
        const Pose& thrown = advance(live, 400);
        scene.takes = {take};
        QCOMPARE(poseAt(scene, thrown.clock.frame), thrown);
    }

    void bodiesBounceHoweverSlowlyTheyMeet()
    {
        for (const double speed : {0.5, 4.0, 7.5}) {
            Scene scene = weightless();
            scene.world.slowBounces = true;
            addPoint(scene, MotionType::Body, {94.0 - speed, 100.0}, {speed, 0.0}).motion.ball.bounce = 1.0;
            addPoint(scene, MotionType::Body, {106.0 + speed, 100.0}, {-speed, 0.0}).motion.ball.bounce = 1.0;
            addPoint(scene, MotionType::Body, {6.0 + speed, 50.0}, {-speed, 0.0}).motion.ball.bounce = 0.5;
            const Pose pose = poseAt(scene, 120);
            QVERIFY(std::abs(pose.blobs[1].velocity.x - speed) < 1e-3);
            QVERIFY(std::abs(pose.blobs[2].velocity.x - speed / 2.0) < 1e-3);
            scene.world.slowBounces = false;
            QVERIFY(std::abs(poseAt(scene, 120).blobs[1].velocity.x) < 1e-3);
        }
    }

    void bouncyBodiesStillLieDown()
    {
        Scene scene = restingScene();
        scene.canvas.width = 60;
        scene.world.slowBounces = true;
        Random random(4);
        for (int i = 0; i < 12; ++i)
            addPoint(scene, MotionType::Body, {random.between(6.0, 54.0), 15.0 * i + 10.0})
                .motion.ball.bounce = 0.7;
        QVERIFY(liesStill(poseAt(scene, 900)));
    }

    void aStandingRingStartsAsItWillLie()
    {
        Scene scene{
            .world = {.startSettled = true, .obstacles = {{.from = {200.0, 120.0}, .to = {300.0, 140.0}}}}};
        addRing(scene, {50.0, 179.5});
        addRing(scene, {250.0, 100.0});
        addRing(scene, {130.0, 100.0});
        const Pose start = poseAt(scene, 0);
        const Pose later = poseAt(scene, 45);
        for (const int standing : {0, 1}) {
            QVERIFY(spanOf(start.blobs[standing]).y < 39.0);
            QVERIFY(distance(spanOf(start.blobs[standing]), spanOf(later.blobs[standing])) < 0.15);
            QVERIFY(distance(start.blobs[standing].position, later.blobs[standing].position) < 0.15);
        }
        QVERIFY(distance(start.blobs[2].position, {130.0, 100.0}) < 1e-9);
    }
};

METABLOBS_SUITE(RestTest)

} // namespace metablobs::test

#include "rest_test.moc"
