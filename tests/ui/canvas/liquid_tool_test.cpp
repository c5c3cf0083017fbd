#include "core/io/preset/preset.h"
#include "physics/replay.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QTest>
#include <QToolButton>

namespace metablobs::test {
namespace {

void clickButton(Driver& hand, const char* name)
{
    hand.window.findChild<QToolButton*>(name)->click();
}

std::size_t dropsShown(const Driver& hand)
{
    return hand.frame()->pose.liquids.at(0).drops.size();
}

Pose reopenedAt(const Scene& scene, int frame)
{
    return replay(std::make_shared<const Scene>(parseScene(serializeScene(scene))))()(frame);
}

} // namespace

class LiquidToolTest : public QObject {
    Q_OBJECT

private slots:
    void fillingAndErasingAreSavedAndUndone()
    {
        Driver hand(Scene{});
        hand.rewind();
        hand.give(Command::LiquidTool);
        clickButton(hand, "liquidTool.fill");
        clickButton(hand, "liquidTool.honey");
        hand.drag({60.0, 140.0}, {180.0, 200.0});
        QCOMPARE(hand.scene().liquids.size(), 1U);
        QCOMPARE(hand.scene().liquids[0].name, "honey");
        const std::size_t filled = dropsShown(hand);
        QCOMPARE(filled, 40U * 20U);

        clickButton(hand, "liquidTool.erase");
        hand.drag({120.0, 100.0}, {200.0, 200.0});
        QCOMPARE(dropsShown(hand), filled / 2);
        QCOMPARE(reopenedAt(hand.scene(), 0).liquids[0].drops.size(), filled / 2);

        hand.give(Command::Undo);
        QCOMPARE(dropsShown(hand), filled);
        hand.give(Command::Undo);
        QVERIFY(hand.scene().liquids.empty());
    }

    void aPourIsOneEditThatReplays()
    {
        Driver hand(Scene{});
        hand.give(Command::LiquidTool);
        hand.press({160.0, 60.0});
        hand.frameWhere([](const Frame& frame) {
            return !frame.pose.liquids.empty() && frame.pose.liquids[0].drops.size() > 20;
        });
        hand.rest();
        hand.release({160.0, 60.0});
        QCOMPARE(hand.scene().takes.size(), 1U);
        QVERIFY(reopenedAt(hand.scene(), 70).liquids[0].drops.size() > 200);
        hand.give(Command::Undo);
        QVERIFY(hand.scene() == Scene{});
    }

    void aStirIsRecordedAndDeletingTheLiquidIsOneStep()
    {
        Scene scene;
        scene.liquids.push_back({.fluid = {.spacing = 8.0}, .fill = {{0.0, 136.0}, {320.0, 200.0}}});
        Driver hand(scene);
        hand.give(Command::Record);
        hand.frameWhere([](const Frame& frame) { return frame.recorded.serial > 0; });
        hand.throwFrom({100.0, 170.0}, {200.0, 80.0});
        const auto seen = hand.frameWhere(
            [end = hand.frame()->playhead + 5](const Frame& frame) { return frame.playhead > end; });
        hand.give(Command::Record);
        QCOMPARE(hand.scene().takes.size(), 1U);
        QCOMPARE(hand.scene().takes[0].action, TakeAction::Stir);
        QVERIFY(reopenedAt(hand.scene(), seen->playhead) == seen->pose);
        QVERIFY(reopenedAt(scene, seen->playhead) != seen->pose);

        hand.rewind();
        hand.click({160.0, 180.0});
        QVERIFY(hand.window.findChild<QWidget*>("liquidTitle")->isVisible());
        hand.give(Command::Delete);
        QVERIFY(hand.scene().liquids.empty());
    }
};

METABLOBS_SUITE(LiquidToolTest)

} // namespace metablobs::test

#include "liquid_tool_test.moc"
