#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QTest>

#include <array>

namespace metablobs::test {
namespace {

constexpr auto twoEmitters = R"({"metablobs": 2, "emitters": [
    {"position": [160, 180], "first": 0, "last": 59, "rate": 30, "burst": 0, "direction": 90, "spread": 40,
     "speed": [150, 250], "radius": [6, 12], "lifetime": [0.5, 1]},
    {"position": [60, 100], "first": 10, "rate": 0, "burst": 4, "radius": [14, 20], "tint": 2, "stretch": 1, "size": "dome"}]})";

} // namespace

class EmitterCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void simulateListsParticlesAsPointsOfTheirEmitter()
    {
        const Workspace folder;
        folder.write("e.blobs", twoEmitters);
        std::array<QSet<qint64>, 2> ids;
        for (const QByteArray& line :
             folder.metablobs("simulate e.blobs --frames 0:125").out.trimmed().split('\n')) {
            for (const QJsonValue blob : QJsonDocument::fromJson(line)["blobs"].toArray()) {
                QCOMPARE(blob["kind"].toString(), "point");
                QVERIFY(blob["position"].isArray() && blob["velocity"].isArray());
                ids[blob["emitter"].toInt()] << blob["id"].toInteger();
            }
        }
        QCOMPARE(ids[0].size(), 30);
        QCOMPARE(ids[1].size(), 4);
        QVERIFY(!ids[0].intersects(ids[1]));
    }

    void aFrameIsTheSameAloneInARunOnOneThreadAndSavedAgain()
    {
        const Workspace folder;
        folder.write("e.blobs", twoEmitters);
        VERIFY_DONE(folder.metablobs("save e.blobs -o saved.blobs"));
        const QByteArray alone =
            folder.metablobs("render saved.blobs --frame 20 --threads 1 --format raw -o -").out;
        QVERIFY(alone.count('\0') < alone.size() - 500);
        QCOMPARE(folder.metablobs("render e.blobs --frames 0:20 --format raw -o -").out.right(320 * 200),
                 alone);
    }

    void anSvgHoldsTheParticles()
    {
        REQUIRE_PROGRAM("rsvg-convert");
        const Workspace folder;
        folder.write("e.blobs", twoEmitters);
        for (const QString out : {"a.svg", "a.png"})
            VERIFY_DONE(folder.metablobs(
                "render e.blobs --frame 20 --set look.shading=bands --set look.glow=0 -o " + out));
        VERIFY_DONE(folder.run("rsvg-convert", {"a.svg", "-o", "b.png"}));
        const QImage ours(folder.path("a.png"));
        const QImage theirs(folder.path("b.png"));
        int drawn = 0;
        int missing = 0;
        for (int y = 0; y < ours.height(); ++y) {
            for (int x = 0; x < ours.width(); ++x) {
                const bool isDrawn = ours.pixel(x, y) != ours.pixel(0, 0);
                drawn += isDrawn;
                missing += isDrawn && theirs.pixel(x, y) == theirs.pixel(0, 0);
            }
        }
        QVERIFY(drawn > 300);
        QVERIFY(missing < drawn / 20);
    }
};

METABLOBS_SUITE(EmitterCommandsTest)

} // namespace metablobs::test

#include "emitter_test.moc"
