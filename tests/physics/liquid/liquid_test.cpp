#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/edit/blob_edits.h"
#include "core/edit/liquid_edits.h"
#include "core/edit/resize.h"
#include "core/field/threads.h"
#include "core/geometry/polygon.h"
#include "tests/physics/faults.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

#include <hwy/targets.h>
#include <numbers>

namespace metablobs::test {

class LiquidTest : public QObject {
    Q_OBJECT

private slots:
    void aPoolKeepsItsVolumeAndComesToRest_data()
    {
        QTest::addColumn<double>("spacing");
        QTest::addColumn<double>("fps");
        QTest::newRow("4 px") << 4.0 << 60.0;
        QTest::newRow("2.5 px at 24 fps") << 2.5 << 24.0;
        QTest::newRow("10 px at 144 fps") << 10.0 << 144.0;
    }

    void aPoolKeepsItsVolumeAndComesToRest()
    {
        QFETCH(double, spacing);
        QFETCH(double, fps);
        Scene scene{.canvas = {100, 200}, .fps = fps};
        addWater(scene, {0.0, 100.0}, {80.0, 200.0}, spacing);
        Simulation simulation(checked(scene));
        const LiquidPose before = advance(simulation, static_cast<int>(5.0 * fps)).liquids[0];
        const LiquidPose pool = advance(simulation, 1).liquids[0];

        QCOMPARE(std::ssize(pool.drops), std::lround(8000.0 / (spacing * spacing)));
        const double volume = 2.0 * (200.0 - middleOf(pool).y) * 100.0;
        QVERIFY2(std::abs(volume / 8000.0 - 1.0) < 0.05, qPrintable(QString::number(volume)));
        double speeds = 0.0;
        for (std::size_t i = 0; i < pool.drops.size(); ++i)
            speeds += distance(pool.drops[i].place(), before.drops[i].place()) * fps;
        QVERIFY(speeds / static_cast<double>(pool.drops.size()) < 5.0);
    }

    void aRingFloatsAsArchimedesSays_data()
    {
        QTest::addColumn<double>("density");
        for (const double density : {0.3, 0.6, 1.5})
            QTest::addRow("%g", density) << density;
    }

    void aRingFloatsAsArchimedesSays()
    {
        QFETCH(double, density);
        Scene scene{.canvas = {160, 200}};
        addWater(scene, {0.0, 120.0}, {160.0, 200.0});
        addRing(scene, {80.0, 90.0}, 24.0).density = density;
        const Pose pose = poseAt(scene, 360);
        QVERIFY(!findFaults(scene, pose).any());

        // The level at which the liquid and the part of the ring beneath it fill the tank.
        const std::vector<Vec2> outline = ringOutline(pose.blobs[0].nodes);
        double level = 120.0;
        double under = 0.0;
        for (int round = 0; round < 10; ++round) {
            std::vector<Vec2> clipped = outline;
            for (Vec2& corner : clipped)
                corner.y = std::max(corner.y, level);
            under = signedArea(clipped);
            level = 120.0 - under / 160.0;
        }
        const double share = under / signedArea(outline);
        QVERIFY2(std::abs(share - std::min(density, 1.0)) < 0.1, qPrintable(QString::number(share)));
        QCOMPARE(pose.blobs[0].position.y > 170.0, density > 1.0);
    }

    void aThrownRingSplashesAndSlows()
    {
        Scene scene;
        addWater(scene, {0.0, 130.0}, {320.0, 200.0});
        addRing(scene, {160.0, 90.0}, 20.0, {0.0, 600.0}).density = 1.0;
        Simulation simulation(checked(scene));
        for (int frame = 0; frame < 14; ++frame)
            QVERIFY(!findFaults(scene, advance(simulation, 1)).leaked);
        const Pose& pose = simulation.pose();
        QVERIFY(pose.blobs[0].position.y > 125.0 && pose.blobs[0].position.y < 178.0);
        QVERIFY(pose.blobs[0].velocity.y < 300.0);
        QVERIFY(std::ranges::min(pose.liquids[0].drops, {}, &DropPose::y).y < 105.0F);
    }

    void aCupOfThinLinesHoldsEveryDrop()
    {
        Scene scene;
        scene.world.gravity = {0.0, 3000.0};
        scene.world.obstacles = {{ObstacleType::Line, {100.0, -150.0}, {160.0, 180.0}, 1.0},
                                 {ObstacleType::Line, {220.0, -150.0}, {160.0, 180.0}, 1.0}};
        addWater(scene, {140.0, 5.0}, {180.0, 55.0}, 5.0);
        addRing(scene, {160.0, 70.0}, 10.0).density = 20.0;
        const std::array cup{Vec2{100.0, -150.0}, Vec2{220.0, -150.0}, Vec2{160.0, 180.0}};
        const LiquidPose held = poseAt(scene, 120).liquids[0];
        QCOMPARE(held.drops.size(), 80U);
        QVERIFY(std::ranges::all_of(held.drops,
                                    [&](const DropPose& drop) { return encloses(cup, drop.place()); }));
    }

