#include "core/geometry/polygon.h"
#include "tests/physics/feel.h"
#include "tests/physics/stage.h"
#include "tests/physics/torture.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

class RingTest : public QObject {
    Q_OBJECT

private slots:
    void startsAsTheSceneSays()
    {
        for (const int nodes : {8, 13, 32}) {
            Scene scene;
            addRing(scene, {90.1, 60.7}, 24.0, {300.3, -0.1}).nodes = nodes;
            const BlobPose ring = poseAt(scene, 0).blobs[0];
            QVERIFY(ring.position == scene.blobs[0].position && ring.velocity == scene.blobs[0].velocity);
            QCOMPARE(std::ssize(ring.nodes), nodes);
            QVERIFY(signedArea(ring.nodes) > 0.0);
            for (const Vec2 point : ringOutline(ring.nodes))
                QVERIFY(std::abs(distance(point, ring.position) - 24.0) < 0.1);
        }
    }

    void fallsAsTheClosedFormSays()
    {
        Scene scene = weightless(2000, 2000);
        scene.world.gravity = {-100.0, 600.0};
        addRing(scene, {500.0, 500.0}, 20.0, {200.0, -100.0});
        const BlobPose ring = poseAt(scene, 60).blobs[0];
        QVERIFY(distance(ring.position, {650.0, 700.0}) < 1.5);
        QVERIFY(distance(ring.velocity, {100.0, 500.0}) < 0.1);
    }

    void outlineRestsOnTheFloor()
    {
        for (const double radius : {6.0, 20.0, 90.0}) {
            Scene scene;
            addRing(scene, {160.0, 200.0 - radius}, radius);
            const std::vector<Vec2> rim = ringOutline(poseAt(scene, 400).blobs[0].nodes);
            QVERIFY(std::abs(std::ranges::max(rim, {}, &Vec2::y).y - 200.0) < 0.2 + 0.01 * radius);
        }
    }

    void collisionKeepsMomentum()
    {
        Scene scene = weightless(2000, 2000);
        addRing(scene, {900.0, 1000.0}, 10.0, {1500.0, 0.0});
        addRing(scene, {1000.0, 1008.0}, 30.0);
        const Pose pose = poseAt(scene, 20);
        QVERIFY(length(pose.blobs[1].velocity) > 200.0);
        QVERIFY(distance(pose.blobs[0].velocity * 10.0 + pose.blobs[1].velocity * 30.0, {15'000.0, 0.0})
                < 50.0);
    }

    void squashesAndWobblesAlikeAtAnyRateAndSize()
    {
        QVERIFY(splat().squash >= 0.25);
        for (const Splat& hit : {splat(), splat(30.0), splat(70.0), splat(60.0, 6.4), splat(60.0, 108.0)}) {
            QVERIFY(hit.squash > 0.23 && hit.squash < 0.32);
            QVERIFY(hit.wobbles >= 4);
        }
    }

    void keepsItsAreaAlone()
    {
        Scene scene;
        addRing(scene, {160.0, 150.0});
        QVERIFY(comeToRest(scene, 8.0).worstAreaError < 0.01);
    }

    void pileSettlesAndStays()
    {
        const Rest rest = comeToRest(fallingRings(40), 10.0);
        QVERIFY(rest.settlingTime < 5.0);
        QVERIFY(rest.worstAreaError < 0.05);
        QVERIFY(rest.creep < 0.5);
    }

    void rubberBouncesAndDoughDoesNot()
    {
        const auto rebound = [](std::string_view name) {
            Scene scene = weightless(2000, 200);
            addRing(scene, {30.0, 100.0}, 20.0, {-400.0, 0.0}).material =
                std::ranges::find(stockMaterials(), name, &NamedMaterial::name)->material;
            return poseAt(scene, 60).blobs[0].velocity.x;
        };
        QVERIFY(rebound("rubber") > rebound("jelly"));
        QVERIFY(rebound("jelly") > 2.0 * rebound("dough"));
        QVERIFY(rebound("water balloon") > rebound("slime"));
    }

    void frictionSlowsASlide()
    {
        const auto slide = [](double friction) {
            Scene scene{.canvas = {2000, 200}};
            addRing(scene, {30.0, 180.0}, 20.0, {300.0, 0.0}).material.friction = friction;
            return poseAt(scene, 60).blobs[0].velocity.x;
        };
        QVERIFY(slide(0.0) > 260.0);
        QVERIFY(slide(1.0) < 150.0);
    }

    void neverPassesThroughAnother()
    {
        for (const double radius : {6.0, 20.0}) {
            for (const double speed : {2000.0, 6000.0, 12'000.0}) {
                for (const double phase : {0.0, 0.3, 0.7})
                    QVERIFY(!passThrough(radius, 16, speed, phase));
            }
        }
    }

    void faultsAreSeen()
    {
        Scene scene;
        addRing(scene, {160.0, 100.0});
        Pose pose = poseAt(scene, 0);
        QVERIFY(!findFaults(scene, pose).any());
        std::swap(pose.blobs[0].nodes[0], pose.blobs[0].nodes[8]);
        QVERIFY(findFaults(scene, pose).knotted && findFaults(scene, pose).shows);
        addRing(scene, {185.0, 100.0});
        QVERIFY(findFaults(scene, poseAt(scene, 0)).trapped);
        scene.blobs[1].position = {10.0, 100.0};
        QVERIFY(findFaults(scene, poseAt(scene, 0)).outside);
    }

    void survivesEveryKindOfTorture()
    {
        int frames = 0;
        int faulty = 0;
        for (int run = 0; run < ordealKinds; ++run) {
            const Ordeal ordeal = makeOrdeal(run);
            const Verdict verdict = endure(ordeal);
            QVERIFY2(!verdict.atEnd.any() && verdict.showingFrames == 0, ordeal.kind.data());
            frames += ordeal.frames;
            faulty += verdict.faultyFrames;
        }
        QVERIFY(faulty < 0.02 * frames);
    }
};

METABLOBS_SUITE(RingTest)
#include "ring_test.moc"
