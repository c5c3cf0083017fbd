#include "core/field/field.h"
#include "core/field/probe.h"
#include "core/io/pose_tape.h"
#include "core/render/renderer.h"
#include "physics/replay.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>

namespace metablobs::test {
namespace {

Scene poolScene(Vec2 from, Vec2 to)
{
    Scene scene{.canvas = {160, 100}};
    scene.liquids.push_back({.fill = {from, to}});
    return scene;
}

Clip clipOf(const Scene& scene)
{
    validate(scene);
    return replay(std::make_shared<const Scene>(scene));
}

} // namespace

class LiquidPictureTest : public QObject {
    Q_OBJECT

private slots:
    void aRestingPoolIsEvenInsideAndSmoothOnTop()
    {
        const Scene scene = poolScene({0.0, 60.0}, {160.0, 100.0});
        const Pose pose = clipOf(scene)()(120);
        const std::vector<float> levels = sampleField(scene, pose, ownView(scene.canvas));
        for (int x = 0; x < 160; ++x) {
            int surface = 0;
            while (levels[surface * 160 + x] < 128.0F)
                ++surface;
            QVERIFY2(std::abs(surface - 59.5) <= 1.5, qPrintable(QString::number(surface)));
            for (int y = 66; y < 100; ++y)
                QVERIFY(std::abs(levels[y * 160 + x] - 255.0F) < 0.01F);
        }
    }

    void aLoneDropShowsWhereverItLies()
    {
        const Scene scene = poolScene({}, {});
        std::vector<std::ptrdiff_t> areas;
        for (float offset = 0.0F; offset < 4.0F; offset += 0.5F) {
            const Pose pose{.liquids = {{.drops = {{80.0F + offset, 50.0F + offset}}}}};
            const std::vector<float> levels = sampleField(scene, pose, {200, 200, 10.0, {72.0, 42.0}});
            areas.push_back(std::ranges::count_if(levels, [](float level) { return level >= 128.0F; }));
        }
        const auto [least, most] = std::ranges::minmax(areas);
        QVERIFY(least > 1600 && most < least + least / 20);
    }

    void thePictureAgreesWithTheProbe()
    {
        Scene scene = poolScene({0.0, 20.0}, {60.0, 100.0});
        scene.liquids[0].look = {.weight = 200.0, .falloff = "wyvill", .smoothing = 1.5};
        const Pose pose = clipOf(scene)()(30);
        for (const View& view :
             {ownView(scene.canvas), View{131, 97, 3.7, {61.3, 64.9}}, View{23, 15, 0.14}}) {
            std::vector<Vec2> points;
            points.reserve(view.width * view.height);
            for (int i = 0; i < view.width * view.height; ++i)
                points.push_back(
                    view.toScene({i % view.width + 0.5, std::floor(1.0 * i / view.width) + 0.5}));
            const std::vector<double> expected = probeField(scene, pose, points).sum;
            const std::vector<float> levels = sampleField(scene, pose, view);
            QVERIFY(std::ranges::max(levels) > 150.0F);
            for (std::size_t i = 0; i < levels.size(); ++i)
                QVERIFY(std::abs(levels[i] - expected[i]) < 0.05);
        }
    }

    void aLoopClosesWithoutGhosts_data()
    {
        QTest::addColumn<bool>("poured");
        QTest::addColumn<int>("first");
        QTest::newRow("a wave") << false << 20;
        QTest::newRow("a rising pool") << true << 30;
        QTest::newRow("from nothing") << true << 0;
    }

    void aLoopClosesWithoutGhosts()
    {
        QFETCH(bool, poured);
        QFETCH(int, first);
        Scene scene = poolScene({0.0, 50.0}, {poured ? 0.0 : 80.0, 100.0});
        if (poured) {
            scene.emitters.push_back({.id = 0,
                                      .position = {80.0, 10.0},
                                      .first = 1,
                                      .rate = 150.0,
                                      .direction = -90.0,
                                      .spread = 0.0});
            scene.emitters[0].liquid = 0;
        }
        const Passage passage{.frames = {first, first + 59}, .loop = LoopMode::Closed};
        const PoseReader read = readTaped(scene, clipOf(scene), passage);
        std::vector<std::vector<float>> frames;
        frames.reserve(passage.count());
        for (int step = 0; step < passage.count(); ++step)
            frames.push_back(sampleField(scene, read(passage.frameAt(step)), ownView(scene.canvas)));

        const auto change = [&](std::size_t from) {
            const std::vector<float>& next = frames[(from + 1) % frames.size()];
            return std::transform_reduce(next.begin(), next.end(), frames[from].begin(), 0.0, std::plus(),
                                         [](float a, float b) { return std::abs(a - b); });
        };
        double largest = 0.0;
        for (std::size_t step = 0; step + 1 < frames.size(); ++step) {
            largest = std::max(largest, change(step));
            // A ghost would be a wide area of middling levels, where liquid has them only along its edge.
            const std::vector<float>& levels = frames[step];
            if (!poured)
                QVERIFY(std::ranges::count_if(levels, [](float level) { return level > 250.0F; }) > 3200);
        }
        QVERIFY(change(frames.size() - 1) <= largest);
    }

    void aLoopedRingLeavesThePoolOnItsFloor()
    {
        Scene scene = poolScene({0.0, 64.0}, {160.0, 100.0});
        scene.blobs.push_back({.id = 0, .position = {80.0, 16.0}, .velocity = {40.0, 0.0}, .radius = 14.0});
        const Passage passage{.frames = {0, 59}, .loop = LoopMode::Closed};
        const PoseReader read = readTaped(scene, clipOf(scene), passage);
        for (int frame = 0; frame < 60; frame += 3) {
            const Pose& pose = read(frame);
            QCOMPARE(pose.liquids[0].drops.size(), 360U);
            const std::vector<float> levels = sampleField(scene, pose, ownView(scene.canvas));
            QVERIFY(
                std::all_of(levels.end() - 160, levels.end(), [](float level) { return level > 128.0F; }));
        }
    }
};

METABLOBS_SUITE(LiquidPictureTest)

} // namespace metablobs::test

#include "liquid_picture_test.moc"
