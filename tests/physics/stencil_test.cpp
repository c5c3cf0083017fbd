#include "core/base/random.h"
#include "core/field/field.h"
#include "core/io/pose_tape.h"
#include "core/io/stencil/typeset.h"
#include "physics/replay.h"
#include "physics/stencils/swarm_plan.h"
#include "tests/physics/stage.h"
#include "tests/support/stencils.h"
#include "tests/support/suite.h"

#include <QLineF>
#include <QTest>

namespace metablobs::test {
namespace {

Scene titleScene()
{
    Scene scene = weightless(160, 100);
    scene.blobs.push_back(wordsAt({80.0, 50.0}, "GOO", 44.0));
    typesetStencils(scene);
    return scene;
}

std::vector<float> fieldOf(const Scene& scene, const Pose& pose)
{
    return sampleField(scene, pose, ownView(scene.canvas));
}

/// Of what can be seen: levels up to 255.
double largestChange(const std::vector<float>& before, const std::vector<float>& after)
{
    float largest = 0.0F;
    for (std::size_t i = 0; i < before.size(); ++i)
        largest = std::max(largest, std::abs(std::min(before[i], 255.0F) - std::min(after[i], 255.0F)));
    return largest;
}

} // namespace

class StencilTest : public QObject {
    Q_OBJECT

private slots:
    void targetsAreEvenAndPathsDoNotCross()
    {
        const Polygons letters = typeset({.text = "Blobi", .size = 80});
        const SwarmPlan plan = planSwarm(Figure(letters), {.count = 90}, 5);
        QCOMPARE(plan.flights.size(), 90U);

        // Random points of the letters go to their nearest targets.
        std::vector<int> shares(plan.flights.size());
        Random random(3);
        const Figure figure(letters);
        for (int found = 0; found < 90 * 150;) {
            const Vec2 at{random.between(-130, 130), random.between(-40, 40)};
            if (!figure.encloses(at))
                continue;
            ++found;
            ++shares[std::ranges::min_element(
                         plan.flights, {}, [at](const auto& flight) { return distance(flight.target, at); })
                     - plan.flights.begin()];
        }
        QVERIFY2(std::ranges::min(shares) > 75 && std::ranges::max(shares) < 260,
                 qPrintable(QString("%1 to %2").arg(std::ranges::min(shares)).arg(std::ranges::max(shares))));

        int crossings = 0;
        const auto lineOf = [](const auto& flight) {
            return QLineF(flight.start.x, flight.start.y, flight.target.x, flight.target.y);
        };
        for (const SwarmPlan::Flight& flight : plan.flights) {
            QVERIFY(trueSignedDistance(letters, flight.target) < 0.0);
            for (const SwarmPlan::Flight& other : plan.flights)
                crossings += &other < &flight
                             && lineOf(flight).intersects(lineOf(other)) == QLineF::BoundedIntersection;
        }
        QCOMPARE(crossings, 0);
    }

    void gatheringEndsExactlyAndNeverJumps()
    {
        Scene scene = titleScene();
        const std::vector<float> whole = fieldOf(scene, poseAt(scene, 0));
        QVERIFY(poseAt(scene, 0).blobs.front().stencil->beads.empty());

        // A letter or a blob that came or went at once would change its pixels by over 200 levels.
        Simulation simulation(checked(scene));
        simulation.step();
        const auto gathered = [&](double gather) {
            scene.blobs.front().stencil.gather = gather;
            simulation.retune(checked(scene));
            return fieldOf(scene, simulation.pose());
        };
        std::vector<float> last = gathered(0.0);
        QVERIFY(largestChange(last, whole) > 200.0);
        for (int step = 1; step <= 400; ++step) {
            const std::vector<float> next = gathered(step / 400.0);
            QVERIFY2(largestChange(last, next) < 45.0,
                     qPrintable(QString("%1 at step %2").arg(largestChange(last, next)).arg(step)));
            last = next;
        }
        QVERIFY(last == whole);
        QVERIFY(largestChange(gathered(0.999), whole) < 0.5);
    }

    void aStillStencilSharesOnePose()
    {
        Simulation simulation(checked(titleScene()));
        const Pose first = simulation.pose();
        QCOMPARE(&*advance(simulation, 5).blobs.front().stencil, &*first.blobs.front().stencil);
    }

    void aTearReplaysAndHeals()
    {
        Scene scene = titleScene();
        Take take{.blob = 0, .start = 2, .path = {{40.0, 50.0}}};
        dragTo(take, {40.0, 10.0}, 10);
        dragTo(take, {40.0, 10.0}, 20);

        Simulation live(checked(scene));
        const Pose whole = live.pose();
        live.step();
        for (const Vec2 at : take.path)
            live.step({.hand = LiveInput::Hand{0, at}});
        scene.takes = {take};
        const Pose torn = poseAt(scene, live.pose().clock.frame);
        QVERIFY(torn == live.pose());
        QCOMPARE(torn.blobs.front().position, whole.blobs.front().position);

        const std::vector<float> before = fieldOf(scene, whole);
        const std::vector<float> during = fieldOf(scene, torn);
        const auto at = [](int x, int y) { return y * 160 + x; };
        QVERIFY(before[at(40, 10)] == 0.0F
                && *std::max_element(&during[at(30, 10)], &during[at(50, 10)]) > 128.0F);
        QVERIFY(std::abs(during[at(128, 50)] - before[at(128, 50)]) < 1.0F);
        QVERIFY(poseAt(scene, 200).blobs == whole.blobs);
    }