    void theLighterLiquidRises()
    {
        Scene scene{.canvas = {120, 200}};
        addWater(scene, {0.0, 160.0}, {120.0, 200.0}, 5.0);
        addWater(scene, {0.0, 120.0}, {120.0, 160.0}, 4.0).fluid.density = 1.6;
        const Pose pose = poseAt(scene, 360);
        QVERIFY(middleOf(pose.liquids[0]).y < middleOf(pose.liquids[1]).y - 25.0);
    }

    void theStockLiquidsDiffer()
    {
        const auto heightsOf = [](const StockLiquid& stock) {
            Scene scene{.canvas = {600, 100}};
            addWater(scene, {276.0, 52.0}, {324.0, 100.0}).fluid = stock.fluid;
            Simulation simulation(checked(scene));
            const double early = 2.0 * (100.0 - middleOf(advance(simulation, 30).liquids[0]).y);
            return std::pair(early, 2.0 * (100.0 - middleOf(advance(simulation, 210).liquids[0]).y));
        };
        const auto water = heightsOf(stockLiquids()[0]);
        const auto honey = heightsOf(stockLiquids()[1]);
        const auto mercury = heightsOf(stockLiquids()[3]);
        QVERIFY(honey.first > 2.0 * water.first);
        QVERIFY(mercury.second > 2.0 * water.second);
    }

    void aTapRunsForEverThroughAnOpenFloor()
    {
        Scene scene;
        scene.world.walls.bottom = false;
        scene.liquids.emplace_back();
        scene.emitters.push_back({.id = 0,
                                  .position = {160.0, 10.0},
                                  .rate = 240.0,
                                  .direction = -90.0,
                                  .spread = 0.0,
                                  .speed = {200.0, 200.0}});
        scene.emitters[0].liquid = 0;
        const Pose pose = poseAt(scene, 240);
        const double fall = (std::sqrt(200.0 * 200.0 + 2.0 * 600.0 * 198.0) - 200.0) / 600.0;
        QVERIFY(std::abs(static_cast<double>(pose.liquids[0].drops.size()) / (240.0 * fall) - 1.0) < 0.1);
        QVERIFY(pose.sprays[0].particles.empty());
    }

    void aRingMeltsIntoItsOwnArea()
    {
        Scene scene = weightless();
        scene.liquids.emplace_back();
        Blob& ring = addRing(scene, {100.0, 100.0}, 30.0, {60.0, 0.0});
        ring.life = {.last = 9, .melt = 0};
        QVERIFY(poseAt(scene, 9).liquids[0].drops.empty());
        const Pose pose = poseAt(scene, 20);
        QVERIFY(pose.blobs.empty());
        QVERIFY(std::abs(static_cast<double>(pose.liquids[0].drops.size()) * 16.0 / (std::numbers::pi * 900.0)
                         - 1.0)
                < 0.06);
        QVERIFY(distance(middleOf(pose.liquids[0]), {120.0, 100.0}) < 2.0);
    }

    void aHandScoopsAndItsTakeRepeatsIt()
    {
        Scene scene;
        addWater(scene, {0.0, 150.0}, {320.0, 200.0}, 5.0);
        Take take{.start = 1, .path = {{160.0, 175.0}}, .action = TakeAction::Stir};
        dragTo(take, {160.0, 50.0}, 40);
        Take pour{.start = 43, .path = {{40.0, 40.0}}, .action = TakeAction::Pour};
        dragTo(pour, {80.0, 40.0}, 10);

        Simulation live(checked(scene));
        for (const Vec2 at : take.path)
            live.step({.hand = LiveInput::Hand{.at = at, .action = TakeAction::Stir}});
        QVERIFY(std::ranges::count_if(live.pose().liquids[0].drops,
                                      [](const DropPose& drop) { return drop.y < 90.0F; })
                > 25);
        live.step();
        for (const Vec2 at : pour.path)
            live.step({.hand = LiveInput::Hand{.at = at, .action = TakeAction::Pour}});
        QVERIFY(live.pose().liquids[0].drops.size() > 640 + 10);

        scene.takes = {take, pour};
        QVERIFY(poseAt(scene, 53) == live.pose());
    }

    void editsKeepItRunning()
    {
        Scene scene;
        addWater(scene, {0.0, 140.0}, {100.0, 200.0});
        addWater(scene, {220.0, 160.0}, {320.0, 200.0}, 5.0);
        Simulation simulation(checked(scene));
        const Pose before = advance(simulation, 10);
        const auto after = [&](const Scene& edited) {
            simulation.retune(checked(edited));
            return simulation.pose().liquids;
        };

        scene.liquids[1].fluid.viscosity = 5000.0;
        QVERIFY(after(scene) == before.liquids);
        scene.liquids[0].patches.push_back({.area = {{140.0, 20.0}, {180.0, 60.0}}});
        QCOMPARE(after(scene)[0].drops.size(), before.liquids[0].drops.size() + 100);
        scene.liquids[0].patches.clear();
        QVERIFY(after(scene) == before.liquids);
        const Scene both = scene;
        scene.liquids.erase(scene.liquids.begin());
        QVERIFY(after(scene) == std::vector{before.liquids[1]});
        QVERIFY(after(both)[1] == before.liquids[1]);
        QCOMPARE(advance(simulation, 1).liquids[0].drops.size(), before.liquids[0].drops.size());
    }

