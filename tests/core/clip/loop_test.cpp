#include "core/base/random.h"
#include "core/clip/loop.h"
#include "tests/core/clip/scripted.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

/// The farthest that a centre moves from each pose to the next; the last is the seam.
std::vector<double> centreSteps(const std::vector<Pose>& poses)
{
    std::vector<double> steps(poses.size());
    for (std::size_t i = 0; i < poses.size(); ++i) {
        for (const BlobPose& blob : poses[i].blobs)
            steps[i] =
                std::max(steps[i],
                         distance(blob.position, findBlob(poses[(i + 1) % poses.size()], blob.id)->position));
    }
    return steps;
}

/// Drifting, falling and swinging at once.
Script randomMotion(Random& random)
{
    struct Path {
        Vec2 speed;
        Vec2 swing;
        double fall = 0.0;
        double rate = 0.0;
    };
    const auto anyVector = [&](double most) {
        return Vec2{random.between(-most, most), random.between(-most, most)};
    };
    std::vector<Path> paths(1 + random.below(4));
    for (Path& path : paths)
        path = {anyVector(3.0), anyVector(40.0) * random.below(2), random.between(0.0, 0.1) * random.below(2),
                random.between(0.02, 0.5)};
    return [paths](int frame) {
        std::vector<BlobPose> blobs;
        blobs.reserve(paths.size());
        for (const Path& path : paths)
            blobs.push_back(pointAt(static_cast<BlobId>(blobs.size()),
                                    path.speed * frame + path.swing * std::sin(path.rate * frame)
                                        + Vec2{0.0, path.fall * frame * frame}));
        return blobs;
    };
}

Scene handledThroughout()
{
    return {.takes = {{.path = std::vector<Vec2>(1000)}}};
}

} // namespace

class LoopTest : public QObject {
    Q_OBJECT

private slots:
    void anyMotionClosesWithinTheBounds()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Script script = randomMotion(random);
            const int first = random.below(50);
            const Passage open{.frames = {first, first + 24 + random.below(120)},
                               .every = 1 + random.below(5)};
            const Passage closed{open.frames, LoopMode::Closed, open.every};
            std::vector<double> natural = centreSteps(playOnce(script, open));
            std::vector<double> looped =
                centreSteps(playOnce(script, closed, seed % 2 ? handledThroughout() : Scene{}));
            QCOMPARE(looped.size(), natural.size());

