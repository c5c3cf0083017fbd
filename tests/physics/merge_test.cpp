#include "core/base/limits.h"
#include "core/geometry/polygon.h"
#include "core/render/renderer.h"
#include "tests/physics/feel.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

Scene meetingRings()
{
    Scene scene = weightless();
    scene.world.merge = true;
    scene.world.mergeTime = 0.0;
    addRing(scene, {130.0, 100.0}, 18.0, {20.0, 0.0}).emission.tint = 1.0;
    addRing(scene, {180.0, 100.0}, 24.0, {-5.0, 0.0}).emission.tint = 3.0;
    return scene;
}

double drawnArea(const Pose& pose)
{
    double area = 0.0;
    for (const BlobPose& ring : ringsOf(pose))
        area += signedArea(ringOutline(ring.nodes));
    return area;
}

int largestChange(const QImage& before, const QImage& after)
{
    int largest = 0;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x)
            largest = std::max(largest, std::abs(before.constScanLine(y)[x] - after.constScanLine(y)[x]));
    }
    return largest;
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void keepsAreaMomentumAndLooks()
    {
        Simulation simulation(checked(meetingRings()));
        const double area = drawnArea(simulation.pose());
        for (int frame = 0; frame < 120; ++frame)
            QVERIFY(std::abs(drawnArea(advance(simulation, 1)) / area - 1.0) < 0.03);

        QCOMPARE(simulation.pose().blobs.size(), 1U);
        const BlobPose& ring = simulation.pose().blobs[0];
        QCOMPARE(ring.id, 1);
        QVERIFY(std::abs(ring.radius - 30.0) < 0.1);
        QVERIFY(distance(ring.velocity, {(18.0 * 20.0 - 24.0 * 5.0) / 42.0, 0.0}) < 0.05);
        QVERIFY(std::abs(ring.emission.tint - (0.36 * 1.0 + 0.64 * 3.0)) < 1e-3);
        QCOMPARE(ring.emission.weight, 255.0);
        QVERIFY(distance(spanOf(ring), {60.0, 60.0}) < 1.0);
    }

    void makesNoNewTintWhereColoursMix()
    {
        Scene scene = meetingRings();
        scene.look.mixing = TintMixing::Colors;
        Simulation simulation(checked(scene));
        const Pose& pose = advance(simulation, 120);
        QCOMPARE(pose.blobs.size(), 1U);
        QCOMPARE(pose.blobs[0].emission.tint, 3.0);
    }

    void doesNotPop()
    {
        const Scene scene = meetingRings();
        Simulation simulation(checked(scene));
        QImage before = render(scene, simulation.pose());
        for (int frame = 0; frame < 70; ++frame) {
            const std::size_t sources = simulation.pose().blobs.size();
            const QImage after = render(scene, advance(simulation, 1));
            const bool ringsComeOrGo = simulation.pose().blobs.size() != sources;
            QVERIFY(largestChange(before, after) < (ringsComeOrGo ? 12 : 24));
            before = after;
        }
        QCOMPARE(simulation.pose().blobs.size(), 1U);
    }

    void obeysContactTimeAndLargestSize()
    {
        Scene scene = meetingRings();
        scene.world.attraction = 40.0;
        scene.world.drag = 3.0;
        scene.world.mergeTime = 2.0;
        QCOMPARE(ringsOf(poseAt(scene, 120)).size(), 2U);
        QCOMPARE(ringsOf(poseAt(scene, 240)).size(), 1U);
        scene.world.mergeRadius = 29.0;
        QCOMPARE(ringsOf(poseAt(scene, 240)).size(), 2U);
    }

    void pileKeepsItsArea()
    {
        Scene scene = fallingRings(20);
        scene.world.merge = true;
        const Pose pose = poseAt(scene, 300);
        QVERIFY(ringsOf(pose).size() <= 4);
        QVERIFY(std::abs(drawnArea(pose) / drawnArea(poseAt(scene, 0)) - 1.0) < 0.03);
    }

    void knifeCutsInTwo()
    {
        Scene scene = weightless();
        addRing(scene, {160.0, 100.0}, 30.0, {10.0, 0.0});
        scene.cuts = {{6, {176.0, 0.0}, {176.0, 200.0}}};
        QCOMPARE(ringsOf(poseAt(scene, 5)).size(), 1U);
        const std::vector<BlobPose> pieces = ringsOf(poseAt(scene, 6));
        QCOMPARE(pieces.size(), 2U);
        QVERIFY(pieces[0].id == 0 && pieces[1].id > limits::blobId && pieces[1].origin == 0);

        // A chord at half the radius cuts off 1/3 - sqrt(3) / (4 pi) of a disc.
        const double share = std::pow(pieces[1].radius / 30.0, 2.0);
        QVERIFY(std::abs(share - 0.1955) < 0.005);
        QVERIFY(distance(lerp(pieces[0].velocity, pieces[1].velocity, share), {10.0, 0.0}) < 0.05);
        QVERIFY(std::abs(drawnArea(poseAt(scene, 90)) / drawnArea(poseAt(scene, 0)) - 1.0) < 0.01);
    }

    void knifeThatMissesOrNicksDoesNothing()
    {
        Scene scene = weightless();
        addRing(scene, {160.0, 100.0}, 30.0);
        scene.cuts = {{0, {160.0, 0.0}, {160.0, 85.0}},
                      {0, {189.5, 0.0}, {189.5, 200.0}},
                      {1, {160.0, 100.0}, {160.0, 100.0}}};
        QCOMPARE(poseAt(scene, 2).blobs.size(), 1U);
    }

    void splitsWhenTooLargeOrStretched()
    {
        Scene scene = weightless();
        scene.world.split = true;
        scene.world.splitRadius = 25.0;
        addRing(scene, {160.0, 100.0}, 40.0);
        QCOMPARE(ringsOf(poseAt(scene, 200)).size(), 4U);

        scene.world.splitRadius = 50.0;
        QCOMPARE(ringsOf(poseAt(scene, 60)).size(), 1U);
        scene.blobs[0].velocity = {2500.0, 0.0};
        QVERIFY(ringsOf(poseAt(scene, 60)).size() > 1);
    }

    void ridersAndGripsPassOn()
    {
        Scene scene = meetingRings();
        addPoint(scene, MotionType::Ride, {125.0, 95.0});
        Take& take = scene.takes.emplace_back(Take{0, 0, {{130.0, 100.0}}});
        dragTo(take, {170.0, 100.0}, 60);
        dragTo(take, {100.0, 60.0}, 60);
        scene.cuts = {{130, {0.0, 55.0}, {320.0, 55.0}}};

        Simulation simulation(checked(scene));
        for (int frame = 1; frame <= 150; ++frame) {
            const Vec2 before = findBlob(simulation.pose(), 2)->position;
            const Pose& pose = advance(simulation, 1);
            const Vec2 eye = findBlob(pose, 2)->position;
            QVERIFY(distance(eye, before) < 4.0);
            QVERIFY(std::ranges::any_of(ringsOf(pose),
                                        [eye](const BlobPose& ring) { return encloses(ring.nodes, eye); }));
            if (frame == 120)
                QVERIFY(!findBlob(pose, 0) && distance(findBlob(pose, 1)->position, {100.0, 60.0}) < 35.0);
        }
        QCOMPARE(ringsOf(simulation.pose()).size(), 2U);
    }
};

METABLOBS_SUITE(MergeTest)
#include "merge_test.moc"
