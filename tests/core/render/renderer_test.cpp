#include "core/base/error.h"
#include "core/field/threads.h"
#include "core/render/expand.h"
#include "core/render/renderer.h"
#include "tests/core/field/read_field.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/core/render/allocations.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

/// Wobbling rings and points of each kind, which drift across the canvas.
Pose driftingPose(const Canvas& canvas, int frame)
{
    Random places(5);
    Random wobble(frame);
    Pose pose{.clock = {frame}};
    const auto place = [&] { return anywhere(canvas, places) + Vec2{1.7, 0.6} * frame; };
    for (const char* falloff : {"smooth", "drawn", "wave"}) {
        pose.blobs.push_back(wobbled(ringAt(place(), 30.0, {.falloff = falloff, .tint = 2.0}), wobble));
        pose.blobs.push_back(wobbled(ringAt(place(), 20.0, {.ringField = RingField::Blurred}), wobble));
        for (const PointField field : {PointField::Bounded, PointField::Lightmap, PointField::Unbounded})
            pose.blobs.push_back(
                pointAt(place(), 20.0, {.weight = 40.0, .falloff = falloff, .pointField = field}));
    }
    return pose;
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheFieldIntoPaddedRows()
    {
        const Scene scene = sceneWithCurves(321, 77);
        const Pose pose = driftingPose(scene.canvas, 0);
        const QImage image = render(scene, pose);
        const std::vector<std::uint8_t> levels = levelsOf(scene, pose, ownView(scene.canvas));
        QCOMPARE(image.format(), QImage::Format_Indexed8);
        QCOMPARE(image.size(), QSize(321, 77));
        for (int y = 0; y < image.height(); ++y)
            QVERIFY(std::equal(image.constScanLine(y), image.constScanLine(y) + 321, &levels[y * 321]));
    }

    void coloursFollowThePaletteAndTheClock()
    {
        Scene scene;
        scene.palette.cycles.emplace_back();
        Renderer renderer;
        QImage image;
        for (int frame = 0; frame < 6; ++frame) {
            scene.look.clearIndex = frame % 3 - 1;
            scene.palette.depth = frame < 4 ? Depth::EightBit : Depth::SixBit;
            const Pose pose{.clock = {10 * frame}};
            renderer.render(scene, pose, {8, 8}, image);
            const ColorTable colors = colorsAt(scene.palette, pose.clock, scene.fps);
            QCOMPARE(image.hasAlphaChannel(), scene.look.clearIndex >= 0);
            for (int i = 0; i < paletteSize; ++i)
                QCOMPARE(image.color(i),
                         qRgba(colors[i].r, colors[i].g, colors[i].b, i == scene.look.clearIndex ? 0 : 255));
        }
    }

    void leavesAnImageThatIsStillHeldAlone()
    {
        const Scene scene = sceneWithCurves(64, 48);
        Renderer renderer;
        QImage image;
        renderer.render(scene, driftingPose(scene.canvas, 0), ownView(scene.canvas), image);
        const QImage held = image;
        renderer.render(scene, {}, ownView(scene.canvas), image);
        QCOMPARE(held, render(scene, driftingPose(scene.canvas, 0)));
        QVERIFY(image != held);
    }

    void refusesAHugeViewBeforeAllocating()
    {
        QImage image;
        QVERIFY_THROWS_EXCEPTION(Error, Renderer().render({}, {}, {100'000, 100'000}, image));
        QVERIFY(image.isNull());
    }

    void allocatesNothingOnceRunning_data()
    {
        QTest::addColumn<Shading>("shading");
        QTest::addColumn<Profile>("profile");
        QTest::newRow("field") << Shading::Field << Profile::Round;
        QTest::newRow("bands") << Shading::Bands << Profile::Round;
        QTest::newRow("lit") << Shading::Lit << Profile::Round;
        QTest::newRow("inflated") << Shading::Lit << Profile::Inflate;
        QTest::newRow("landscape") << Shading::Landscape << Profile::Round;
    }

    /// Building a curve's table allocates, so this also shows that no table is built twice.
    void allocatesNothingOnceRunning()
    {
        QFETCH(Shading, shading);
        QFETCH(Profile, profile);
        // The thread pool allocates whenever one of its threads first joins in, which may be at any frame.
        limitThreads(1);
        const auto restore = qScopeGuard([] { limitThreads(0); });
        Scene scene = sceneWithCurves(333, 211);
        scene.look.shading = shading;
        scene.look.surface.profile = profile;
        scene.reliefs.push_back({.high = 30.0});
        scene.palette.cycles.emplace_back();
        Renderer renderer;
        QImage image;
        QImage screen;
        QImage smooth;
        for (int frame = 0; frame < 20; ++frame) {
            const Pose pose = driftingPose(scene.canvas, frame);
            const long before = allocationCount();
            renderer.render(scene, pose, ownView(scene.canvas), image);
            expandToScreen(image, screen);
            renderer.render(scene, pose, ownView(scene.canvas), smooth, ColorMode::Smooth);
            QCOMPARE(allocationCount() > before, frame == 0);
        }
    }

    void expandsAsQtDoes()
    {
        Scene scene = sceneWithCurves(701, 403);
        const Pose pose{.blobs = {ringAt({650.0, 380.0}, 60.0), pointAt({100.0, 100.0}, 150.0)}};
        QImage screen;
        expandToScreen(render(scene, pose), screen);
        QCOMPARE(screen, render(scene, pose).convertToFormat(QImage::Format_RGB32));

        scene.look.clearIndex = 255;
        expandToScreen(render(scene, pose), screen);
        QCOMPARE(screen, render(scene, pose).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
};

METABLOBS_SUITE(RendererTest)
#include "renderer_test.moc"
