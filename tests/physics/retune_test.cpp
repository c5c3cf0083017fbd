#include "core/base/error.h"
#include "core/base/random.h"
#include "core/edit/blob_edits.h"
#include "core/param/param.h"
#include "tests/physics/faults.h"
#include "tests/physics/feel.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

/// Sets about one setting in `rarity` to an end of its range, or to somewhere on its slider.
class Meddler final : public ParamVisitor {
public:
    Meddler(int seed, int rarity) : m_random(seed), m_rarity(rarity) {}

    void real(double& value, const Param& param) override
    {
        if (!strikes(param))
            return;
        const std::array choices{param.min, param.max, m_random.between(param.min, param.max),
                                 std::max(param.sliderMax, param.min)};
        value = choices[m_random.below(4)];
    }
    void integer(int& value, const Param& param) override
    {
        double number = value;
        real(number, param);
        value = static_cast<int>(number);
    }
    void toggle(bool& value, const Param& param) override { value = value != strikes(param); }
    void vector(Vec2& value, const Param& param) override
    {
        real(value.x, param);
        real(value.y, param);
    }
    void option(int& index, std::span<const std::string_view> names, const Param& param) override
    {
        if (strikes(param))
            index = m_random.below(static_cast<int>(names.size()));
    }
    void section(const Param&, FunctionRef<void()> describeMembers) override { describeMembers(); }
    void items(ParamList& list, const Param&) override
    {
        for (std::size_t i = 0; i < list.size(); ++i)
            list.describeItem(*this, i);
    }
    void text(std::string&, const Param&) override {}
    void color(Rgb&, const Param&) override {}
    void colors(std::vector<Rgb>&, const Param&) override {}
    void path(std::vector<Vec2>&, const Param&) override {}
    void polygons(SharedPolygons&, const Param&) override {}

private:
    bool strikes(const Param& param)
    {
        return param.role != Role::OwnEditor && param.role != Role::BlobReference
               && m_random.below(m_rarity) == 0;
    }

    Random m_random;
    int m_rarity;
};

Scene mixedScene()
{
    Scene scene = fallingRings(4, 1);
    scene.canvas = {200, 120};
    scene.world.obstacles = {{ObstacleType::Disc, {100.0, 70.0}, {106.0, 70.0}}};
    scene.blobs[1].shape.type = ShapeType::Star;
    addPoint(scene, MotionType::Ride, {22.0, 18.0});
    addPoint(scene, MotionType::Body, {180.0, 20.0});
    addPoint(scene, MotionType::Orbit, {100.0, 60.0});
    addPoint(scene, MotionType::Homing, {100.0, 60.0});
    return scene;
}

} // namespace

class RetuneTest : public QObject {
    Q_OBJECT

private slots:
    void aPointThatIsMadeStillGoesToItsPosition()
    {
        Scene scene = weightless();
        addPoint(scene, MotionType::Body, {100.0, 50.0}, {60.0, 0.0});
        Simulation simulation(checked(scene));
        QVERIFY(advance(simulation, 30).blobs[0].position.x > 120.0);
        scene.blobs[0].motion.type = MotionType::Still;
        simulation.retune(checked(scene));
        QCOMPARE(advance(simulation, 5).blobs[0].position, (Vec2{100.0, 50.0}));
    }

