#include "core/edit/key_edits.h"
#include "physics/replay.h"
#include "tests/support/driving.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/panels/falloff/curve_editor.h"
#include "ui/timeline/ease_dialog.h"
#include "ui/timeline/timeline_view.h"
#include "ui/widgets/key_button.h"

#include <QInputDialog>
#include <QTest>

namespace metablobs::test {
namespace {

Scene keyedScene()
{
    Scene scene = floatingScene();
    scene.tracks = {{{2, "position"}, {{10, Vec2{100, 160}}, {40, Vec2{220, 160}}}},
                    {{2, "radius"}, {{10, 20.0}, {40, 30.0}}}};
    return scene;
}

struct Animator : Driver {
    using Driver::Driver;

    void goTo(int wanted) const
    {
        editor.engine.setPlaying(false);
        editor.engine.seek(wanted);
        frameWhere([wanted](const Frame& shown) { return shown.playhead == wanted; });
    }

    std::vector<int> framesOfKeys(std::size_t track) const
    {
        std::vector<int> frames;
        std::ranges::transform(scene().tracks.at(track).keys, std::back_inserter(frames), &Key::frame);
        return frames;
    }

    QPointF placeOf(std::size_t track, int at) const
    {
        const TimelineLayout& layout = view.arrangement();
        return {layout.xOf(at + 0.5), layout.itemRect({TimelineItem::Type::Track, track}).center().y()};
    }

    TimelineView& view = *window.findChild<TimelineView*>();
};

} // namespace

class AnimatingTest : public QObject {
    Q_OBJECT

private slots:
    void diamondKeysAndLaterEditsKeyThemselves()
    {
        Animator it(floatingScene());
        it.editor.selection.set({2});
        QTRY_VERIFY(findControl(it.window, "radius.key"));
        click(it.window, "radius.key");
        QCOMPARE(it.editor.engine.mode(), PlayMode::Timeline);
        it.goTo(30);
        QTRY_COMPARE(findControl<KeyButton>(it.window, "radius.key")->state(),
                     KeyButton::State::KeyedElsewhere);
        type(it.window, "radius", "50");
        QCOMPARE(it.framesOfKeys(0), (std::vector{0, 30}));
        QCOMPARE(findControl<KeyButton>(it.window, "radius.key")->state(), KeyButton::State::KeyedHere);
        QVERIFY(it.frameWhere([](const Frame& frame) { return findBlob(frame.pose, 2)->radius == 50.0; }));

        click(it.window, "radius.key");
        QCOMPARE(it.framesOfKeys(0), std::vector{0});
        for (int step = 0; step < 3; ++step)
            it.give(Command::Undo);
        QVERIFY(it.scene() == floatingScene());
    }

