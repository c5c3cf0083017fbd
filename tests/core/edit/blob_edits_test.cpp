#include "core/edit/blob_copies.h"
#include "core/edit/blob_edits.h"
#include "core/edit/start_pose.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;

namespace {

/// Ring 4, with a falloff of its own, a take and rider 7; and a point, 2.
Scene ringWithEye()
{
    Scene scene{.falloffs = {{.name = "own", .formula = "1 - t"}},
                .takes = {{.blob = 4, .path = {{1.0, 1.0}}}}};
    scene.blobs = {{.id = 4, .emission = {.falloff = "own"}},
                   {.id = 7, .kind = BlobKind::Point, .motion = {.type = MotionType::Ride, .host = 4}},
                   {.id = 2, .kind = BlobKind::Point}};
    return scene;
}

} // namespace

class BlobEditsTest : public QObject {
    Q_OBJECT

private slots:
    void removedRingTakesItsRidersAndTakes()
    {
        Scene scene = ringWithEye();
        removeBlobs(scene, std::array{4});
        QCOMPARE(scene.blobs.size(), 1U);
        QVERIFY(scene.takes.empty());
        validate(scene);
    }

    void pastedRingKeepsItsRiderAndItsCurve()
    {
        Scene target = ringWithEye();
        target.falloffs[0].formula = "1 - t^2";
        const std::vector<BlobId> added =
            insertBlobs(target, extractBlobs(ringWithEye(), std::array{4}), {10.0, 0.0});
        validate(target);
        QCOMPARE(added, (std::vector{8, 9}));
        QCOMPARE(findBlob(target, 9)->motion.host, 8);
        QCOMPARE(findBlob(target, 8)->position.x, 170.0);
        QCOMPARE(findFalloff(target.falloffs, findBlob(target, 8)->emission.falloff)->formula, "1 - t");
        QCOMPARE(findFalloff(target.falloffs, "own")->formula, "1 - t^2");
    }

    void poseWithAPieceBecomesTheStart()
    {
        Scene scene = ringWithEye();
        const Pose pose{
            .blobs = {
                {.id = 4, .origin = 4, .position = {10.0, 20.0}, .velocity = {5.0, 0.0}, .radius = 14.0},
                {.id = 1'000'000, .origin = 4, .position = {50.0, 20.0}, .radius = 12.0},
                {.id = -1, .origin = -1, .scenery = true}}};
        useAsStart(scene, pose);
        validate(scene);
        QCOMPARE(scene.blobs.size(), 2U);
        QCOMPARE(scene.blobs[0].velocity, (Vec2{5.0, 0.0}));
        QCOMPARE(scene.blobs[1].radius, 12.0);
        QCOMPARE(scene.blobs[1].emission.falloff, "own");
    }
};

METABLOBS_SUITE(BlobEditsTest)
#include "blob_edits_test.moc"
