#include "core/base/assignment.h"
#include "core/base/random.h"
#include "core/clip/closed_loop.h"
#include "core/clip/glide.h"
#include "core/geometry/polygon.h"
#include "tests/core/clip/scripted.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>
#include <set>

namespace metablobs::test {
namespace {

/// Rings that circle at under 2 pixels a frame, and grow in and shrink away at their own times.
Script shortLives(Random& random)
{
    struct Life {
        Vec2 centre;
        double phase = 0.0;
        int first = 0;
        int nodes = 0;
    };
    std::vector<Life> lives(8);
    for (int place = 0; place < 8; ++place)
        lives[place] = {{random.between(0.0, 120.0), random.between(0.0, 120.0)},
                        random.between(0.0, 6.0),
                        60 * place - 150 + random.below(50),
                        10 + random.below(8)};
    return [lives](int frame) {
        std::vector<BlobPose> blobs;
        for (BlobId id = 0; id < std::ssize(lives); ++id) {
            const Life& life = lives[id];
            const double radius = std::min({frame - life.first, life.first + 200 - frame, 20});
            const Vec2 arm = rotated({30.0, 0.0}, life.phase + frame * 0.05);
            if (radius <= 0.0)
                continue;
            blobs.push_back(ringAt(life.centre + arm, radius, life.nodes, 0.0, id));
            blobs.back().velocity = perpendicular(arm) * 3.0;
        }
        return blobs;
    };
}

/// How far the worst blob of `pose` is from having been one of `other`, or nothing, in pixels.
double unexplained(const Pose& pose, const Pose& other)
{
    double worst = 0.0;
    for (const BlobPose& blob : pose.blobs) {
        double least = blob.radius;
        for (const BlobPose& twin : other.blobs)
            least = std::min(
                least, std::max(distance(blob.position, twin.position), std::abs(blob.radius - twin.radius)));
        worst = std::max(worst, least);
    }
    return worst;
}

} // namespace

class GlideTest : public QObject {
    Q_OBJECT

private slots:
    void theAssignmentIsTheCheapestOfAll()
    {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            const int rows = random.below(6);
            const int columns = random.below(6);
            std::array<std::array<double, 5>, 5> costs{};
            for (int cell = 0; cell < rows * columns; ++cell)
                costs[cell / columns][cell % columns] = random.below(20);
            std::vector<int> order(std::max(rows, columns));
            std::iota(order.begin(), order.end(), 0);
            const auto total = [&](const std::vector<int>& chosen) {
                double sum = 0.0;
                for (std::size_t row = 0; row < chosen.size(); ++row)
                    sum += chosen[row] < 0 ? 0.0 : costs[row][chosen[row]];
                return sum;
            };
            double least = HUGE_VAL;
            do
                least = std::min(least, total(order));
            while (std::ranges::next_permutation(order).found);

            const std::vector<int> chosen =
                cheapestAssignment(rows, columns, [&](int row, int column) { return costs[row][column]; });
            QCOMPARE(total(chosen), least);
            QCOMPARE(rows - std::ranges::count(chosen, -1), std::min(rows, columns));
        }
    }

