#include "core/io/pose_tape.h"
#include "core/io/preset/preset_files.h"
#include "physics/playback/player.h"
#include "physics/replay.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

Scene pinnedScene(const QString& name)
{
    return loadPreset(sourcePath("tests/data/released/" + name + ".blobs"));
}

std::shared_ptr<const Scene> share(const Scene& scene)
{
    return std::make_shared<const Scene>(scene);
}

Scene restyled(Scene scene)
{
    for (Blob& blob : scene.blobs)
        blob.emission = {
            .weight = 90.0 + 31.7 * blob.id, .falloff = "linear", .tint = 7.0 - blob.id % 4, .reach = 3.0};
    for (Obstacle& obstacle : scene.world.obstacles)
        obstacle.tint = 5.0;
    return scene;
}

int finishChores(Player& player)
{
    int chores = 0;
    for (; player.hasChores(); ++chores)
        player.doChore();
    return chores;
}

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void theTimelineGivesTheFramesOfAnExport_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"point-motions", "obstacles", "takes", "cuts", "merging", "heat"})
            QTest::newRow(name) << name;
    }

    void theTimelineGivesTheFramesOfAnExport()
    {
        QFETCH(QString, name);
        Scene scene = pinnedScene(name);
        Player player(share(scene));
        player.showTimeline();
        for (const bool revised : {false, true}) {
            const int baked = player.progress().baked;
            if (revised)
                player.setScene(share(scene = restyled(scene)));
            QCOMPARE(player.progress().baked, baked);
            player.reset();
            finishChores(player);

            const Passage passage{scene.timeline.frames, scene.timeline.loop};
            const PoseReader exported = readTaped(scene, replay(share(scene)), passage);
            for (int step = 0; step <= passage.count(); ++step, player.advance({}))
                QVERIFY2(player.pose() == exported(step % passage.count()),
                         qPrintable(QString::number(step)));
        }
    }

    void aLoopIsClosedOnceForEachMotion()
    {
        Scene scene = pinnedScene("point-motions");
        Player player(share(scene));
        player.showTimeline();
        QVERIFY(player.progress().behind);
        QVERIFY(finishChores(player)
                > 2 * scene.timeline.frames.count()); // the search comes a little at a time

        player.seek(50);
        scene.palette.depth = Depth::SixBit;
        player.setScene(share(restyled(scene)));
        player.playFreely();
        player.showTimeline();
        QVERIFY(!player.progress().behind);
        QCOMPARE(finishChores(player), 0);

        scene.blobs[1].velocity.x += 1.0;
        player.setScene(share(scene));
        QCOMPARE(player.progress().baked, 1);
        QVERIFY(!player.isReady());
    }

    void aRecordingStartsAtThePlayheadAndReplays()
    {
        Scene scene = pinnedScene("ring-shapes");
        Player player(share(scene));
        player.seek(20);
        player.record(1);
        QCOMPARE(finishChores(player), 20);
        for (int frame = 0; frame < 12; ++frame)
            player.advance(frame < 8 ? LiveInput{.hand = {{0, {40.0 + frame, 60.0 - 3 * frame}}}}
                                     : LiveInput{});

        addRecording(scene, player.recorded(), player.playhead());
        QCOMPARE(scene.takes.size(), 1U);
        QCOMPARE(scene.takes.front().start, 21);
        QVERIFY(replay(share(scene))()(32) == player.pose());
    }

    void aNamedRangePlaysRoundItself()
    {
        Player player(share(pinnedScene("sprite")));
        player.setPlayedRange("fall");
        player.seek(59);
        finishChores(player);
        player.advance({});
        QCOMPARE(player.playhead(), 0);
    }

    void aFullBakeRepeatsItsLastFrame()
    {
        Bake bake(share(pinnedScene("ring-shapes")), 50'000);
        const int last = bake.at(1000).clock.frame;
        QVERIFY(bake.isFull());
        QCOMPARE(bake.frames(), last + 1);
        QVERIFY(last > 5 && last < 50);
    }
};

METABLOBS_SUITE(PlayerTest)

} // namespace metablobs::test

#include "player_test.moc"
