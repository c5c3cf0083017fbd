#include "core/field/field.h"
#include "core/io/preset/preset_files.h"
#include "core/render/renderer.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/panels/preview/mode13h_preview.h"
#include "ui/widgets/figure.h"
#include "ui/window/play_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QColorDialog>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace metablobs;
using namespace metablobs::test;

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void throwMovesTheBlobAndNotTheScene()
    {
        Driver hand(floatingScene());
        hand.throwFrom({70.0, 55.0}, {170.0, 55.0});
        hand.frameWhere([](const Frame& frame) { return findBlob(frame.pose, 0)->position.x > 140.0; });
        QCOMPARE(hand.scene(), floatingScene());
        QVERIFY(!hand.editor.document.history().canUndo());
    }

    void clickShiftAndBandSelect()
    {
        Driver hand(floatingScene());
        hand.rewind();
        hand.click({60.0, 60.0});
        QCOMPARE(hand.editor.selection.ids(), std::vector{0});
        hand.click({270.0, 160.0}, Qt::ShiftModifier);
        QCOMPARE(hand.editor.selection.ids(), (std::vector{0, 2}));
        hand.drag({150.0, 10.0}, {10.0, 190.0});
        QCOMPARE(hand.editor.selection.ids(), (std::vector{0, 1}));
        QVERIFY(!hand.editor.engine.isPlaying());
    }

    void eachDragIsOneUndoStep()
    {
        Driver hand(floatingScene());
        hand.rewind();
        const QImage before = hand.frame()->image;
        hand.give(Command::ArrangeTool);
        hand.drag({60.0, 60.0}, {160.0, 80.0});
        QCOMPARE(hand.scene().blobs[0].position, (Vec2{160.0, 80.0}));
        QVERIFY(hand.frame()->image != before);
        hand.drag({180.0, 80.0}, {190.0, 80.0});
        QCOMPARE(hand.scene().blobs[0].radius, 30.0);

        hand.give(Command::Undo);
        hand.give(Command::Undo);
        QCOMPARE(hand.scene(), floatingScene());
        QCOMPARE(hand.frame()->image, before);
    }

    void aKeyColourIsFlatAndOutlastsTheSchemes()
    {
        Driver hand(loadBundledPreset("lava-lamp"));
        hand.rewind();
        for (const QColor key : {QColor(0, 0, 255), QColor(0, 255, 0)}) {
            hand.give(Command::KeyColor);
            auto* dialog = hand.window.findChildren<QColorDialog*>().back();
            dialog->setCurrentColor(key);
            dialog->accept();
            hand.give(Command::NextScheme);
            const QImage picture = hand.frame()->image;
            QCOMPARE(picture.pixelColor(0, 0), key);
            QCOMPARE(picture.colorTable().count(key.rgb()), 1);
        }
        QCOMPARE(hand.scene().look.glow, 0.0);
    }

    void smoothShowsTrueColourOnTheMatteAndKeepsTheIndices()
    {
        Scene scene = floatingScene();
        scene.look.shading = Shading::Lit;
        Driver hand(scene);
        hand.rewind();
        hand.give(Command::Smooth);
        hand.give(Command::Transparent);
        QVERIFY(hand.scene().look.glow > 0.0);
        const std::shared_ptr<const Frame> frame = hand.frame();
        QImage expected;
        Renderer().render(hand.scene(), frame->pose, frame->view, expected, ColorMode::Smooth);
        QCOMPARE(frame->screen, expected.convertToFormat(QImage::Format_ARGB32_Premultiplied));
        Renderer().render(hand.scene(), frame->pose, frame->view, expected);
        QCOMPARE(frame->image, expected);

        const auto behindBlobs = [&] {
            return hand.editor.canvas.grab().toImage().pixelColor(
                hand.editor.canvas.viewport().toWidget({300.0, 10.0}).toPoint());
        };
        hand.give(Command::OnWhite);
        QTRY_COMPARE(behindBlobs(), QColor(Qt::white));
        hand.give(Command::OnBlack);
        QCOMPARE(behindBlobs(), QColor(Qt::black));
        hand.give(Command::OnChecks);
    }

    void turningTransparencyOnLeavesNoHalo()
    {
        Scene scene = floatingScene();
        scene.look = {.shading = Shading::Lit, .glow = 0.8, .surface = {.antialias = true}};
        Driver hand(scene);
        hand.rewind();
        hand.give(Command::Transparent);
        const std::shared_ptr<const Frame> frame = hand.frame();
        const std::vector<float> levels = sampleField(hand.scene(), frame->pose, frame->view);
        for (int i = 0; i < std::ssize(levels); ++i) {
            if (levels[i] < scene.look.threshold - 0.1)
                QCOMPARE(qAlpha(frame->screen.pixel(i % frame->view.width, i / frame->view.width)), 0);
        }
        hand.give(Command::Undo);
        QCOMPARE(hand.scene(), scene);
    }

    void escapeCancelsADrag()
    {
        Driver hand(floatingScene());
        hand.give(Command::ArrangeTool);
        hand.press({60.0, 60.0});
        hand.moveTo({100.0, 100.0});
        QVERIFY(hand.scene() != floatingScene());
        QTest::keyClick(&hand.editor.canvas, Qt::Key_Escape);
        QCOMPARE(hand.scene(), floatingScene());
        QVERIFY(hand.editor.engine.isPlaying());
    }

    void toolsAddWhatTheyName()
    {
        Driver hand(floatingScene());
        hand.rewind();
        hand.give(Command::RingTool);
        hand.drag({200.0, 50.0}, {215.0, 50.0});
        QCOMPARE(hand.scene().blobs.back().radius, 15.0);
        hand.give(Command::PointTool);
        hand.click({65.0, 55.0}, Qt::ShiftModifier);
        QCOMPARE(hand.scene().blobs.back().motion, (Motion{.type = MotionType::Ride, .host = 0}));
        hand.give(Command::DiscTool);
        hand.drag({160.0, 180.0}, {170.0, 180.0});
        QCOMPARE(hand.scene().world.obstacles.at(0).type, ObstacleType::Disc);
        hand.give(Command::WallsTool);
        hand.drag({310.0, 195.0}, {10.0, 5.0});
        QCOMPARE(hand.scene().world.walls.from, (Vec2{10.0, 5.0}));

        hand.give(Command::DrawTool);
        hand.press({120.0, 90.0});
        for (const Vec2 corner : {Vec2{190.0, 90.0}, {190.0, 130.0}})
            hand.moveTo(corner);
        hand.release({120.0, 130.0});
        QCOMPARE(hand.scene().blobs.back().shape.type, ShapeType::Outline);
    }

    void knifeCutsAndUseAsStartKeepsThePieces()
    {
        Driver hand(floatingScene());
        hand.give(Command::KnifeTool);
        hand.drag({60.0, 20.0}, {60.0, 100.0});
        hand.frameWhere([](const Frame& frame) {
            return std::ranges::count(frame.pose.blobs, false, &BlobPose::scenery) == 4;
        });
        hand.give(Command::UseAsStart);
        QCOMPARE(hand.scene().blobs.size(), 4U);
    }

    void blobsGoThroughTheClipboard()
    {
        Driver hand(floatingScene());
        hand.give(Command::SelectAll);
        hand.give(Command::Cut);
        QVERIFY(hand.scene().blobs.empty());
        hand.give(Command::Paste);
        hand.give(Command::Duplicate);
        QCOMPARE(hand.scene().blobs.size(), 6U);

        QApplication::clipboard()->setText("hello");
        hand.give(Command::Paste);
        QCOMPARE(hand.scene().blobs.size(), 6U);
        QVERIFY(hand.editor.notices.text().contains("clipboard"));
    }

    void sunAndCameraFollowThePointer()
    {
        Scene scene = floatingScene();
        scene.look.shading = Shading::Lit;
        scene.look.sun.elevation = 90.0;
        Driver hand(scene);
        hand.drag({160.0, 100.0}, {160.0, 50.0});
        QCOMPARE(hand.scene().look.sun.azimuth, 90.0);
        QVERIFY(hand.scene().look.sun.elevation < 70.0);

        hand.give(Command::ShadeLandscape);
        hand.frame();
        hand.drag({250.0, 40.0}, {200.0, 60.0});
        QVERIFY(hand.scene().look.camera != scene.look.camera);
    }

    void previewIsAlwaysMode13h()
    {
        Scene scene = floatingScene();
        scene.canvas = {.width = 641, .height = 333};
        Driver hand(scene);
        const QImage picture =
            hand.frameWhere([](const Frame& frame) { return !frame.preview.isNull(); })->preview;
        QCOMPARE(picture.size(), QSize(320, 200));
        for (const QRgb color : picture.colorTable())
            QCOMPARE(qGreen(color) & 3, qGreen(color) >> 6);

        auto* preview = hand.window.findChild<Mode13hPreview*>();
        const auto aspect = [&] {
            return qRound(10.0 * preview->pictureRect().width() / preview->pictureRect().height());
        };
        QCOMPARE(aspect(), 16);
        for (const int wanted : {13, 16}) {
            preview->controls()->findChild<QAbstractButton*>()->click();
            QCOMPARE(aspect(), wanted);
        }
    }

    void viewportKeepsPixelsWholeAtAnyDisplayScale()
    {
        for (const double ratio : {1.0, 1.25, 1.5, 2.0}) {
            Viewport viewport;
            viewport.setWidget({777.0, 501.0}, ratio);
            const QPointF corner = viewport.toWidget({}) * ratio;
            QCOMPARE(viewport.zoom(), std::floor(viewport.zoom()));
            QCOMPARE(corner, QPointF(corner.toPoint()));

            const Vec2 before = viewport.toCanvas({300.0, 200.0});
            viewport.zoomBySteps(2, {300.0, 200.0});
            QVERIFY(distance(before, viewport.toCanvas({300.0, 200.0})) < 0.25);
        }
    }

    void pausedEditorMakesNoFrames()
    {
        Driver hand(floatingScene());
        hand.rewind();
        QTest::qWait(200);
        const QSignalSpy frames(&hand.editor.engine, &Engine::frameReady);
        QTest::qWait(200);
        QCOMPARE(frames.count(), 0);
        hand.give(Command::Step);
        hand.frameWhere([](const Frame& frame) { return frame.playhead == 1; });
    }

    void freePlayStepsBackOneFrameUnlessItWasHandled()
    {
        Scene falling = floatingScene();
        falling.world.gravity = {0.0, 600.0};
        Driver hand(falling);
        hand.rewind();
        const auto frameAt = [&](int playhead) {
            return hand.frameWhere([=](const Frame& frame) { return frame.playhead == playhead; });
        };
        hand.editor.engine.step(28);
        const Vec2 earlier = frameAt(28)->pose.blobs[0].position;
        hand.editor.engine.step(2);
        frameAt(30);
        hand.give(Command::StepBack);
        hand.give(Command::StepBack);
        QCOMPARE(frameAt(28)->pose.blobs[0].position, earlier);

        hand.throwFrom(earlier, {150.0, 60.0});
        const QSignalSpy notices(&hand.editor.engine, &Engine::notice);
        hand.give(Command::StepBack);
        QCOMPARE(notices.count(), 1);
        QVERIFY(hand.editor.engine.isRearranged());
    }

    void escapeLeavesFullScreen()
    {
        Driver hand(floatingScene());
        hand.give(Command::FullScreen);
        auto* player = hand.window.findChild<PlayWindow*>();
        QVERIFY(player->isFullScreen() && !hand.editor.engine.isPlaying());
        QTest::keyClick(player, Qt::Key_Escape);
        QTRY_VERIFY(hand.editor.engine.isPlaying());
    }

    void linesJoinAtTheirEnds()
    {
        Driver hand(floatingScene());
        hand.give(Command::LineTool);
        hand.drag({20, 20}, {20, 180});
        hand.frame();
        hand.drag({21, 181}, {200, 180});
        const std::vector<Obstacle>& lines = hand.scene().world.obstacles;
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines[1].from, lines[0].to);
    }

    void aFigureHasNoLabelOfTheEditorsState()
    {
        Driver hand(Scene{.blobs = {{.kind = BlobKind::Point, .position = {160.0, 100.0}}}});
        hand.rewind();
        const QRgb ground = hand.frame()->screen.pixel(0, 0);
        QTRY_VERIFY(hand.editor.canvas.stage());
        hand.editor.canvas.zoomBySteps(1); // so that the picture reaches under the label
        const QTemporaryDir folder;
        saveFigure({hand.editor.canvas.figure()}, folder.filePath("figure.png"));
        const QImage figure(folder.filePath("figure.png"));
        const auto isPlain = [&](const QImage& picture) {
            QImage plain(100, 24, picture.format());
            plain.fill(ground);
            return picture.copy(6, 6, 100, 24) == plain;
        };
        QVERIFY(isPlain(figure));
        QVERIFY(figure.pixel(figure.rect().center()) != ground);
        QVERIFY(!isPlain(
            hand.editor.canvas.grab(hand.editor.canvas.viewport().visibleRect().toRect()).toImage()));
    }
};

METABLOBS_SUITE(CanvasTest)
#include "canvas_test.moc"