    void keysAreDraggedCopiedStaggeredAndDeletedInOneStepEach()
    {
        Animator it(keyedScene());
        QWidget& rows = *it.view.viewport();
        drag(rows, it.placeOf(0, 40), it.placeOf(0, 60));
        QCOMPARE(it.framesOfKeys(0), (std::vector{10, 60}));
        drag(rows, it.placeOf(0, 10), it.placeOf(0, 90), Qt::ControlModifier);
        QCOMPARE(it.framesOfKeys(0), (std::vector{10, 60, 90}));

        drag(rows, it.placeOf(0, 2), it.placeOf(1, 20));
        QCOMPARE(it.view.keys().ids().size(), 2U);
        click(it.window, "Stagger…");
        it.window.findChild<QInputDialog*>()->accept();
        QCOMPARE(it.framesOfKeys(1), (std::vector{14, 40}));

        present(it.window, it.window.size());
        it.view.setFocus();
        press(it.window, Qt::Key_C, Qt::ControlModifier);
        it.goTo(100);
        press(it.window, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(it.framesOfKeys(1), (std::vector{14, 40, 104}));
        press(it.window, Qt::Key_Delete);
        QCOMPARE(it.framesOfKeys(1), (std::vector{14, 40}));
        for (int step = 0; step < 5; ++step)
            it.give(Command::Undo);
        QVERIFY(it.scene() == keyedScene());
    }

    void easeIsChosenOrDrawn()
    {
        Animator it(keyedScene());
        it.view.keys().set({{{2, "position"}, 10}});
        choose(it.window, "ease", "Ease: bounce");
        QCOMPARE(it.scene().tracks[0].keys[0].ease.type, EaseType::Bounce);
        choose(it.window, "ease", "Ease: smooth");
        choose(it.window, "ease", "Ease: own curve…");
        CurveEditor& curve = *it.window.findChild<EaseDialog*>()->findChild<CurveEditor*>();
        drag(curve, curve.positionOf({0.5, 0.5}), curve.positionOf({0.5, 0.9}));
        QVERIFY(std::abs(progressOf(it.scene().tracks[0].keys[0].ease, 0.5) - 0.9) < 0.02);
    }

    void pathIsEditedOnTheCanvas()
    {
        Animator it(keyedScene());
        it.editor.selection.set({2});
        it.goTo(10);
        it.drag({140, 160}, {140, 130}); // the first key's handle
        QVERIFY(distance(it.scene().tracks[0].keys[0].out, {40, -30}) < 1.0);
        it.goTo(80);
        it.drag({220, 160}, {280, 150}); // the blob, which rests on its last key
        QCOMPARE(it.framesOfKeys(0), (std::vector{10, 40, 80}));
        QVERIFY(distance(std::get<Vec2>(it.scene().tracks[0].keys[2].value), {280, 150}) < 1.0);
    }

    void firstKeyOnAFallingRingChangesNothingBeforeIt()
    {
        Animator it(Scene{.blobs = {{.id = 0, .position = {100, 30}}}});
        it.editor.selection.set({0});
        it.goTo(20);
        const Pose before = it.frame()->pose;
        it.give(Command::KeyPosition);
        QCOMPARE(it.framesOfKeys(0), (std::vector{0, 20}));
        QVERIFY(distance(std::get<Vec2>(it.scene().tracks[0].keys[1].value), before.blobs[0].position) < 0.2);
        QVERIFY(it.frame()->pose == before);
    }

    void valueChangedAndThenKeyedInAClipLeavesTheOtherClips()
    {
        Scene scene = floatingScene();
        scene.timeline.ranges = {{.name = "hurt", .frames = {40, 79}, .fresh = true}};
        Animator it(scene);
        it.editor.selection.set({2});
        it.goTo(50);
        type(it.window, "radius", "50");
        click(it.window, "radius.key");
        QVERIFY(it.scene().blobs == scene.blobs);
        QVERIFY(it.scene().tracks.at(0).keys == (std::vector<Key>{{40, scene.blobs[2].radius}, {50, 50.0}}));
    }

    void deletedBlobTakesItsTracksAndUndoBringsThemBack()
    {
        Animator it(keyedScene());
        it.editor.selection.set({2});
        it.give(Command::Delete);
        QVERIFY(it.scene().tracks.empty());
        it.give(Command::Undo);
        QVERIFY(it.scene() == keyedScene());
    }

    void lifeIsABar()
    {
        Animator it(floatingScene());
        it.editor.selection.set({0});
        it.goTo(20);
        it.give(Command::BornHere);
        it.goTo(70);
        it.give(Command::DiesHere);
        const QPointF bar = it.view.arrangement().itemRect({TimelineItem::Type::Life, 0}).center();
        drag(*it.view.viewport(), bar, bar + QPointF(10 * it.view.arrangement().frameWidth, 0));
        QVERIFY(it.scene().blobs[0].life == (Life{30, 80}));
    }

    void takeTurnedIntoKeysThrowsAlike()
    {
        Scene scene = floatingScene();
        scene.blobs.resize(1);
        scene.blobs[0].velocity = {0, 20};
        scene.takes = {{.start = 20}};
        for (int k = 0; k <= 40; ++k)
            scene.takes[0].path.push_back(scene.blobs[0].position
                                          + Vec2{0.04 * k * k, 5.0 + 20.0 * std::sin(k * 0.1)});
        Animator it(scene);
        const QPointF bar = it.view.arrangement().itemRect({TimelineItem::Type::Take, 0}).center();
        drag(*it.view.viewport(), bar, bar);
        const QList<QAction*> commands = it.view.actions();
        (*std::ranges::find_if(commands, [](const QAction* action) {
            return action->text().contains("into Keys");
        }))->trigger();
        QTRY_VERIFY(it.scene().takes.empty());
        QVERIFY(it.scene().tracks[0].keys.size() <= 6);
        const PoseReader thrown = replay(std::make_shared<const Scene>(scene))();
        const PoseReader keyed = replay(it.editor.document.snapshot())();
        for (int frame = 0; frame < 70; ++frame)
            QVERIFY2(distance(thrown(frame).blobs[0].position, keyed(frame).blobs[0].position) < 4.0,
                     qPrintable(QString::number(frame)));
    }

    void poursAndEmittersStartAtAPausedPlayhead()
    {
        Animator it(floatingScene());
        it.goTo(40);
        it.give(Command::EmitterTool);
        it.click({30, 30});
        QCOMPARE(it.scene().emitters.at(0).first, 40);
        it.give(Command::LiquidTool);
        it.click({280, 30});
        QCOMPARE(it.scene().takes.at(0).start, 41);
    }

    void keysPassBetweenBlobsAndEmitters()
    {
        Scene scene = keyedScene();
        scene.emitters = {{.id = 0, .position = {50, 50}}, {.id = 1, .position = {70, 90}}};
        scene.liquids = {Liquid{}};
        const Vec2 offset = scene.emitters[1].position - scene.blobs[2].position;
        Animator it(scene);
        it.goTo(10);
        it.view.keys().selectTrack(0, false);
        it.view.keys().copy();
        it.editor.selection.set({liquidHandle(0)});
        it.view.keys().paste();
        QCOMPARE(it.scene(), scene);
        QVERIFY(!it.editor.commands[Command::Cut]->isEnabled());

        it.editor.selection.set({handleOf(scene.emitters[1])});
        it.view.keys().paste();
        QCOMPARE(findKey(it.scene(), {{.path = "emitters.1.position"}, 40})->value,
                 KeyValue(Vec2{220, 160} + offset));

        it.editor.selection.set({handleOf(scene.emitters[0])});
        it.give(Command::KeyPosition);
        QVERIFY(findKey(it.scene(), {{.path = "emitters.0.position"}, 10}));
    }

    void deletingALiquidDoesNotSelectTheNext()
    {
        Scene scene = floatingScene();
        scene.liquids = {{.name = "first"}, {.name = "second"}};
        Animator it(scene);
        it.editor.selection.set({liquidHandle(0)});
        it.give(Command::Delete);
        it.give(Command::Delete);
        QCOMPARE(it.scene().liquids, std::vector{scene.liquids[1]});
    }

    void typingSurvivesASaveAndASecondText()
    {
        Animator it(floatingScene());
        for (const char* word : {"ONE", "TWO"}) {
            it.give(Command::AddText);
            QTest::keyClicks(findControl(it.window, "textEntry"), word);
        }
        it.editor.document.settle();
        QTest::keyClicks(findControl(it.window, "textEntry"), "S\r");
        QCOMPARE(it.scene().blobs.size(), 5U);
        QCOMPARE(it.scene().blobs[3].stencil.lettering.text, "ONE");
        QCOMPARE(it.scene().blobs[4].stencil.lettering.text, "TWOS");
    }
};

METABLOBS_SUITE(AnimatingTest)

} // namespace metablobs::test

#include "animating_test.moc"
