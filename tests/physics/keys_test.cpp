#include "physics/playback/bake.h"
#include "physics/replay.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

namespace metablobs::test {
namespace {

Track wayOf(BlobId blob, Key from, Key to)
{
    from.ease = {EaseType::Linear};
    return {{blob, "position"}, {std::move(from), std::move(to)}};
}

Scene restlessScene(std::mt19937& random)
{
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
    const auto place = [&] { return Vec2{between(0, 320), between(0, 200)}; };
    Scene scene;
    scene.world.merge = scene.world.split = upTo(1) == 0;
    for (BlobId id = 0; id < 8; ++id) {
        Blob& blob =
            id < 4 ? addRing(scene, place()) : addPoint(scene, static_cast<MotionType>(upTo(5)), place());
        blob.life = {.first = upTo(30), .last = 40 + upTo(90), .grow = upTo(20), .shrink = upTo(20)};
        const Ease ease{static_cast<EaseType>(upTo(7))};
        scene.tracks.push_back({{id, "position"}, {{upTo(30), place(), ease}, {31 + upTo(60), place()}}});
        scene.tracks.push_back(
            {{id, "radius"}, {{upTo(30), between(2, 60), ease}, {31 + upTo(60), between(2, 60)}}});
        if (id < 4)
            scene.tracks.push_back(
                {{id, "shape.stretch"}, {{0, between(0.25, 4), ease}, {60, between(0.25, 4)}}});
    }
    return scene;
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void pointFollowsItsKeysExactly_data()
    {
        QTest::addColumn<int>("motion");
        for (const MotionType type :
             {MotionType::Still, MotionType::Bounce, MotionType::Body, MotionType::Orbit})
            QTest::addRow("%d", static_cast<int>(type)) << static_cast<int>(type);
    }

    void pointFollowsItsKeysExactly()
    {
        QFETCH(int, motion);
        Scene scene;
        addPoint(scene, static_cast<MotionType>(motion), {5, 5}, {30, 0});
        scene.tracks = {wayOf(0, {10, Vec2{60, 100}}, {50, Vec2{260, 60}})};
        Simulation simulation(checked(scene));
        QCOMPARE(simulation.pose().blobs[0].position, (Vec2{60, 100}));
        advance(simulation, 9);
        for (int frame = 10; frame <= 50; ++frame)
            QVERIFY(
                distance(advance(simulation, 1).blobs[0].position, {60.0 + 5 * (frame - 10), 110.0 - frame})
                < 1e-9);
        const Vec2 after = advance(simulation, 5).blobs[0].position;
        QCOMPARE((after == Vec2{260, 60}), motion == static_cast<int>(MotionType::Still));
    }

    void ringIsPulledAlongWobblesAndFliesOn()
    {
        Scene scene = weightless(800, 200);
        addRing(scene, {60, 100});
        scene.tracks = {wayOf(0, {0, Vec2{60, 100}}, {40, Vec2{260, 100}})};
        Simulation simulation(checked(scene));
        double widest = 0.0;
        for (int frame = 1; frame <= 40; ++frame) {
            const BlobPose& ring = advance(simulation, 1).blobs[0];
            QVERIFY(distance(ring.position, {60.0 + 5 * frame, 100}) < 4.0);
            widest = std::max(widest, spanOf(ring).x / spanOf(ring).y);
        }
        QVERIFY2(widest > 1.1, qPrintable(QString::number(widest)));
        QVERIFY(distance(advance(simulation, 30).blobs[0].velocity, {300, 0}) < 5.0);
    }

    void ringFallsFreelyAfterAKeyThatLetsGo()
    {
        Scene scene;
        addRing(scene, {100, 40});
        scene.tracks = {wayOf(0, {0, Vec2{100, 40}}, {100, Vec2{100, 40}})};
        QVERIFY(poseAt(scene, 90).blobs[0].position.y < 42.0);
        scene.tracks[0].keys[0].letsGo = true;
        QVERIFY(poseAt(scene, 90).blobs[0].position.y > 150.0);
    }

    void keyedRadiusResizesARingAndCarriesItsRider()
    {
        Scene scene = weightless();
        addRing(scene, {160, 100}, 20.0);
        addPoint(scene, MotionType::Ride, {170, 100});
        scene.tracks = {{{0, "radius"}, {{0, 20.0}, {30, 50.0}}}};
        const Pose pose = poseAt(scene, 30);
        QCOMPARE(pose.blobs[0].radius, 50.0);
        QVERIFY(std::abs(spanOf(pose.blobs[0]).x - 100.0) < 1.0);
        QVERIFY(distance(pose.blobs[1].position, {185, 100}) < 0.5);
    }

    void keyedStretchSquashesARing()
    {
        Scene scene = weightless();
        addRing(scene, {160, 100});
        scene.tracks = {{{0, "shape.stretch"}, {{0, 1.0}, {10, 3.0}}}};
        const Vec2 span = spanOf(poseAt(scene, 240).blobs[0]);
        QVERIFY(std::abs(span.x / span.y - 3.0) < 0.2);
    }

    void keyedGravityPulls()
    {
        Scene scene = weightless(320, 4000);
        addPoint(scene, MotionType::Body, {160, 100});
        scene.tracks = {{{.path = "world.gravity.y"}, {{0, 0.0, {EaseType::Hold}}, {31, 600.0}}}};
        QCOMPARE(poseAt(scene, 30).blobs[0].velocity.y, 0.0);
        QVERIFY(std::abs(poseAt(scene, 90).blobs[0].velocity.y - 600.0) < 0.1);
    }

    void blobsExistOnlyDuringTheirLivesAndRidersGoWithThem()
    {
        Scene scene = weightless();
        addRing(scene, {160, 100}).life = {.first = 10, .last = 40, .grow = 8, .shrink = 8};
        addPoint(scene, MotionType::Ride, {170, 100});
        Simulation simulation(checked(scene));
        std::vector<double> widths;
        for (int frame = 0; frame < 50; ++frame, simulation.step()) {
            const Pose& pose = simulation.pose();
            QCOMPARE(pose.blobs.size(), frame >= 10 && frame <= 40 ? 2U : 0U);
            if (pose.blobs.empty())
                continue;
            widths.push_back(spanOf(pose.blobs[0]).x);
            QVERIFY(std::abs(pose.blobs[1].radius / scene.blobs[1].radius - widths.back() / 40.0) < 0.02);
            QVERIFY(std::abs(pose.blobs[0].emission.reach / 14.0 - widths.back() / 40.0) < 0.02);
        }
        QVERIFY(widths.front() < 10.0 && widths.back() < 10.0);
        QVERIFY(std::abs(widths[15] - 40.0) < 0.5);
    }

    void mergedRingLivesUntilItsLastPartDies()
    {
        Scene scene = weightless();
        scene.world.merge = true;
        scene.world.mergeTime = 0.0;
        addRing(scene, {130, 100}, 20.0, {100, 0}).life.last = 60;
        addRing(scene, {190, 100}, 20.0, {-100, 0}).life.last = 90;
        QCOMPARE(ringsOf(poseAt(scene, 50)).size(), 1U);
        QCOMPARE(ringsOf(poseAt(scene, 90)).size(), 1U);
        QVERIFY(poseAt(scene, 91).blobs.empty());
    }

    void keysOnTheLookNeedNoNewBake()
    {
        Scene scene;
        addRing(scene, {100, 50}).life.grow = 30;
        Scene keyed = scene;
        keyed.tracks = {{{0, "weight"}, {{0, 100.0}, {40, 300.0}}},
                        {{.path = "look.threshold"}, {{0, 90.0}, {40, 160.0}}}};
        QVERIFY(movesAlike(scene, keyed));
        Bake bake(checked(scene));
        bake.at(40);
        bake.revise(checked(keyed));
        QVERIFY(bake.at(20) == poseAt(keyed, 20));
        QCOMPARE(bake.at(20).blobs[0].emission.weight, 200.0);

        keyed.tracks[0].setting.path = "radius";
        QVERIFY(!movesAlike(scene, keyed));
    }

    void randomKeysAndLivesLeaveRingsSound()
    {
        for (int seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            const Scene scene = restlessScene(random);
            Simulation simulation(checked(scene));
            for (int frame = 0; frame < 130; ++frame) {
                if (frame % 37 == 36)
                    simulation.retune(checked(frame % 2 == 0 ? restlessScene(random) : scene));
                for (const BlobPose& blob : advance(simulation, 1).blobs)
                    QVERIFY2(length(blob.position) < 1000.0 && blob.radius > 0.0,
                             qPrintable(QString::number(seed)));
            }
            QVERIFY(poseAt(scene, 70) == replay(checked(scene))()(70));
        }
    }

    void restingRingSquashesAndShrinksOntoTheFloor()
    {
        Scene scene;
        addRing(scene, {160, 180}).life = {.last = 80, .shrink = 10};
        scene.tracks = {{{0, "shape.stretch"}, {{40, 1.0}, {45, 3.0}}}};
        Simulation simulation(checked(scene));
        advance(simulation, 39);
        for (int frame = 40; frame <= 80; ++frame)
            QVERIFY2(std::ranges::max(advance(simulation, 1).blobs[0].nodes, {}, &Vec2::y).y > 198.0,
                     qPrintable(QString::number(frame)));
    }
};

METABLOBS_SUITE(KeysTest)

} // namespace metablobs::test

#include "keys_test.moc"
