#include "core/base/error.h"
#include "physics/playback/player.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class CancelTest : public QObject {
    Q_OBJECT

private slots:
    void aFrameIsNotFinishedOnceAStopIsRequested()
    {
        Scene rings{.fps = 1.0};
        addRing(rings, {160.0, 100.0});
        Scene water{.fps = 1.0};
        addWater(water, {0.0, 180.0}, {40.0, 200.0});
        for (const Scene& scene : {rings, water}) {
            std::stop_source stop;
            Simulation simulation(checked(scene), 0, stop.get_token());
            simulation.step();
            stop.request_stop();
            QVERIFY_THROWS_EXCEPTION(Cancelled, simulation.step());
        }
    }

    void thePlayerStopsInFreePlayAndWhileItBakes()
    {
        Scene scene;
        addRing(scene, {160.0, 100.0});
        std::stop_source stop;
        Player playing(checked(scene), stop.get_token());
        Player baking(checked(scene), stop.get_token());
        playing.reset();
        baking.seek(100);
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, playing.advance({}));
        QVERIFY_THROWS_EXCEPTION(Cancelled, baking.doChore());
    }
};

METABLOBS_SUITE(CancelTest)

} // namespace metablobs::test

#include "cancel_test.moc"