    void bytesDependOnNeitherThreadsNorInstructionSet()
    {
        const auto restore = qScopeGuard([] {
            hwy::SetSupportedTargetsForTest(0);
            limitThreads(0);
        });
        Scene plain;
        addWater(plain, {0.0, 60.0}, {150.0, 200.0}, 3.0);
        addRing(plain, {200.0, 150.0}, 20.0, {-900.0, 0.0});
        Scene tense = plain;
        tense.liquids[0].fluid.cohesion = 14.0;
        tense.liquids[0].fluid.viscosity = 1000.0;
        Scene mixed = plain;
        addWater(mixed, {0.0, 20.0}, {150.0, 60.0}).fluid = {.density = 2.0, .viscosity = 4000.0};
        for (const Scene& scene : {plain, tense, mixed}) {
            limitThreads(1);
            const Pose expected = poseAt(scene, 6);
            limitThreads(0);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
                QVERIFY2(poseAt(scene, 6) == expected, hwy::TargetName(target));
            }
        }
    }

    void whatCannotRunIsRefused()
    {
        const auto refusal = [](const Scene& scene) {
            try {
                validate(scene);
            } catch (const Error& error) {
                return QString(error.what());
            }
            return QString();
        };
        Scene scene{.canvas = {1000, 1000}};
        addWater(scene, {}, {500.0, limits::drops / 500.0}, 1.0);
        QCOMPARE(refusal(scene), "");
        addWater(scene, {}, {4.0, 4.0});
        QVERIFY(refusal(scene).startsWith("liquids.1: brings the scene to 200001 drops"));
        scene.liquids[1] = {.fluid = {.spacing = 4.5}};
        QVERIFY(refusal(scene).startsWith("liquids.1.spacing"));
        scene.liquids.pop_back();
        addRing(scene, {}).life.melt = 1;
        QVERIFY(refusal(scene).startsWith("blobs.0.life.melt: there is no liquid 1"));
    }

    void nothingCrowdsWithoutEnd()
    {
        Scene scene{.canvas = {80, 60}};
        scene.liquids.push_back({.drops = std::vector<Vec2>(50'000, {40.0, 50.0})});
        QVERIFY(poseAt(scene, 0).liquids[0].drops.size() < 10);
        scene.emitters.push_back({.id = 0, .position = {40.0, 10.0}, .rate = 100'000.0});
        scene.emitters[0].liquid = 0;
        const Pose pose = poseAt(scene, 20);
        QCOMPARE(pose.liquids[0].drops.size(), 80U * 60U / 16U);
        QVERIFY(!findFaults(scene, pose).any());
    }

    void aResizedSceneFlowsAlike()
    {
        Scene scene{.canvas = {160, 100}};
        addWater(scene, {0.0, 40.0}, {60.0, 100.0}).fluid.viscosity = 2000.0;
        Scene larger = scene;
        larger.canvas = {480, 300};
        keepLookAndTiming(scene, larger);
        const LiquidPose small = poseAt(scene, 30).liquids[0];
        const LiquidPose large = poseAt(larger, 30).liquids[0];
        QCOMPARE(large.drops.size(), small.drops.size());
        QVERIFY(distance(middleOf(large) / 3.0, middleOf(small)) < 1.5);
    }

    void undoingAnErasurePutsBackWhatWasThere()
    {
        Scene scene;
        addWater(scene, {0.0, 140.0}, {100.0, 200.0});
        Simulation simulation(checked(scene));
        const LiquidPose before = advance(simulation, 30).liquids[0];
        Scene erased = scene;
        erased.liquids[0].patches.push_back({.area = {{60.0, 0.0}, {320.0, 200.0}}, .erase = true});
        simulation.retune(checked(erased));
        QVERIFY(advance(simulation, 10).liquids[0].drops.size() < before.drops.size() / 2);
        simulation.retune(checked(scene));
        QCOMPARE(simulation.pose().liquids[0].drops.size(), before.drops.size());
        QVERIFY(distance(middleOf(simulation.pose().liquids[0]), middleOf(before)) < 1e-6);
    }

    void stockLiquidsHaveTheirColorsInANewScene()
    {
        Scene scene = blankScene();
        for (const StockLiquid& stock : stockLiquids()) {
            const int place = addLiquid(scene, stock);
            const Tint tint = scene.look.tints.at(static_cast<std::size_t>(scene.liquids[place].look.tint));
            QVERIFY(restColors(scene.palette)[swatchOf(tint)] == stock.color);
        }
        QCOMPARE(checked(scene)->look.shading, Shading::Lit);
    }
};

METABLOBS_SUITE(LiquidTest)

} // namespace metablobs::test

#include "liquid_test.moc"