    void everySettingIsSafeWhileRunning()
    {
        const Scene sane = mixedScene();
        int applied = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Simulation simulation(checked(sane));
            advance(simulation, 5);
            Scene scene = sane;
            Meddler meddler(seed, 12);
            for (int round = 0; round < 4; ++round) {
                Scene next = scene;
                describe(meddler, next.world);
                describe(meddler, next.canvas);
                for (Blob& blob : next.blobs)
                    describe(meddler, blob);
                try {
                    simulation.retune(checked(next));
                } catch (const Error&) {
                    continue; // such as a rider whose ring became a point
                }
                scene = next;
                ++applied;
                for (int frame = 0; frame < 6; ++frame)
                    simulation.step({LiveInput::Hand{seed % 8, {30.0 * frame, 50.0}},
                                     {{0, {0.0, 100.0}, {frame == 3 ? 300.0 : 0.0, 100.0}}}});
                QVERIFY2(!findFaults(scene, simulation.pose()).notFinite, qPrintable(QString::number(seed)));
            }
        }
        QVERIFY(applied > 120);
    }

    void ringsRecoverFromEveryEndOfTheirSliders()
    {
        const Scene sane = fallingRings(6, 2);
        std::vector<Scene> harsh(6, sane);
        harsh[0].world.gravity = {20'000.0, 20'000.0};
        harsh[1].canvas = {16, 16};
        harsh[2].blobs[0].radius = 400.0;
        harsh[3].world.attraction = 5000.0;
        for (std::size_t i = 0; i < sane.blobs.size(); ++i) {
            harsh[4].blobs[i].material = {0.2, 0.0, 0.0, 0.0};
            harsh[5].blobs[i].material = {30.0, 4.0, 10.0, 2.0};
        }
        for (const Scene& scene : harsh) {
            Simulation simulation(checked(sane));
            advance(simulation, 10);
            simulation.retune(checked(scene));
            advance(simulation, 40);
            simulation.retune(checked(sane));
            QVERIFY(!findFaults(sane, advance(simulation, 100)).any());
        }
    }

    void editOfTheLookLeavesTheMotionExact()
    {
        Scene scene = mixedScene();
        Simulation simulation(checked(scene));
        advance(simulation, 30);
        scene.blobs[0].emission.tint = 2.0;
        simulation.retune(checked(scene));
        QVERIFY(simulation.pose() == poseAt(scene, 30));
        QVERIFY(advance(simulation, 30) == poseAt(scene, 60));
    }

    void blobsAreMatchedById()
    {
        Scene scene = mixedScene();
        Simulation simulation(checked(scene));
        const Pose before = advance(simulation, 20);
        scene.blobs[0].radius = 25.0;
        scene.blobs[1].position = {50.0, 50.0};
        addRing(scene, before.blobs[3].position);
        removeBlobs(scene, std::array{2});
        simulation.retune(checked(scene));

        const Pose& after = simulation.pose();
        QVERIFY(distance(findBlob(after, 0)->position, before.blobs[0].position) < 1e-6);
        QVERIFY(distance(spanOf(*findBlob(after, 0)), {50.0, 50.0}) < 0.1);
        QVERIFY(distance(findBlob(after, 1)->position, {50.0, 50.0}) < 1e-6);
        QVERIFY(!findBlob(after, 2) && findBlob(after, 8));
        QVERIFY(*findBlob(after, 3) == before.blobs[3]);
        QVERIFY(!findFaults(scene, advance(simulation, 90)).any());
    }

    void heldBlobMayBeDeleted()
    {
        Scene scene = mixedScene();
        Simulation simulation(checked(scene));
        const LiveInput holding{LiveInput::Hand{0, {20.0, 20.0}}};
        simulation.step(holding);
        removeBlobs(scene, std::array{0});
        simulation.retune(checked(scene));
        simulation.step(holding);
        QVERIFY(!findBlob(advance(simulation, 1), 0) && !findBlob(simulation.pose(), 4));
    }

    void editsReachAMergedRing()
    {
        Scene scene = weightless();
        scene.world.merge = true;
        scene.world.mergeTime = 0.0;
        addRing(scene, {140.0, 100.0});
        addRing(scene, {180.0, 100.0});
        Simulation simulation(checked(scene));
        advance(simulation, 5);
        scene.blobs[1].emission.tint = 4.0;
        simulation.retune(checked(scene));
        QVERIFY(std::abs(ringsOf(simulation.pose()).at(0).emission.tint - 2.0) < 1e-6);

        const BlobId merged = ringsOf(simulation.pose())[0].id;
        removeBlobs(scene, std::array{merged});
        simulation.retune(checked(scene));
        QCOMPARE(simulation.pose().blobs.size(), 1U);
        QCOMPARE(simulation.pose().blobs[0].id, 1 - merged);
    }

    void scenesThatMoveAlikeGiveTheSamePoses()
    {
        const Scene scene = mixedScene();
        const Pose expected = poseAt(scene, 40);
        int alike = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Scene other = scene;
            Meddler meddler(seed, 200);
            describe(meddler, other);
            if (other == scene || !movesAlike(scene, other))
                continue;
            Simulation simulation(std::make_shared<const Scene>(other));
            Pose pose = advance(simulation, 40);
            reviseEmissions(pose, simulation.mixedSources(), KeyedScene(checked(scene)), indexBlobs(scene));
            QVERIFY(pose == expected);
            ++alike;
        }
        QVERIFY(alike > 3);
    }
};

METABLOBS_SUITE(RetuneTest)
#include "retune_test.moc"
