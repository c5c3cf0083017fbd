#include "core/io/files.h"
#include "core/io/preset/preset.h"
#include "core/render/renderer.h"
#include "physics/replay.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

using namespace metablobs;
using namespace metablobs::test;

namespace {

/// Records one throw, and returns the pictures that were seen meanwhile, by frame.
std::map<int, QImage> recordThrow(Driver& hand, Vec2 from, Vec2 to)
{
    std::map<int, QImage> seen;
    const QObject watching;
    QObject::connect(&hand.editor.engine, &Engine::frameReady, &watching, [&] {
        if (const auto frame = hand.editor.engine.frame(); frame->recorded.serial > 0)
            seen[frame->playhead] = frame->image;
    });
    hand.give(Command::Record);
    hand.frameWhere([](const Frame& frame) { return frame.recorded.serial > 0; });
    hand.throwFrom(from, to);
    hand.frameWhere([end = hand.frame()->playhead + 20](const Frame& frame) { return frame.playhead > end; });
    hand.give(Command::Record);
    return seen;
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void reopenedFileGivesTheFramesThatWereSeen()
    {
        Driver hand(floatingScene());
        recordThrow(hand, {60.0, 60.0}, {120.0, 50.0});
        hand.rewind();
        const std::map<int, QImage> seen = recordThrow(hand, {60.0, 150.0}, {150.0, 100.0});
        QCOMPARE(hand.scene().takes.size(), 2U);
        QVERIFY(seen.size() > 10);

        const auto reopened = std::make_shared<const Scene>(parseScene(serializeScene(hand.scene())));
        const PoseReader poseAt = replay(reopened)();
        for (const auto& [frame, image] : seen)
            QCOMPARE(render(*reopened, poseAt(frame)), image);

        hand.editor.engine.setPlaying(false);
        for (const int frame : {seen.rbegin()->first, seen.begin()->first}) {
            hand.editor.engine.seek(frame);
            QCOMPARE(hand.frameWhere([&](const Frame& shown) { return shown.playhead == frame; })->image,
                     seen.at(frame));
        }
    }

    void editEndsARecordingAndSaysWhenThrowsMove()
    {
        Driver hand(floatingScene());
        hand.give(Command::Record);
        hand.frameWhere([](const Frame& frame) { return frame.recorded.serial > 0; });
        hand.throwFrom({60.0, 60.0}, {120.0, 50.0});
        QCOMPARE(hand.editor.engine.sceneWithRecording()->takes.size(), 1U);

        hand.editor.document.edit("Gravity", [](Scene& scene) { scene.world.gravity.y = 100.0; });
        QCOMPARE(hand.editor.engine.mode(), PlayMode::Timeline);
        QCOMPARE(hand.scene().takes.size(), 1U);
        QVERIFY(hand.editor.notices.text().contains("land elsewhere"));
        hand.give(Command::Undo);
        hand.give(Command::Undo);
        QCOMPARE(hand.scene(), floatingScene());
    }

    void loadingAPaletteKeepsTheRecording()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("two.hex"), "102030\nff8800\n");
        Driver hand(floatingScene());
        hand.give(Command::Record);
        hand.frameWhere([](const Frame& frame) { return frame.recorded.serial > 0; });
        hand.throwFrom({60.0, 60.0}, {120.0, 50.0});

        hand.drop(folder.filePath("two.hex"));
        QCOMPARE(restColors(hand.scene().palette).back(), (Rgb{0xff, 0x88, 0x00}));
        QCOMPARE(hand.scene().takes.size(), 1U);
        hand.give(Command::Undo);
        QCOMPARE(hand.scene().takes.size(), 1U);
    }
};

METABLOBS_SUITE(RecordingTest)
#include "recording_test.moc"
