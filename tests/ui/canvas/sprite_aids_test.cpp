#include "core/io/export/export_plan.h"
#include "core/io/pose_tape.h"
#include "physics/replay.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QTest>

namespace metablobs::test {
namespace {

/// It is at x = 40 + 3 * frame.
Scene slidingPoint()
{
    return {.blobs = {{.id = 0,
                       .kind = BlobKind::Point,
                       .position = {40.0, 100.0},
                       .velocity = {180.0, 0.0},
                       .motion = {.type = MotionType::Bounce}}},
            .timeline = {.frames = {0, 59}}};
}

} // namespace

class SpriteAidsTest : public QObject {
    Q_OBJECT

private slots:
    void theCanvasShowsTheExportsOwnFrames()
    {
        Scene scene = slidingPoint();
        scene.timeline.loop = LoopMode::Closed;
        scene.exports = {.format = ExportFormat::Sheet, .every = 5, .width = 32};
        const Driver driver(scene);
        driver.rewind();
        driver.give(Command::AsExported);
        const PoseReader exported = readTaped(scene, replay(std::make_shared<Scene>(scene)),
                                              chooseSegments(scene, scene.exports).front().passage);
        for (const int playhead : {7, 53}) {
            driver.editor.engine.seek(playhead);
            const auto frame = driver.frameWhere(
                [&](const Frame& shown) { return shown.playhead == playhead && shown.view.width == 32; });
            QImage expected;
            Renderer().render(scene, exported(playhead / 5 * 5), chooseView(scene.canvas, scene.exports),
                              expected);
            QCOMPARE(frame->image, expected);
        }
        driver.give(Command::StepBack);
        QVERIFY(driver.frameWhere([](const Frame& shown) { return shown.playhead == 48; }));
    }

    void onionSkinShowsTheFramesToEitherSide()
    {
        Scene scene = slidingPoint();
        scene.exports.every = 10;
        const Driver driver(scene);
        driver.rewind();
        driver.give(Command::OnionSkin);
        QCOMPARE(driver.editor.engine.mode(), PlayMode::Timeline);
        driver.editor.engine.seek(20);
        const auto frame = driver.frameWhere(
            [](const Frame& shown) { return shown.playhead == 20 && !shown.onionSkin.isNull(); });
        const auto at = [&](double x) {
            const Vec2 place = frame->view.toPicture({x, 100.0});
            return frame->onionSkin.pixelColor(static_cast<int>(place.x), static_cast<int>(place.y));
        };
        QVERIFY(at(70.0).red() > at(70.0).blue() && at(130.0).blue() > at(130.0).red());
        QCOMPARE(at(100.0).alpha() + at(40.0).alpha(), 0);

        driver.give(Command::OnionSkin);
        QVERIFY(driver.frameWhere([](const Frame& shown) { return shown.onionSkin.isNull(); }));
    }
};

METABLOBS_SUITE(SpriteAidsTest)

} // namespace metablobs::test

#include "sprite_aids_test.moc"
