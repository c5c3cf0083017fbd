#include "core/base/random.h"
#include "core/field/probe.h"
#include "core/field/threads.h"
#include "core/geometry/figure/soften.h"
#include "core/geometry/polygon.h"
#include "core/io/stencil/typeset.h"
#include "tests/core/field/read_field.h"
#include "tests/support/stencils.h"
#include "tests/support/suite.h"

#include <QTest>

#include <hwy/targets.h>

namespace metablobs::test {
namespace {

BlobPose stencilAt(Vec2 position, StencilPose pose)
{
    return {.kind = BlobKind::Stencil, .position = position, .stencil = Shared<StencilPose>(std::move(pose))};
}

Vec2 pixelCentre(std::size_t index, const View& view)
{
    const auto [row, column] = std::div(static_cast<int>(index), view.width);
    return {column + 0.5, row + 0.5};
}

/// It crosses itself, and repeats a corner.
Polygons scribble(Random& random)
{
    std::vector<Vec2> corners(9);
    for (Vec2& corner : corners)
        corner = {random.between(-60, 60), random.between(-60, 60)};
    corners.push_back(corners.back());
    return {corners};
}

double trueStencilLevel(const BlobPose& blob, Vec2 at)
{
    const StencilPose& pose = *blob.stencil;
    const Vec2 own = rotated(at - blob.position, -toRadians(pose.angle)) / pose.scale;
    const Emission& emission = blob.emission;
    const double t = std::clamp((trueSignedDistance(*pose.contours, own) * pose.scale + emission.inset)
                                    / (emission.inset + emission.reach),
                                0.0, 1.0);
    return emission.weight * (1.0 - 3.0 * t * t + 2.0 * t * t * t);
}

BlobPose halfGathered()
{
    return stencilAt({80.0, 50.0},
                     {.contours = SharedPolygons(frameAndBar()),
                      .angle = 20.0,
                      .scale = 1.1,
                      .softness = 3.0,
                      .patchSpacing = 12.0,
                      .patches = {{-40, -20, 1.0F}, {-40, 20, 0.5F}, {0, 0, 0.0F}, {35, 0, 0.9F}},
                      .beads = {{100, 20, 14, 1.0F}, {30, 80, 9, 0.5F}}});
}

} // namespace

class StencilFieldTest : public QObject {
    Q_OBJECT

private slots:
    void staysWithinALevelAndAHalfAtAnyZoom()
    {
        Random random(17);
        const Polygons type = typeset({.text = "g&", .size = 60});
        for (int trial = 0; trial < 36; ++trial) {
            BlobPose blob =
                stencilAt({160.0, 100.0}, {.contours = SharedPolygons(trial % 3 == 0   ? type
                                                                      : trial % 3 == 1 ? frameAndBar()
                                                                                       : scribble(random)),
                                           .angle = random.between(-180, 180),
                                           .scale = random.between(0.3, 3)});
            blob.emission.reach = random.between(0.2, 20);
            blob.emission.inset = trial % 4 == 0 ? 0.0 : random.between(0, 20);
            // The view is on a corner, where the field changes.
            const double zoom = std::pow(10.0, random.between(-1, 4));
            const Vec2 corner =
                blob.stencil->placedAt(blob.position).apply(blob.stencil->contours->front()[1]);
            if (trial % 2 == 0 && zoom > 10.0) {
                blob.emission.reach *= 10.0 / zoom;
                blob.emission.inset *= 10.0 / zoom;
            }
            const View view{131, 75, zoom, corner - Vec2{60.3, 30.6} / zoom};
            const std::vector<std::uint8_t> levels = levelsOf({}, {.blobs = {blob}}, view);
            double worst = 0.0;
            for (std::size_t i = 0; i < levels.size(); i += 7) {
                const Vec2 at = view.toScene(pixelCentre(i, view));
                worst = std::max(worst, std::abs(levels[i] - trueStencilLevel(blob, at)));
            }
            QVERIFY2(worst < 0.6, qPrintable(QString("trial %1: %2 levels").arg(trial).arg(worst)));
        }
    }

    void keptDistancesChangeNoByte()
    {
        const View view{201, 133};
        const SharedPolygons contours(frameAndBar());
        Field kept;
        for (int frame = 0; frame < 16; ++frame) {
            BlobPose blob = stencilAt({frame < 4 ? 90.0 : 97.5, 60.0},
                                      {.contours = contours, .softness = frame < 12 ? 0.0 : 5.0});
            blob.emission.reach = frame < 8 ? 6.0 : 30.0;
            blob.emission.weight = 255.0 - frame;
            const Pose pose{.blobs = {blob, blob}};
            Field fresh;
            for (Field* field : {&kept, &fresh})
                field->prepare({}, pose, view);
            QVERIFY(samplesOf(kept, view, {}) == samplesOf(fresh, view, {}));
            QVERIFY(levelsOf(kept, view) == levelsOf({}, pose, view));
        }
    }

    void theProbeAgreesWithAPartlyGatheredStencil()
    {
        const View view{160, 100};
        const Pose pose{.blobs = {halfGathered()}};
        const std::vector<float> samples = sampleField({}, pose, view);
        std::vector<Vec2> points;
        for (std::size_t i = 0; i < samples.size(); i += 11)
            points.push_back(pixelCentre(i, view));
        const Probe probe = probeField({}, pose, points);
        for (std::size_t i = 0; i < points.size(); ++i)
            QVERIFY(std::abs(probe.sum[i] - samples[i * 11]) < 0.2);
        QVERIFY(std::ranges::max(probe.sum) > 150.0);
    }

    void bytesDependOnNeitherThreadsNorInstructions()
    {
        const View view{301, 187, 2.0};
        const Pose pose{.blobs = {halfGathered()}};
        const std::vector<float> usual = sampleField({}, pose, view);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
            limitThreads(1);
            const bool same = sampleField({}, pose, view) == usual;
            limitThreads(0);
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY2(same, hwy::TargetName(target));
        }
    }

    void softnessRoundsCornersAndLeavesSides()
    {
        const Polygons soft = softened(frameAndBar(), 6.0);
        // Each of a right angle's sides is pulled in by a sixth of the softness.
        QVERIFY(std::abs(trueSignedDistance(soft, {-50, -30}) - M_SQRT2) < 0.02);
        QVERIFY(std::abs(trueSignedDistance(soft, {-35, -15}) + M_SQRT2) < 0.02);
        QVERIFY(std::abs(trueSignedDistance(soft, {-20, -30})) < 0.01);
        QCOMPARE(softened(frameAndBar(), 0.0), frameAndBar());
        for (const std::vector<Vec2>& polygon : softened(frameAndBar(), 1000.0))
            QVERIFY(std::abs(signedArea(polygon)) > 300.0);
    }
};

METABLOBS_SUITE(StencilFieldTest)

} // namespace metablobs::test

#include "stencil_field_test.moc"
