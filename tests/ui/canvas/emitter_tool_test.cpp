#include "core/edit/blob_edits.h"
#include "core/render/renderer.h"
#include "core/scene/emitter/particle_count.h"
#include "physics/replay.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/canvas/emitter_marks.h"
#include "ui/panels/blobs/blob_list.h"
#include "ui/panels/falloff/curve_editor.h"
#include "ui/timeline/timeline_layout.h"

#include <QAbstractButton>
#include <QTest>

namespace metablobs::test {

class EmitterToolTest : public QObject {
    Q_OBJECT

private slots:
    void aDragAddsAnEmitterWhoseParticlesReachThePointer()
    {
        Driver hand(blankScene());
        hand.give(Command::EmitterTool);
        hand.drag({100.0, 180.0}, {100.0, 60.0});
        QCOMPARE(hand.editor.document.history().count(), 1);
        const Emitter emitter = hand.scene().emitters.at(0);
        QVERIFY(distance(emitter.position, {100.0, 180.0}) < 1.0);
        QCOMPARE(emitter.direction, 90.0);
        QVERIFY(std::abs(emitter.speed.y * emitter.speed.y / (2.0 * 600.0) - 120.0) < 2.0);
        QVERIFY(hand.editor.selection.contains(handleOf(emitter)));
        hand.frameWhere([](const Frame& frame) { return frame.pose.sprays.at(0).particles.size() > 3; });
        QCOMPARE(hand.window.findChild<BlobList*>()->model()->index(0, 0).data().toString(), "Emitter 0");
    }

    void throwAndArrangeMoveAimAndDeleteAnEmitter()
    {
        for (const Command tool : {Command::ThrowTool, Command::ArrangeTool}) {
            Scene scene = floatingScene();
            scene.emitters = {{.id = 3, .position = {40.0, 170.0}}};
            Driver hand(scene);
            hand.give(tool);
            hand.drag({40.0, 170.0}, {140.0, 180.0});
            QVERIFY(distance(hand.scene().emitters[0].position, {140.0, 180.0}) < 1.0);

            const Nozzle nozzle = hand.frame()->pose.sprays.at(0).nozzle;
            const Cone cone(*hand.editor.canvas.stage(), hand.scene().emitters[0], nozzle);
            hand.drag(cone.spreadHandle(), nozzle.position + Vec2{40.0, -40.0});
            QVERIFY(std::abs(hand.scene().emitters[0].spread - 90.0) <= 2.0);
            hand.frame();
            hand.drag(cone.aimHandle(), nozzle.position + Vec2{60.0, 0.0});
            QVERIFY(std::abs(hand.scene().emitters[0].direction) <= 1.0);

            hand.give(Command::Delete);
            QVERIFY(hand.scene().emitters.empty());
            QCOMPARE(hand.scene().blobs, scene.blobs);
            for (int step = 0; step < 4; ++step)
                hand.give(Command::Undo);
            QCOMPARE(hand.scene(), scene);
        }
    }

    void shapingTheSizeLeavesOtherCurvesAlone()
    {
        Scene scene = floatingScene();
        scene.emitters = {{.id = 0, .look = {.size = "smooth"}}};
        Driver hand(scene);
        hand.editor.selection.set({handleOf(scene.emitters[0])});
        auto* curve = hand.window.findChild<CurveEditor*>();
        for (const Vec2 point : {Vec2{0.3, 0.2}, Vec2{0.8, 0.9}})
            QTest::mouseClick(curve, Qt::LeftButton, {}, curve->positionOf(point).toPoint());
        QCOMPARE(hand.scene().falloffs.size(), 1U);
        QCOMPARE(hand.scene().falloffs[0].name, "size");
        QCOMPARE(hand.scene().emitters[0].look.size, "size");
    }

    void aSplashTakesThreeClicksAndStaysInItsCell_data()
    {
        QTest::addColumn<double>("y");
        QTest::addColumn<double>("risesPast");
        QTest::newRow("above the edge") << 76.0 << 40.0;
        QTest::newRow("on the edge") << 95.0 << 44.0;
    }

    void aSplashTakesThreeClicksAndStaysInItsCell()
    {
        QFETCH(double, y);
        QFETCH(double, risesPast);
        Scene cell = blankScene();
        cell.canvas = {96, 96};
        Driver hand(cell);
        hand.give(Command::EmitterTool);
        hand.click({48.0, y});
        for (const char* button : {"emitter.splash", "emitter.playOnce"})
            hand.window.findChild<QAbstractButton*>(button)->click();

        const Scene& scene = hand.scene();
        QCOMPARE(scene.timeline.loop, LoopMode::Once);
        const PoseReader read = replay(hand.editor.document.snapshot())();
        double highest = 96.0;
        for (int frame = 0; frame < scene.timeline.frames.last; ++frame) {
            const QImage image = render(scene, read(frame));
            for (int i = 0; i < 96; ++i)
                QCOMPARE(std::max({image.pixelIndex(i, 0), image.pixelIndex(i, 95), image.pixelIndex(0, i),
                                   image.pixelIndex(95, i)}),
                         0);
            for (const Particle& particle : read(frame).sprays[0].particles)
                highest = std::min(highest, particle.position.y);
        }
        QVERIFY(highest < risesPast);
        QVERIFY(read(scene.timeline.frames.last).sprays[0].particles.empty());
    }

    void theTimelineIsFittedToTheWholeSplash()
    {
        const auto burst = [](int id, int first) {
            return Emitter{.id = id, .first = first, .rate = 0.0, .burst = 3};
        };
        Driver hand(Scene{.emitters = {burst(0, 0), burst(1, 10), burst(2, 1000)}});
        hand.editor.selection.set({handleOf(hand.scene().emitters[0])});
        hand.window.findChild<QAbstractButton*>("emitter.playOnce")->click();
        QCOMPARE(hand.scene().timeline.frames, (FrameRange{0, framesToPlayOut(hand.scene(), 1)->last}));
    }

    void anEmittersBarRetimesIt()
    {
        Scene scene{.emitters = {{.id = 0, .first = 10}, {.id = 1, .first = 5, .rate = 0.0, .burst = 3}}};
        const TimelineItem stream{TimelineItem::Type::Emitter, 0};
        const TimelineItem burst{TimelineItem::Type::Emitter, 1};
        QCOMPARE(arrangeLanes(scene).back().title, "Emitter 1");
        shiftItem(scene, stream, ItemPart::Whole, 5);
        QCOMPARE(scene.emitters[0].last, Emitter::endless);
        shiftItem(scene, stream, ItemPart::End, -100);
        QCOMPARE((FrameRange{scene.emitters[0].first, scene.emitters[0].last}), (FrameRange{15, 79}));
        shiftItem(scene, burst, ItemPart::End, 7);
        QCOMPARE(framesOf(scene, burst), (FrameRange{12, 72}));
    }
};

METABLOBS_SUITE(EmitterToolTest)

} // namespace metablobs::test

#include "emitter_tool_test.moc"
