#include "core/clip/loop.h"
#include "physics/replay.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

/// From frame 0 to frame 60.
Track linearTrack(const SettingAddress& setting, double from, double to)
{
    return {setting, {{.value = from, .ease = {EaseType::Linear}}, {.frame = 60, .value = to}}};
}

} // namespace

class KeyedLoopTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyedLookEasesBackUnlessItComesRound()
    {
        Scene scene = weightless();
        addPoint(scene, MotionType::Orbit, {160.0, 100.0});
        scene.tracks = {linearTrack({.path = "look.threshold"}, 100.0, 160.0),
                        linearTrack({.path = "look.sun.azimuth"}, 0.0, 360.0)};
        const PoseReader read = readLooped(scene, replay(checked(scene)), {{0, 59}, LoopMode::Closed});
        const auto valueAt = [&](int frame, int track) {
            return std::get<double>(read(frame % 60).look[track].value);
        };
        for (int frame = 0; frame < 60; ++frame) {
            QVERIFY(std::abs(valueAt(frame + 1, 0) - valueAt(frame, 0)) < 6.0);
            QVERIFY(std::abs(valueAt(frame, 1) - 6.0 * frame) < 1e-9);
        }
        QCOMPARE(valueAt(45, 0), 145.0);
    }

    void keysThatComeRoundAreLeftAsTheyAre()
    {
        Scene scene = weightless();
        addPoint(scene, MotionType::Still, {160.0, 100.0}).emission.stretch = 2.0;
        scene.tracks = {linearTrack({0, "angle"}, 0.0, 360.0)};
        const PoseReader open = replay(checked(scene))();
        const PoseReader read = readLooped(scene, replay(checked(scene)), {{0, 59}, LoopMode::Closed});
        for (int frame = 0; frame < 60; ++frame)
            QVERIFY(read(frame).blobs == open(frame).blobs);
    }

    void aKeyedSizeAndAShortLifeCloseWithoutAJump()
    {
        Scene scene = weightless();
        addRing(scene, {100.0, 100.0}, 20.0, {20.0, 0.0});
        addPoint(scene, MotionType::Orbit, {220.0, 60.0}).life = {.first = 10, .grow = 10};
        scene.tracks = {linearTrack({0, "radius"}, 20.0, 30.0)};
        const PoseReader read = readLooped(scene, replay(checked(scene)), {{0, 59}, LoopMode::Closed});
        const auto sizeAt = [&](int frame) {
            double size = 0.0;
            for (const BlobPose& blob : read(frame % 60).blobs)
                size += blob.radius * blob.emission.weight / 255.0;
            return size;
        };
        for (int frame = 0; frame < 60; ++frame) {
            QVERIFY(std::abs(sizeAt(frame + 1) - sizeAt(frame)) < 6.0);
            QVERIFY(std::ranges::all_of(read(frame).blobs,
                                        [](const BlobPose& blob) { return blob.emission.weight == 255.0; }));
        }
    }
};

METABLOBS_SUITE(KeyedLoopTest)

} // namespace metablobs::test

#include "keyed_loop_test.moc"
