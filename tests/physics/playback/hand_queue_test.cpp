#include "physics/playback/hand_queue.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class HandQueueTest : public QObject {
    Q_OBJECT

private slots:
    void flickWithinOneFrameStillGripsMovesAndLetsGo()
    {
        const Instant now;
        HandQueue queue;
        queue.grip(3, {1.0, 1.0}, now);
        queue.drag({9.004, 1.0}, now);
        queue.release(now);
        QCOMPARE(queue.take(now).hand->at, (Vec2{1.0, 1.0}));
        QCOMPARE(queue.take(now).hand->at, (Vec2{9.0, 1.0}));
        QVERIFY(!queue.take(now).hand);
    }

    void lateFramesEachGetTheirOwnShareOfADrag()
    {
        const auto at = [](int milliseconds) { return Instant() + std::chrono::milliseconds(milliseconds); };
        HandQueue queue;
        queue.grip(0, {}, at(0));
        for (int time = 1; time <= 35; ++time)
            queue.drag({1.0 * time, 0.0}, at(time));
        queue.release(at(35));
        for (const int time : {0, 16, 32})
            QCOMPARE(queue.take(at(time)).hand->at.x, 1.0 * time);
        QVERIFY(!queue.take(at(48)).hand); // the short last stride would slow the throw
    }
};

METABLOBS_SUITE(HandQueueTest)

} // namespace metablobs::test

#include "hand_queue_test.moc"