    void blobsBounceOffASolidStencil()
    {
        Random random(8);
        for (int trial = 0; trial < 12; ++trial) {
            Scene scene = weightless();
            scene.world.gravity = {0.0, 600.0};
            scene.blobs.push_back(wordsAt({160.0, 150.0}, "WAVY", 110.0));
            scene.blobs.front().stencil.solid = true;
            typesetStencils(scene);
            const Vec2 start{random.between(40, 280), 40.0};
            const Vec2 velocity{random.between(-300, 300), random.between(0, 1500)};
            if (trial % 3 == 0)
                addPoint(scene, trial % 2 == 0 ? MotionType::Body : MotionType::Bounce, start, velocity)
                    .radius = 10.0;
            else
                addRing(scene, start, random.between(8, 26), velocity);

            Simulation simulation(checked(scene));
            double nearest = HUGE_VAL;
            for (int frame = 0; frame < 90; ++frame) {
                const BlobPose& blob = advance(simulation, 1).blobs.back();
                const double outside = trueSignedDistance(*scene.blobs.front().stencil.contours,
                                                          blob.position - Vec2{160.0, 150.0});
                nearest = std::min(nearest, outside - blob.radius);
                QVERIFY2(outside > (blob.nodes.empty() ? -0.6 : 0.2 * blob.radius),
                         qPrintable(QString("trial %1, frame %2").arg(trial).arg(frame)));
                QVERIFY(blob.nodes.empty() || fullness(blob) > 0.3);
            }
            QVERIFY(nearest < 3.0);
        }
    }

    void theTapeGivesBackWhatWasSimulated()
    {
        Scene scene = titleScene();
        scene.takes = {{.blob = 0, .start = 2, .path = {{40.0, 50.0}}}};
        dragTo(scene.takes.front(), {40.0, 10.0}, 10);
        const PoseReader taped =
            readTaped(scene, replay(checked(scene)), {.frames = {0, 199}, .loop = LoopMode::Closed});
        QVERIFY(!taped(14).blobs.front().stencil->beads.empty());
        QVERIFY(taped(14).blobs.front().stencil == poseAt(scene, 14).blobs.front().stencil);
    }

    void meltingStartsGentlyAndRunsAway()
    {
        Scene scene = titleScene();
        scene.world.gravity = {0.0, 400.0};
        scene.world.walls.bottom = false;
        scene.blobs.front().stencil.melt = {.enabled = true, .frame = 3, .time = 1.0};
        const PoseReader poses = replay(checked(scene))();
        const std::vector<float> whole = fieldOf(scene, poses(0));
        QVERIFY(fieldOf(scene, poses(3)) == whole);
        QVERIFY2(largestChange(fieldOf(scene, poses(4)), whole) < 2.0, "at the melting frame");

        const auto inkAndHeight = [&](int frame) {
            const std::vector<float> field = fieldOf(scene, poses(frame));
            Vec2 sum;
            for (int i = 0; i < std::ssize(field); ++i)
                sum += field[i] >= 128.0F ? Vec2{1.0, i / 160.0} : Vec2{};
            return Vec2{sum.x, sum.y / sum.x};
        };
        const Vec2 start = inkAndHeight(4);
        const Vec2 sagging = inkAndHeight(40);
        QVERIFY2(std::abs(sagging.x / start.x - 1.0) < 0.25 && sagging.y > start.y + 1.0,
                 qPrintable(QString("%1, %2").arg(sagging.x / start.x).arg(sagging.y - start.y)));
        QCOMPARE(std::ranges::max(fieldOf(scene, poses(150))), 0.0F);

        scene.world.walls.bottom = true;
        const Pose puddle = poseAt(scene, 200);
        QVERIFY(puddle.blobs.front().stencil->beads.size() >= 200);
        QVERIFY(std::ranges::all_of(puddle.blobs.front().stencil->beads,
                                    [](const auto& bead) { return bead.y > 70.0F && bead.y <= 100.0F; }));
    }

    void liquidRunsDownSolidLetters()
    {
        Scene scene = titleScene();
        scene.world.gravity = {0.0, 400.0};
        scene.blobs.front().stencil.solid = true;
        scene.liquids = {{.fluid = {.spacing = 2.5}, .fill = {{40.0, 5.0}, {120.0, 20.0}}}};
        Simulation simulation(checked(scene));
        double nearest = HUGE_VAL;
        for (int look = 0; look < 12; ++look) {
            for (const auto& drop : advance(simulation, 10).liquids.front().drops)
                nearest = std::min(nearest, trueSignedDistance(*scene.blobs.front().stencil.contours,
                                                               Vec2{drop.x - 80.0, drop.y - 50.0}));
        }
        QVERIFY2(nearest > -0.5 && nearest < 2.5, qPrintable(QString::number(nearest)));
        const auto& drops = simulation.pose().liquids.front().drops;
        QVERIFY(std::ranges::count_if(drops, [](const auto& drop) { return drop.y > 80.0; })
                > std::ssize(drops) / 2);
    }
};

METABLOBS_SUITE(StencilTest)

} // namespace metablobs::test

#include "stencil_test.moc"
