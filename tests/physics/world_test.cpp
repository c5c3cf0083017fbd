#include "core/base/limits.h"
#include "core/io/preset/preset_files.h"
#include "tests/physics/faults.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void customWallsTakeBlobsIn()
    {
        Scene scene;
        scene.world.walls = {.custom = true, .from = {100.0, 20.0}, .to = {200.0, 120.0}};
        addRing(scene, {10.0, 190.0});
        addRing(scene, {-9000.0, 9000.0});
        const Pose pose = poseAt(scene, 240);
        QVERIFY(!findFaults(scene, pose).any());
        QVERIFY(std::abs(pose.blobs[0].position.y - 102.0) < 4.0);
    }

    void blobsLeaveByAnOpenSideForGood()
    {
        Scene scene{.fps = 1.0};
        scene.world.walls.bottom = false;
        scene.world.gravity = {0.0, 20'000.0};
        addRing(scene, {160.0, 100.0});
        addPoint(scene, MotionType::Body, {60.0, 100.0});
        addPoint(scene, MotionType::Bounce, {60.0, 100.0}, {300.0, limits::speed});
        for (const BlobPose& blob : poseAt(scene, 30).blobs)
            QVERIFY(blob.position.y > 0.99 * limits::coordinate && blob.position.y <= limits::coordinate);
    }

    void nothingJumpsAThinLine()
    {
        for (const MotionType motion : {MotionType::Still, MotionType::Bounce, MotionType::Body}) {
            Scene scene = weightless();
            scene.world.obstacles = {{ObstacleType::Line, {150.0, -20.0}, {170.0, 220.0}, 1.0}};
            if (motion == MotionType::Still)
                addRing(scene, {50.0, 100.0}, 6.0, {6000.0, 0.0});
            else
                addPoint(scene, motion, {50.0, 100.0}, {6000.0, 0.0});
            Simulation simulation(checked(scene));
            for (int frame = 0; frame < 60; ++frame) {
                const Vec2 at = advance(simulation, 1).blobs[0].position;
                QVERIFY(cross({20.0, 240.0}, at - Vec2{150.0, -20.0}) > 0.0);
            }
        }
    }

    void ringFreesItselfFromAnObstacle()
    {
        const std::array<Obstacle, 3> obstacles{{{ObstacleType::Box, {100.0, 120.0}, {220.0, 200.0}},
                                                 {ObstacleType::Disc, {160.0, 180.0}, {162.0, 180.0}},
                                                 {ObstacleType::Line, {160.0, 100.0}, {160.0, 200.0}}}};
        for (const Obstacle& obstacle : obstacles) {
            Scene scene;
            scene.world.obstacles = {obstacle};
            addRing(scene, {160.0, 180.0});
            QVERIFY(findFaults(scene, poseAt(scene, 0)).trapped);
            QVERIFY(!findFaults(scene, poseAt(scene, 90)).any());
        }
    }

    void visibleObstaclesAreScenery()
    {
        Scene scene;
        scene.world.obstacles = {{ObstacleType::Box, {140.0, 40.0}, {100.0, 20.0}},
                                 {.visible = false},
                                 {ObstacleType::Disc, {60.0, 60.0}, {60.0, 70.0}}};
        const Pose pose = poseAt(scene, 1);
        QCOMPARE(pose.blobs.size(), 2U);
        QVERIFY(pose.blobs[0].scenery && !findBlob(pose, pose.blobs[0].id));
        QVERIFY(distance(spanOf(pose.blobs[0]), {40.0, 20.0}) < 0.01);
        QVERIFY(std::abs(fullness(pose.blobs[1]) - 1.0) < 0.01);
    }

    void pinHolds()
    {
        Scene scene;
        addRing(scene, {160.0, 100.0}).pinned = true;
        addRing(scene, {150.0, 30.0}, 25.0, {0.0, 800.0});
        dragTo(scene.takes.emplace_back(Take{0, 30, {{175.0, 100.0}}}), {300.0, 20.0}, 20);
        Simulation simulation(checked(scene));
        for (int frame = 0; frame < 90; ++frame)
            QVERIFY(distance(advance(simulation, 1).blobs[0].position, {160.0, 100.0}) < 5.0);
        QVERIFY(distance(simulation.pose().blobs[0].position, {160.0, 100.0}) < 0.1);
    }

    void attractionFallsOffWithDistance()
    {
        Scene scene = weightless(1000, 200);
        scene.world.attraction = 100.0;
        addRing(scene, {300.0, 100.0});
        addRing(scene, {700.0, 100.0});
        const Pose pose = poseAt(scene, 30);
        QVERIFY(distance(pose.blobs[0].velocity, {5.0, 0.0}) < 0.1);
        QVERIFY(distance(pose.blobs[1].velocity, {-5.0, 0.0}) < 0.1);
    }

    void ridersFollowASquash()
    {
        Scene scene = weightless();
        addRing(scene, {40.0, 100.0}, 20.0, {-500.0, 0.0});
        addPoint(scene, MotionType::Ride, {32.0, 100.0});
        addPoint(scene, MotionType::Ride, {48.0, 100.0});
        Simulation simulation(checked(scene));
        double closest = 16.0;
        for (int frame = 0; frame < 20; ++frame) {
            const Pose& pose = advance(simulation, 1);
            closest = std::min(closest, distance(pose.blobs[1].position, pose.blobs[2].position));
            QVERIFY(
                distance(lerp(pose.blobs[1].position, pose.blobs[2].position, 0.5), pose.blobs[0].position)
                < 1.5);
        }
        QVERIFY(closest < 13.5);
    }

    void heatCarriesABlobUpAndDown()
    {
        Scene scene;
        scene.world.heat = {.enabled = true, .time = 1.0};
        scene.world.drag = 3.0;
        addRing(scene, {160.0, 180.0});
        Simulation simulation(checked(scene));
        int trips = 0;
        for (int frame = 0; frame < 900; ++frame) {
            const double y = advance(simulation, 1).blobs[0].position.y;
            trips += (trips % 2 == 0 ? y < 40.0 : y > 160.0) ? 1 : 0;
        }
        QVERIFY(trips >= 6);
    }

    void convectionKeepsGoing()
    {
        const Scene scene = loadPreset("convection");
        Simulation simulation(checked(scene));
        advance(simulation, static_cast<int>(45.0 * scene.fps));
        const std::vector<BlobPose> rings = ringsOf(simulation.pose());
        QVERIFY(rings.size() >= 3);
        QVERIFY(std::ranges::any_of(rings, [](const BlobPose& ring) { return ring.id > limits::blobId; }));
        QVERIFY(std::ranges::any_of(rings, [](const BlobPose& ring) { return length(ring.velocity) > 3.0; }));
    }

    void crowdsOnOneSpotStayFinite()
    {
        Scene rings;
        Scene balls;
        rings.world.merge = rings.world.split = true;
        rings.world.attraction = balls.world.attraction = 100.0;
        for (int i = 0; i < limits::rings; ++i)
            addRing(rings, {160.0, 100.0});
        for (int i = 0; i < limits::points; ++i)
            addPoint(balls, MotionType::Body, {160.0, 100.0});
        for (const Scene* scene : {&rings, &balls}) {
            for (const BlobPose& blob : poseAt(*scene, 3).blobs)
                QVERIFY(distance(blob.position, {160.0, 100.0}) < 190.0);
        }
    }

    void giantsOnATinyCanvasStayFinite()
    {
        Scene scene{.canvas = {1, 1}};
        scene.world.merge = true;
        scene.world.obstacles = {{ObstacleType::Line, {}, {}},
                                 {ObstacleType::Box, {}, {}},
                                 {ObstacleType::Disc, {}, {limits::coordinate, 0.0}}};
        for (const double radius : {smallestRingRadius, 20.0, largestRadius, largestRadius}) {
            addRing(scene, {}, radius, {limits::speed, -limits::speed});
            addPoint(scene, MotionType::Body, {limits::coordinate, 0.0}).radius = radius;
        }
        scene.cuts = {{5, {-9000.0, 0.0}, {9000.0, 1.0}}, {6, {0.0, -9000.0}, {1.0, 9000.0}}};
        QVERIFY(!findFaults(scene, poseAt(scene, 60)).notFinite);
    }
};

METABLOBS_SUITE(WorldTest)
#include "world_test.moc"
