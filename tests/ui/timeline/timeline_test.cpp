#include "core/base/random.h"
#include "tests/support/suite.h"
#include "tests/ui/fixtures.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/timeline/timeline_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QScrollBar>
#include <QShortcut>
#include <QSignalSpy>
#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

constexpr TimelineItem firstTake{TimelineItem::Type::Take, 0};

/// Point k of its take has x = 60 + k, which shows what a trim has kept.
Scene recordedScene()
{
    Scene scene = threeBlobs();
    scene.timeline.frames = {0, 99};
    scene.takes = {{.blob = 0, .start = 20}};
    for (int k = 0; k < 30; ++k)
        scene.takes[0].path.push_back({60.0 + k, 100.0});
    scene.cuts = {{.frame = 70, .from = {300.0, 0.0}, .to = {300.0, 10.0}}};
    return scene;
}

struct Timed {
    explicit Timed(const Scene& scene = recordedScene()) : document(scene)
    {
        engine.setPlaying(false);
        present(panel, {760, 130});
    }

    const Scene& scene() const { return document.scene(); }
    int playhead() const { return engine.frame() ? engine.frame()->playhead : -1; }

    void dragItem(TimelineItem item, ItemPart part, int frames)
    {
        const QRectF bar = view.arrangement().itemRect(item);
        QPointF from = bar.center();
        if (part != ItemPart::Whole)
            from.setX(part == ItemPart::Start ? bar.left() + 1.0 : bar.right() - 1.0);
        drag(*view.viewport(), from, from + QPointF(frames * view.arrangement().frameWidth, 0.0));
    }

    void answer(const QString& name)
    {
        auto* dialog = findControl<QInputDialog>(panel, "");
        QVERIFY(dialog);
        dialog->setTextValue(name);
        dialog->accept();
        present(panel, panel.size());
    }

    Document document;
    Engine engine{document};
    Selection selection{document};
    TimelinePanel panel{document, selection, engine};
    TimelineView& view = *panel.findChild<TimelineView*>();
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void aLanesTitleSelectsWhatItBelongsTo()
    {
        Timed timed(Scene{.emitters = {{.id = 0}}});
        const QRectF bar = timed.view.arrangement().itemRect({TimelineItem::Type::Emitter, 0});
        QTest::mouseClick(timed.view.viewport(), Qt::LeftButton, {},
                          QPointF(10.0, bar.center().y()).toPoint());
        QVERIFY(timed.selection.contains(handleOf(timed.scene().emitters[0])));
    }

    void fitsUnderTheCanvas()
    {
        const Timed it;
        QCOMPARE(it.panel.size(), QSize(760, 130));
        QCOMPARE(faultyControls(it.panel), QStringList());
    }

    void scrubbingLeavesFreePlay()
    {
        Timed it;
        click(it.panel, "Free Play");
        QCOMPARE(it.engine.mode(), PlayMode::Free);
        const TimelineLayout& layout = it.view.arrangement();
        drag(*it.view.viewport(), {layout.xOf(80.5), 5.0}, {layout.xOf(42.5), 5.0});
        QCOMPARE(it.engine.mode(), PlayMode::Timeline);
        QVERIFY(findControl<QAbstractButton>(it.panel, "Replay")->isChecked());
        QTRY_COMPARE(it.playhead(), 42);
    }

    void takeIsMovedAndTrimmed()
    {
        Timed it;
        it.dragItem(firstTake, ItemPart::Whole, 15);
        it.dragItem(firstTake, ItemPart::Start, 5);
        it.dragItem(firstTake, ItemPart::End, -10);
        it.dragItem(firstTake, ItemPart::End, 10); // there is nothing to lengthen it with
        const Take& take = it.scene().takes[0];
        QCOMPARE(take.start, 40);
        QCOMPARE(take.path.front().x, 65.0);
        QCOMPARE(take.path.back().x, 79.0);

        QCOMPARE(it.document.history().count(), 3);
        for (int step = 0; step < 3; ++step)
            it.document.undo();
        QVERIFY(it.scene() == recordedScene());
    }

    void takeShowsWhileItIsRecorded()
    {
        Timed it(threeBlobs());
        it.engine.setMode(PlayMode::Recording);
        it.engine.grip(1, {160.0, 100.0});
        QTRY_VERIFY_WITH_TIMEOUT(it.view.arrangement().laneOf(firstTake) > 0, 60'000);
        it.view.setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Delete})
            press(it.panel, key);
        QVERIFY(it.scene().takes.empty());

