#include "core/clip/loop.h"
#include "physics/playback/player.h"
#include "physics/replay.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

Scene twoClips()
{
    Scene scene;
    addRing(scene, {100.0, 60.0}, 20.0, {90.0, 0.0});
    addPoint(scene, MotionType::Orbit, {160.0, 100.0});
    addPoint(scene, MotionType::Homing, {60.0, 100.0});
    scene.timeline.ranges = {{"idle", {0, 39}}, {"hop", {40, 79}, LoopMode::Once, true}};
    return scene;
}

} // namespace

class FreshStartTest : public QObject {
    Q_OBJECT

private slots:
    void theMotionIsTheScenesStartAgainWhileFramesCountOn()
    {
        const PoseReader read = replay(checked(twoClips()))();
        const PoseReader first = replay(checked(twoClips()))();
        for (int frame = 0; frame < 30; ++frame) {
            QCOMPARE(read(40 + frame).clock.frame, 40 + frame);
            QVERIFY(read(40 + frame).blobs == first(frame).blobs);
        }
    }

    void aTakePlaysAtItsOwnFramesAndEndsWithItsClip()
    {
        Scene scene = twoClips();
        Scene alone = scene;
        scene.takes = {{.start = 30, .path = {{100.0, 60.0}}}, {.start = 45, .path = {{100.0, 60.0}}}};
        for (Take& take : scene.takes)
            dragTo(take, {200.0, 30.0}, 20);
        alone.takes = {scene.takes.back()};
        alone.takes.front().start = 5;
        Simulation stepped(checked(scene));
        QVERIFY(advance(stepped, 70).blobs == poseAt(alone, 30).blobs);
        QVERIFY(replay(checked(scene))()(70) == stepped.pose());
    }

    void closingAClipReadsNoFrameOfAnother()
    {
        Scene scene = twoClips();
        scene.timeline.ranges.push_back({"after", {80, 119}});
        for (const FrameRange frames : {FrameRange{0, 39}, FrameRange{40, 79}}) {
            const Clip watched = [&]() -> PoseReader {
                return [frames, read = replay(checked(scene))()](int frame) -> const Pose& {
                    [&] { QVERIFY(frames.contains(frame)); }();
                    return read(frame);
                };
            };
            const PoseReader read = readLooped(scene, watched, {frames, LoopMode::Closed});
            for (int frame = frames.first; frame <= frames.last; ++frame)
                QCOMPARE(read(frame).clock.frame, frame);
        }
    }

    void theTimelineBakesAgainButFreePlayRunsThrough()
    {
        Scene unbroken = twoClips();
        unbroken.timeline.ranges.back().fresh = false;
        QVERIFY(!movesAlike(unbroken, twoClips()));
        Player player(checked(twoClips()));
        for (int frame = 0; frame < 50; ++frame)
            player.advance({});
        QVERIFY(player.pose() == poseAt(unbroken, 50));
    }

    void aRangeThatPlaysOnceRestsOnItsLastFrame()
    {
        Player player(checked(twoClips()));
        player.setPlayedRange("hop");
        player.seek(79);
        while (player.hasChores())
            player.doChore();
        int shown = 0;
        for (; player.playhead() == 79; ++shown)
            player.advance({});
        QCOMPARE(shown, 30);
        QCOMPARE(player.playhead(), 40);
    }
};

METABLOBS_SUITE(FreshStartTest)

} // namespace metablobs::test

#include "fresh_start_test.moc"
