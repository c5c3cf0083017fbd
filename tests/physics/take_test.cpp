#include "core/base/error.h"
#include "core/base/random.h"
#include "physics/bodies/grip.h"
#include "physics/replay.h"
#include "tests/physics/feel.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

#include <future>

using namespace metablobs;
using namespace metablobs::test;

namespace {

Scene busyScene()
{
    Scene scene = fallingRings(6, 2);
    scene.canvas = {200, 120};
    scene.world.merge = true;
    scene.world.mergeRadius = 24.0;
    addPoint(scene, MotionType::Bounce, {150.0, 30.0}, {40.0, 25.0});
    addPoint(scene, MotionType::Body, {170.0, 30.0});
    addPoint(scene, MotionType::Homing, {100.0, 30.0});
    addPoint(scene, MotionType::Ride, {22.0, 18.0});
    dragTo(scene.takes.emplace_back(Take{1, 0, {{60.0, 20.0}}}), {150.0, 60.0}, 25);
    return scene;
}

/// Plays the scene under a restless pointer and knife, adds them to it as takes and cuts, and gives the
/// poses.
std::vector<Pose> recordAtRandom(Scene& scene, int seed, int frames)
{
    Random random(seed);
    Simulation simulation(checked(scene));
    std::vector<Pose> poses{simulation.pose()};
    LiveInput input;
    for (int frame = 1; frame <= frames; ++frame) {
        const BlobPose& picked =
            poses.back().blobs[random.below(static_cast<int>(poses.back().blobs.size()))];
        const int roll = random.below(12);
        if (roll == 0) {
            input.hand.reset();
        } else if (roll == 1 && (!input.hand || input.hand->blob != picked.id)) {
            input.hand = {picked.id, picked.position};
            scene.takes.push_back({picked.id, frame, {picked.position}});
        } else if (input.hand) {
            input.hand->at += {random.between(-9.0, 9.0), random.between(-9.0, 7.0)};
            scene.takes.back().path.push_back(input.hand->at);
        }
        input.cuts.clear();
        if (frame % 25 == 0) {
            input.cuts.push_back(
                {frame, {0.0, random.between(80.0, 120.0)}, {200.0, random.between(80.0, 120.0)}});
            scene.cuts.push_back(input.cuts.back());
        }
        simulation.step(input);
        poses.push_back(simulation.pose());
    }
    return poses;
}

double speedAfter(std::initializer_list<double> places)
{
    std::vector<Vec2> trail;
    for (const double x : places)
        trail.push_back({x, 0.0});
    return releaseVelocity(trail, 60.0).x;
}

} // namespace

class TakeTest : public QObject {
    Q_OBJECT

private slots:
    void recordingReplaysBitForBit()
    {
        for (int seed = 1; seed <= 4; ++seed) {
            Scene scene = busyScene();
            scene.fps = seed == 1 ? 144.0 : 60.0;
            const std::vector<Pose> live = recordAtRandom(scene, seed, 150);
            QVERIFY(scene.takes.size() > 3);
            const PoseReader read = replay(checked(scene))();
            for (const Pose& pose : live)
                QVERIFY(read(pose.clock.frame) == pose);
            QVERIFY(read(40) == live[40]);
        }
    }

    void threadsDoNotDisturbEachOther()
    {
        const Scene scene = busyScene();
        const auto run = [&scene] { return poseAt(scene, 90); };
        auto first = std::async(std::launch::async, run);
        auto second = std::async(std::launch::async, run);
        const Pose own = run();
        QVERIFY(first.get() == own && second.get() == own);
    }

    void replayStopsWhenAsked()
    {
        const std::stop_source source;
        const PoseReader read = replay(checked(busyScene()), source.get_token())();
        QCOMPARE(read(3).clock.frame, 3);
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, read(1'000'000));
    }

    void throwLeavesAtThePointersSpeed()
    {
        for (const double speed : {500.0, 2000.0, 6000.0}) {
            for (const double ratio :
                 {throwRatio(speed, 0.1), throwRatio(speed, 0.3), throwRatio(speed, 0.1, 30.0, 6.0),
                  throwRatio(speed, 0.1, 240.0, 120.0)})
                QVERIFY(ratio > 0.95 && ratio < 1.05);
        }
    }

    void unevenMouseStillThrows()
    {
        QCOMPARE(speedAfter({0, 10, 20, 30, 30}), 600.0);
        QCOMPARE(speedAfter({0, 10, 20, 20, 40}), 600.0);
        QCOMPARE(speedAfter({0, 10, 10, 30, 40}), 600.0);
        QCOMPARE(speedAfter({0, 10, 20, 20, 30}), 600.0);
        QCOMPARE(speedAfter({0, 0, 0, 0, 10}), 600.0);
        QCOMPARE(speedAfter({0, 10, 20, 30, 30, 30}), 0.0);
    }

    void pointerThatStoppedDropsTheBlob()
    {
        Scene scene = weightless(2000, 200);
        Take take{0, 0, {addRing(scene, {100.0, 100.0}).position}};
        dragTo(take, {500.0, 100.0}, 20);
        dragTo(take, {500.0, 100.0}, 12);
        scene.takes = {take};
        QVERIFY(distance(poseAt(scene, 90).blobs[0].position, {500.0, 100.0}) < 3.0);
    }

    void blobThatHasMovedIsDrawnToTheHand()
    {
        Scene scene;
        addRing(scene, {40.0, 180.0});
        scene.takes = {{0, 5, std::vector<Vec2>(90, {250.0, 60.0})}};
        QVERIFY(distance(poseAt(scene, 90).blobs[0].position, {250.0, 60.0}) < 50.0);
    }

    void pointsAreThrownToo()
    {
        for (const MotionType motion : {MotionType::Still, MotionType::Bounce, MotionType::Body}) {
            Scene scene = weightless();
            dragTo(scene.takes.emplace_back(Take{0, 0, {addPoint(scene, motion, {50.0, 100.0}).position}}),
                   {150.0, 100.0}, 20);
            const double expected = motion == MotionType::Still ? 150.0 : 200.0;
            QVERIFY(distance(poseAt(scene, 30).blobs[0].position, {expected, 100.0}) < 2.0);
        }
    }

    void takeOfAMissingBlobDoesNothing()
    {
        Scene scene = busyScene();
        const Pose expected = poseAt(scene, 20);
        scene.takes.push_back({5'000'000, 2, {{0.0, 0.0}, {90.0, 90.0}}});
        QVERIFY(poseAt(scene, 20) == expected);
    }
};

METABLOBS_SUITE(TakeTest)
#include "take_test.moc"
