#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/field/threads.h"
#include "tests/core/field/read_field.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

#include <QScopeGuard>
#include <QTest>

#include <atomic>

using namespace metablobs;
using namespace metablobs::test;

namespace {

/// Every kind of source, with weights of both signs.
Pose mixedPose(const Canvas& canvas, int count)
{
    Random random(3);
    Pose pose;
    for (int i = 0; i < count; ++i) {
        Emission emission{.weight = random.between(-90.0, 160.0),
                          .falloff = i % 3 ? "drawn" : "wave",
                          .tint = random.between(0.0, largestTint),
                          .ringField = i % 20 == 1 ? RingField::Blurred : RingField::Distance};
        if (i % 5 == 0) {
            emission.stretch = random.between(0.5, 2.0);
            emission.angle = random.between(0.0, 180.0);
            emission.exponent = std::array{1.0, 2.0, 3.0, squareExponent}[random.below(4)];
        }
        if (i % 24 == 2)
            emission.pointField = PointField::Unbounded;
        const Vec2 at = anywhere(canvas, random, 30.0);
        const double radius = random.between(10.0, 60.0);
        pose.blobs.push_back(i % 2 ? wobbled(ringAt(at, radius, emission), random)
                                   : pointAt(at, radius, emission));
    }
    return pose;
}

Pose equalPoints(const Canvas& canvas, int count, const Emission& emission)
{
    Random random(4);
    Pose pose;
    for (int i = 0; i < count; ++i)
        pose.blobs.push_back(
            pointAt({1.0 * random.below(canvas.width), 1.0 * random.below(canvas.height)}, 40.0, emission));
    return pose;
}

} // namespace

class FieldTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheSameBytesEverywhere()
    {
        const auto restore = qScopeGuard([] {
            hwy::SetSupportedTargetsForTest(0);
            limitThreads(0);
        });
        Scene scene = sceneWithCurves(1283, 719);
        Scene withLand = scene;
        withLand.reliefs.push_back({.low = -40.0, .high = 40.0});
        const View view = ownView(scene.canvas);
        const auto drawAll = [&] {
            Field field;
            field.prepare(withLand, mixedPose(scene.canvas, 240), view);
            return std::tuple(levelsOf(field, view), samplesOf(field, view, {.tints = true}),
                              levelsOf(scene, equalPoints(scene.canvas, 600, {.weight = 90.0}), view));
        };

        limitThreads(1);
        const auto expected = drawAll();
        limitThreads(0);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
            QVERIFY2(drawAll() == expected, hwy::TargetName(target));
        }
    }

    void marginsShowWhatLiesBeyond()
    {
        const Scene scene = sceneWithCurves(131, 150);
        const Pose pose = mixedPose(scene.canvas, 12);
        Field field;
        field.prepare(scene, pose, ownView(scene.canvas));
        for (const int margin : {0, 1, StripRequest::widestMargin}) {
            const View wider{131 + 2 * margin, 150 + 2 * margin, 1.0, Vec2{-1.0, -1.0} * margin};
            const std::vector<float> expected = sampleField(scene, pose, wider);
            std::atomic<int> rows = 0;
            std::atomic<int> wrong = 0;
            field.forEachStrip({.margin = margin}, [&](const FieldStrip& strip) {
                rows += strip.level.height;
                wrong += strip.tint.origin != nullptr;
                for (int y = -margin; y < strip.level.height + margin; ++y) {
                    const float* row = &expected[(strip.top + y + margin) * wider.width + margin];
                    for (int x = -margin; x < strip.level.width + margin; ++x)
                        wrong += !(std::abs(strip.level.row(y)[x] - row[x]) < 0.1F);
                }
            });
            QCOMPARE(rows, 150);
            QCOMPARE(wrong, 0);
        }
    }

    void aBlobAloneHasExactlyItsTint()
    {
        const Pose pose{.blobs = {ringAt({40.0, 40.0}, 20.0, {.tint = 7.0}),
                                  pointAt({50.0, 40.0}, 20.0, {.weight = -100.0, .tint = 2.0})}};
        Field field;
        field.prepare({}, pose, {99, 80});
        const Samples samples = samplesOf(field, {99, 80}, {.tints = true});
        for (std::size_t at = 0; at < samples.tint.size(); ++at)
            QVERIFY(samples.tint[at] == 7.0F || (samples.tint[at] == 0.0F && samples.level[at] <= 0.0F));
    }

    void followsAnEditedCurve()
    {
        Scene scene = sceneWithCurves(100, 80);
        const View view = ownView(scene.canvas);
        const Pose pose = equalPoints(scene.canvas, 4, {.weight = 90.0, .falloff = "drawn"});
        Field field;
        field.prepare(scene, pose, view);
        const std::vector<std::uint8_t> before = levelsOf(field, view);

        scene.falloffs.front().points[2].y = 0.6;
        field.prepare(scene, pose, view);
        QVERIFY(levelsOf(field, view) != before);
        QVERIFY(levelsOf(field, view) == levelsOf(scene, pose, view));
    }

    void ignoresBlobsThatAreLost()
    {
        BlobPose ring = ringAt({10.0, 10.0}, 8.0);
        ring.nodes[3].x = NAN;
        const Pose pose{.blobs = {ring, pointAt({1e300, 5.0}, 9.0), pointAt({NAN, NAN}, 9.0), BlobPose()}};
        QCOMPARE(std::ranges::max(levelsOf({}, pose, {20, 20})), 0);
    }

    void refusesWhatIsPastTheLimits()
    {
        Field field;
        const View largest{limits::side, limits::side};
        QVERIFY_THROWS_EXCEPTION(Error, field.prepare({}, {}, {limits::side + 1, 1}));
        QVERIFY_THROWS_EXCEPTION(Error, field.prepare({}, {}, {5, 0}));
        QVERIFY_THROWS_EXCEPTION(Error, field.prepare({}, {}, {5, 5, 0.0}));
        const auto crowdOf = [](double radius) {
            return Pose{.blobs = std::vector(limits::points, pointAt({4000.0, 4000.0}, radius))};
        };
        QVERIFY_THROWS_EXCEPTION(Error, field.prepare({}, crowdOf(largestRadius), largest));
        QVERIFY_THROWS_NO_EXCEPTION(field.prepare({}, crowdOf(700.0), largest));
    }

    void workersAreNeverShared()
    {
        std::vector<std::atomic<int>> busy(threadCount());
        std::vector<int> visits(500);
        std::atomic<int> clashes = 0;
        parallelWork(500, [&](int worker, int index) {
            clashes += busy.at(worker)++;
            parallelFor(3, [](int) {});
            ++visits[index];
            --busy[worker];
        });
        QCOMPARE(clashes, 0);
        QCOMPARE(std::ranges::count(visits, 1), 500);
    }
};

METABLOBS_SUITE(FieldTest)
#include "field_test.moc"