            const QByteArray which = "seed " + QByteArray::number(seed);
            QVERIFY2(std::ranges::min(looped) > 0.0, which);
            const double seam = looped.back();
            natural.pop_back();
            looped.pop_back();
            QVERIFY2(seam <= std::ranges::max(looped) + 1e-9, which);
            QVERIFY2(std::ranges::max(looped) <= 1.5 * std::ranges::max(natural), which);
        }
    }

    void motionThatRepeatsIsLeftAlone()
    {
        const Script orbit = [](int frame) {
            return std::vector{pointAt(0, rotated({50.0, 0.0}, frame * M_PI / 20.0))};
        };
        const std::vector<Pose> poses = playOnce(orbit, {{0, 39}, LoopMode::Closed});
        for (int frame = 0; frame < 40; ++frame) {
            QVERIFY(distance(poses[frame].blobs[0].position, orbit(frame)[0].position) < 1e-9);
            QVERIFY(poses[frame].clock == (Clock{frame, FrameRange{0, 39}}));
        }
    }

    void theNextThrowStaysOutOfTheLoop()
    {
        const Script swayThenLeave = [](int frame) {
            return std::vector{pointAt(0, {10.0 * std::sin(frame * 0.3), std::max(0, frame - 60) * 1.0})};
        };
        const Scene scene{.takes = {{.start = 60, .path = std::vector<Vec2>(30)}}};
        for (const Pose& pose : playOnce(swayThenLeave, {{0, 59}, LoopMode::Closed}, scene))
            QCOMPARE(pose.blobs[0].position.y, 0.0);
    }

    void aRollingRingKeepsItsSizeAndItsRider()
    {
        const Script rolling = [](int frame) {
            const Vec2 centre{frame * 2.0, 0.0};
            return std::vector{ringAt(centre, 20.0, 16, frame * 0.15),
                               pointAt(1, centre + rotated({10.0, 0.0}, frame * 0.15))};
        };
        Scene scene = handledThroughout();
        scene.blobs = {{.id = 0}, {.id = 1, .kind = BlobKind::Point, .motion = {.type = MotionType::Ride}}};
        const std::vector<Pose> poses = playOnce(rolling, {{0, 89}, LoopMode::Closed}, scene);
        for (std::size_t i = 0; i < poses.size(); ++i) {
            const BlobPose& ring = poses[i].blobs[0];
            QVERIFY(std::abs(distance(ring.nodes[0], ring.position) - 20.0) < 1e-6);
            QVERIFY(distance(poses[i].blobs[1].position, lerp(ring.position, ring.nodes[0], 0.5)) < 1e-6);
            QVERIFY(distance(ring.nodes[0], poses[(i + 1) % poses.size()].blobs[0].nodes[0]) < 1.5 * 5.0);
        }
    }

    void framesAreTheSameInAnyOrder()
    {
        Random random(5);
        const Script script = randomMotion(random);
        for (const LoopMode mode : {LoopMode::Closed, LoopMode::PingPong}) {
            const Passage passage{{10, 409}, mode};
            const std::vector<Pose> poses = playOnce(script, passage);
            const PoseReader read = readLooped({}, clipOf(script), passage);
            for (int i = 0; i < 100; ++i) {
                const int step = random.below(passage.count());
                QVERIFY(read(passage.frameAt(step)) == poses[step]);
            }
        }
    }

    void pingPongDoublesNeitherEnd()
    {
        const Script counting = [](int frame) { return std::vector{pointAt(0, {1.0 * frame, 0.0})}; };
        const Passage passage{{10, 17}, LoopMode::PingPong, 2};
        QList<double> places;
        for (const Pose& pose : playOnce(counting, passage)) {
            places << pose.blobs[0].position.x;
            QCOMPARE(passage.sourceOf(pose.clock.frame), places.back());
        }
        QCOMPARE(places, (QList<double>{10, 12, 14, 16, 14, 12}));
    }

    void theShortestRangesClose()
    {
        Random random(1);
        const Script script = randomMotion(random);
        for (int last = 0; last < 4; ++last) {
            const std::vector<Pose> poses = playOnce(script, {{0, last}, LoopMode::Closed});
            QCOMPARE(std::ssize(poses), last + 1);
            QVERIFY(last == 0 || std::ranges::min(centreSteps(poses)) > 0.0);
        }
    }

    void theBestLoopPointsAreOnePeriodApart()
    {
        const Script orbit = [](int frame) {
            return std::vector{pointAt(0, rotated({50.0, 0.0}, frame * 2.0 * M_PI / 47.0))};
        };
        QCOMPARE(findLoopPoints(clipOf(orbit), {20, 75}, 1000).count(), 47);
        QVERIFY(findLoopPoints(clipOf(orbit), {20, 59}, 60).last < 60);
    }

    void loopPointsCanKeepTheLength()
    {
        const Script restless = [](int frame) { // it repeats only from frame 45 on
            return std::vector{
                pointAt(0, rotated({50.0 + std::max(0, 45 - frame), 0.0}, frame * M_PI / 20.0))};
        };
        QVERIFY(findLoopPoints(clipOf(restless), {20, 99}, 1000, {.keepLength = true})
                == (FrameRange{45, 124}));
    }

    void loopPointsStayInsideTheirClip()
    {
        const Script orbit = [](int frame) {
            BlobPose point = pointAt(0, rotated({50.0, 0.0}, frame * 2.0 * M_PI / 47.0));
            point.velocity = perpendicular(point.position) * (2.0 * M_PI / 47.0 * 60.0);
            return std::vector{point};
        };
        Scene scene;
        scene.timeline.ranges = {{"idle", {20, 61}, LoopMode::Closed, true},
                                 {"hop", {64, 99}, LoopMode::Once, true}};
        QVERIFY(findLoopPoints(clipOf(orbit), {20, 61}, 1000, loopPointRules(scene, {20, 61}, false))
                == (FrameRange{20, 63}));
    }
};

METABLOBS_SUITE(LoopTest)

} // namespace metablobs::test

#include "loop_test.moc"
