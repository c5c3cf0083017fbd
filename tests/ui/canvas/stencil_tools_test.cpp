#include "core/edit/key_edits.h"
#include "core/io/files.h"
#include "core/io/preset/preset_files.h"
#include "core/io/stencil/typeset.h"
#include "tests/support/driving.h"
#include "tests/support/stencils.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {
namespace {

Scene barScene()
{
    Blob bar{.id = 0, .kind = BlobKind::Stencil};
    bar.stencil.contours = SharedPolygons(frameAndBar());
    return {.blobs = {bar}};
}

} // namespace

class StencilToolsTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAreTypedChangedAndUndoneWhole()
    {
        Driver hand({});
        hand.frame();
        hand.give(Command::TextTool);
        hand.click({165.0, 97.0});
        QWidget* box = hand.window.findChild<QWidget*>("textEntry");
        QVERIFY(box->isVisible());
        QTest::keyClicks(box, "Tab");
        QTest::keyClick(box, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(box, "k");
        QTest::keyClick(box, Qt::Key_Return);
        const Scene typed = hand.scene();
        const Blob& words = typed.blobs.at(0);
        QCOMPARE(words.stencil.lettering.text, "Tab\nk");
        QCOMPARE(*words.stencil.contours, typeset(words.stencil.lettering));
        QCOMPARE(words.position, (Vec2{160.0, 100.0}));
        QCOMPARE(hand.editor.canvas.toolbox().chosen(), ToolKind::Text); // letters were not shortcuts

        hand.frame();
        hand.click({160.0, 100.0});
        QTest::keyClicks(box, "Other");
        QCOMPARE(hand.scene().blobs.at(0).stencil.lettering.text, "Other");
        QTest::keyClick(box, Qt::Key_Escape);
        QCOMPARE(hand.scene(), typed);
        hand.give(Command::Undo);
        QVERIFY(hand.scene().blobs.empty());
    }

    void handlesScaleAndTurn()
    {
        Driver hand(barScene());
        hand.rewind();
        hand.give(Command::ArrangeTool);
        hand.click({160.0, 100.0});
        hand.drag({210.0, 130.0}, {235.0, 145.0});
        QVERIFY(std::abs(hand.scene().blobs[0].stencil.scale - 1.5) < 0.02);
        hand.frame();
        hand.drag({160.0, 55.0 - 24.0 / hand.editor.canvas.viewport().scale()}, {230.0, 102.0},
                  Qt::ShiftModifier);
        QCOMPARE(hand.scene().blobs[0].stencil.angle, 90.0);
    }

    void oneButtonMakesATitle()
    {
        Driver hand(barScene());
        hand.editor.selection.set({0});
        hand.window.findChild<QAbstractButton*>("gatherHoldMelt")->click();
        QVERIFY(hand.editor.engine.isPlaying() && hand.editor.engine.mode() == PlayMode::Timeline);
        const Track* gather = findTrack(hand.scene(), {0, "gather"});
        const Melt& melt = hand.scene().blobs[0].stencil.melt;
        QVERIFY(gather && melt.enabled && gather->keys.back().frame < melt.frame);
        QVERIFY(hand.scene().timeline.frames.last > melt.frame + melt.time * 60);
    }

    void aDroppedLogoTakesTheSelectedStencilsPlace()
    {
        const QTemporaryDir folder;
        replaceFile(
            folder.filePath("mark.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M1 1H8L1 8Z'/></svg>");
        Driver hand(loadBundledPreset("title"));
        const std::vector<Track> tracks = hand.scene().tracks;
        hand.editor.selection.set({0});
        hand.drop(folder.filePath("mark.svg"));
        QTRY_COMPARE(hand.scene().blobs.at(0).name, "mark");
        QCOMPARE(hand.scene().blobs.size(), 1U);
        QCOMPARE(hand.scene().blobs[0].stencil.contours->size(), 1U);
        QVERIFY(hand.scene().tracks == tracks);
    }
};

METABLOBS_SUITE(StencilToolsTest)

} // namespace metablobs::test

#include "stencil_tools_test.moc"