        drag(*it.view.viewport(), {200.0, 5.0}, {200.0, 5.0});
        QCOMPARE(it.engine.mode(), PlayMode::Timeline);
        QCOMPARE(it.scene().takes.size(), 1U);
    }

    void cutAndEndsAreDragged()
    {
        Timed it;
        it.dragItem({TimelineItem::Type::Cut, 0}, ItemPart::Whole, -200);
        QCOMPARE(it.scene().cuts[0].frame, 0);
        it.dragItem({}, ItemPart::Start, 12);
        it.dragItem({}, ItemPart::End, 30);
        QVERIFY(it.scene().timeline.frames == (FrameRange{12, 129}));
        type(it.panel, "In", "200");
        QVERIFY(it.scene().timeline.frames == (FrameRange{200, 200}));
    }

    void keysWinOverTheWindows()
    {
        Timed it;
        bool windowGotKey = false;
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Right, Qt::Key_Down, Qt::Key_O})
            new QShortcut(key, &it.panel, [&] { windowGotKey = true; });
        it.view.setFocus();

        press(it.panel, Qt::Key_Home);
        for (int step = 0; step < 10; ++step)
            press(it.panel, Qt::Key_Right); // faster than the engine answers
        press(it.panel, Qt::Key_O);
        QCOMPARE(it.scene().timeline.frames.last, 10);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Delete, Qt::Key_Down, Qt::Key_Right})
            press(it.panel, key);
        press(it.panel, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(it.view.accessibleDescription(), "Take of Ring 0, frames 21 to 49");
        press(it.panel, Qt::Key_Delete);
        QVERIFY(it.scene().takes.empty());
        QVERIFY(!windowGotKey);
    }

    void rangeIsNamedLoopedAndDeleted()
    {
        Timed it;
        click(it.panel, "Add a named range");
        it.answer("idle");
        QCOMPARE(it.engine.playedRange(), "idle");
        type(it.panel, "Out", "11");
        choose(it.panel, "Loop", "Ping-pong");
        choose(it.panel, "Loop", "Closed Loop");
        click(it.panel, "Rename the range");
        it.answer(" rest ");
        QVERIFY(it.scene().timeline
                == (Timeline{
                    .frames = {0, 99}, .ranges = {{"rest", {0, 11}, LoopMode::Closed}}, .solidLoops = true}));
        QCOMPARE(it.engine.playedRange(), "rest");

        const QSignalSpy refusals(&it.document, &Document::refused);
        click(it.panel, "Add a named range");
        it.answer("rest");
        QCOMPARE(refusals.size(), 1);

        choose(it.panel, "Range", "In to out");
        QCOMPARE(findControl<QComboBox>(it.panel, "Loop")->currentText(), "Open Loop");
        it.dragItem({TimelineItem::Type::Range, 0}, ItemPart::Whole, 0);
        click(it.panel, "Delete the range");
        QVERIFY(it.scene().timeline.ranges.empty());
    }

    void findsTheOrbitsPeriod()
    {
        Scene scene{.blobs = {{.id = 0, .kind = BlobKind::Point, .motion = {.type = MotionType::Orbit}}}};
        scene.blobs[0].motion.orbit.frequency = {1.0, 1.0};
        scene.timeline.frames = {10, 62};
        Timed it(scene);
        const QSignalSpy notices(&it.panel, &TimelinePanel::notice);
        click(it.panel, "Find Loop Points");
        QTRY_COMPARE_WITH_TIMEOUT(notices.size(), 1, 60'000);
        QCOMPARE(it.scene().timeline.frames.count(), 60);
    }

    void zoomKeepsTheFrameUnderThePointer()
    {
        Timed it;
        const TimelineLayout& layout = it.view.arrangement();
        const double fitted = layout.frameWidth;
        const QPointF at(layout.xOf(60.1), 30.0);
        QWheelEvent wheel(at, at, {}, {0, 600}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(it.view.viewport(), &wheel);
        QVERIFY(layout.frameWidth > 3.0 * fitted);
        QVERIFY(std::abs(layout.frameAt(at.x()) - 60) <= 1);

        it.view.setFocus();
        press(it.panel, Qt::Key_0);
        QCOMPARE(it.view.horizontalScrollBar()->maximum(), 0);
    }

    void anyShiftLeavesAValidSceneAndClearLanes()
    {
        Random random(11);
        Scene scene = recordedScene();
        scene.takes.resize(6, scene.takes[0]);
        for (int round = 0; round < 300; ++round) {
            const TimelineItem item{static_cast<TimelineItem::Type>(random.below(4)),
                                    static_cast<std::size_t>(random.below(6))};
            if (!exists(scene, item))
                continue;
            shiftItem(scene, item, static_cast<ItemPart>(random.below(3)),
                      (random.below(81) - 40) * (round % 9 == 0 ? 1'000'000 : 1));
            validate(scene);
            std::size_t placed = 0;
            for (const Lane& lane : arrangeLanes(scene)) {
                placed += lane.entries.size();
                for (std::size_t i = 1; i < lane.entries.size(); ++i)
                    QVERIFY(lane.entries[i - 1].frames.last < lane.entries[i].frames.first);
            }
            QCOMPARE(placed, 8U);
        }
    }

    void aRangeStartsAfreshAndPlaysOnce()
    {
        Timed it;
        QVERIFY(!findControl(it.panel, "Start Afresh")->isEnabled());
        click(it.panel, "Add a named range");
        it.answer("hurt");
        click(it.panel, "Start Afresh");
        choose(it.panel, "Loop", "Play Once");
        QVERIFY(it.scene().timeline.ranges
                == (std::vector<NamedRange>{{"hurt", {0, 99}, LoopMode::Once, true}}));
    }

    void itTellsWhatClosingTheLoopDid()
    {
        Scene scene{.blobs = {{.id = 0,
                               .kind = BlobKind::Point,
                               .position = {10.0, 50.0},
                               .velocity = {25.0, 0.0},
                               .motion = {.type = MotionType::Bounce}}}};
        scene.timeline.frames = {0, 599};
        Timed it(scene);
        const QLabel* note = it.panel.findChild<QLabel*>("loopNote");
        choose(it.panel, "Loop", "Closed Loop");
        QTRY_VERIFY_WITH_TIMEOUT(note->text().startsWith("No good loop exists"), 60'000);
        it.document.edit("Orbit", [](Scene& edited) {
            edited.blobs[0].motion.type = MotionType::Orbit;
            edited.timeline.frames.last = 249;
        });
        QTRY_COMPARE_WITH_TIMEOUT(note->text(), "The loop alters frames 0 to 61 and 249.", 60'000);
    }
};

METABLOBS_SUITE(TimelineTest)
#include "timeline_test.moc"