    void blobsThatComeAndGoNeverDimOrJump()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const std::vector<Pose> poses = playOnce(shortLives(random), {{0, 239}, LoopMode::Closed});
            for (std::size_t frame = 0; frame < poses.size(); ++frame) {
                const Pose& next = poses[(frame + 1) % poses.size()];
                std::set<BlobId> ids;
                for (const BlobPose& blob : poses[frame].blobs) {
                    QCOMPARE(blob.emission.weight, 255.0);
                    QVERIFY(ids.insert(blob.id).second);
                }
                const double gap = std::max(unexplained(poses[frame], next), unexplained(next, poses[frame]));
                QVERIFY2(gap < 3.0,
                         qPrintable(QString("seed %1, frame %2: %3").arg(seed).arg(frame).arg(gap)));
            }
        }
    }

    void blobsThatHaveChangedPlacesAreLeftAlone()
    {
        const Script spinner = [](int frame) {
            std::vector<BlobPose> dots(4);
            for (int dot = 0; dot < 4; ++dot)
                dots[dot] = pointAt(dot, rotated({50.0, 0.0}, (frame / 30.0 + dot) * M_PI / 2.0));
            return dots;
        };
        const std::vector<Pose> poses = playOnce(spinner, {{0, 29}, LoopMode::Closed});
        for (int frame = 0; frame < 30; ++frame)
            QVERIFY(poses[frame].blobs == spinner(frame));
    }

    void aSpareBlobFlowsIntoItsNeighbourOrShrinksWhereItIs()
    {
        const Pose from{.blobs = {ringAt({0.0, 0.0}, 20.0, 12, 0.0, 0), ringAt({40.0, 0.0}, 10.0, 12, 0.0, 1),
                                  ringAt({300.0, 0.0}, 10.0, 12, 0.0, 2)}};
        const Pose to{.blobs = {ringAt({5.0, 0.0}, 24.0, 19, 2.5, 2)}};
        Pose pose;
        Glide({}, from, to, {.seconds = 1.0, .farthest = 1000.0}).draw(0.999, pose);
        QVERIFY(distance(pose.blobs[0].position, {5.0, 0.0}) < 0.01);
        QVERIFY(
            std::abs(signedArea(ringOutline(pose.blobs[0].nodes)) / signedArea(ringOutline(to.blobs[0].nodes))
                     - 1.0)
            < 0.01);
        QVERIFY(encloses(to.blobs[0].nodes, pose.blobs[1].position));
        QVERIFY(distance(pose.blobs[2].position, {300.0, 0.0}) < 0.01);
        for (const BlobPose& spare : std::span(pose.blobs).subspan(1))
            QVERIFY(spare.radius < 0.1 && spare.emission.reach < 0.1 && spare.emission.weight == 255.0);
    }

    void aRiderStaysOnItsRing()
    {
        const Scene scene{
            .blobs = {{.id = 0}, {.id = 1, .kind = BlobKind::Point, .motion = {.type = MotionType::Ride}}}};
        const Pose from{.blobs = {ringAt({0.0, 0.0}, 20.0, 12, 0.0), pointAt(1, {10.0, 0.0}),
                                  ringAt({90.0, 0.0}, 20.0, 12, 0.0, 2)}};
        const Pose to{.blobs = {ringAt({90.0, 0.0}, 20.0, 12, M_PI / 2.0), pointAt(1, {90.0, 10.0})}};
        const Glide glide(scene, from, to, {.seconds = 1.0, .farthest = 1000.0});
        Pose pose;
        for (const double share : {0.2, 0.5, 0.9}) {
            glide.draw(share, pose);
            QVERIFY(
                distance(pose.blobs[1].position, lerp(pose.blobs[0].position, pose.blobs[0].nodes[0], 0.5))
                < 1e-6);
        }
    }

    void aMergeThatIsStillShowingFinishesFirst()
    {
        Pose from{.blobs = {ringAt({0.0, 0.0}, 20.0, 12, 0.0), ringAt({-9.0, 0.0}, 14.0, 12, 0.0),
                            ringAt({9.0, 0.0}, 14.0, 12, 0.0, 1)}};
        from.blobs[0].emission.weight = 55.0;
        for (BlobPose& image : std::span(from.blobs).subspan(1)) {
            image.scenery = true;
            image.emission.weight = 200.0;
        }
        const Glide glide({}, from, {.blobs = {ringAt({50.0, 0.0}, 20.0, 12, 0.0)}},
                          {.seconds = 2.0, .farthest = 1000.0});
        Pose pose;
        glide.draw(0.0, pose);
        QCOMPARE(pose.blobs.size(), 3U);
        for (std::size_t i = 0; i < 3; ++i)
            QCOMPARE(pose.blobs[i].emission.weight, from.blobs[i].emission.weight);
        glide.draw(0.2, pose);
        QCOMPARE(pose.blobs.size(), 1U);
        QCOMPARE(pose.blobs[0].emission.weight, 255.0);
    }

    void tintsThatMixByColourPassThroughNoThird()
    {
        const Script blushing = [](int frame) {
            BlobPose point = pointAt(0, {30.0 * std::sin(frame * 0.2), 0.0});
            point.emission.tint = frame < 10 ? 0.0 : 4.0;
            return std::vector{point};
        };
        int mixed = 0;
        for (const Pose& pose :
             playOnce(blushing, {{0, 79}, LoopMode::Closed}, {.look = {.mixing = TintMixing::Colors}})) {
            double weight = 0.0;
            for (const BlobPose& blob : pose.blobs) {
                QVERIFY(blob.emission.tint == 0.0 || blob.emission.tint == 4.0);
                weight += blob.emission.weight;
            }
            QCOMPARE(weight, 255.0);
            mixed += pose.blobs.size() == 2 ? 1 : 0;
        }
        QVERIFY(mixed > 2);
    }

    void theReportNamesExactlyTheAlteredFrames()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Random random(seed);
            const Script script = shortLives(random);
            LoopSearch search({}, clipOf(script), {{20, 219}, LoopMode::Closed});
            while (!search.isDone())
                search.advance();
            const PoseReader read = search.open({});
            int changed = 0;
            int named = 0;
            for (int frame = 20; frame <= 219; ++frame) {
                const bool altered = std::ranges::any_of(
                    search.report().altered, [frame](FrameRange frames) { return frames.contains(frame); });
                QVERIFY(altered || read(frame).blobs == script(frame));
                named += altered ? 1 : 0;
                changed += read(frame).blobs == script(frame) ? 0 : 1;
            }
            QVERIFY(changed > 0 && named <= changed + 1); // a blend begins with a share of nothing
        }
    }

    void itSaysSoWhenNoGoodLoopExists()
    {
        std::vector<std::string> warnings;
        const LoopWarning warn = [&](const std::string& warning) { warnings.push_back(warning); };
        playOnce(
            [](int frame) {
                return std::vector{pointAt(0, rotated({50.0, 0.0}, frame * 0.1))};
            },
            {{0, 299}, LoopMode::Closed}, {}, warn);
        QCOMPARE(warnings.size(), 0U);
        // What only ever goes one way has to stop and come back.
        playOnce(
            [](int frame) {
                return std::vector{pointAt(0, {1.0 * frame, 0.0})};
            },
            {{0, 599}, LoopMode::Closed}, {}, warn);
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings.front().starts_with("no good loop exists for frames 0 to 599"));
    }

    void aRiderThatIsBornGrowsOnWhicheverRingBecomesItsOwn()
    {
        const Scene scene{
            .blobs = {{.id = 0}, {.id = 1, .kind = BlobKind::Point, .motion = {.type = MotionType::Ride}}}};
        const Pose to{.blobs = {ringAt({90.0, 0.0}, 20.0, 12, 0.0), pointAt(1, {90.0, 10.0})}};
        Pose pose;
        Glide(scene, {.blobs = {ringAt({}, 20.0, 12, 0.0, 2)}}, to, {.seconds = 1.0, .farthest = 1000.0})
            .draw(0.3, pose);
        QVERIFY(distance(pose.blobs[1].position, pose.blobs[0].position + Vec2{0.0, 10.0}) < 1e-6);
    }

    void aBlobThatAppearsStaysUntilJustBeforeTheSeam()
    {
        const Script appearing = [](int frame) {
            return frame < 50 ? std::vector{pointAt(0, {})}
                              : std::vector{pointAt(0, {}), pointAt(1, {140.0, 0.0})};
        };
        const std::vector<Pose> poses = playOnce(appearing, {{0, 179}, LoopMode::Closed});
        for (int frame = 0; frame <= 160; ++frame)
            QVERIFY(poses[frame].blobs == appearing(frame));
        QVERIFY(poses.back().blobs[1].radius < 4.0);
    }
};

METABLOBS_SUITE(GlideTest)

} // namespace metablobs::test

#include "glide_test.moc"
