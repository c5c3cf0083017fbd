#include "core/edit/blob_edits.h"
#include "core/io/preset/preset_files.h"
#include "core/render/renderer.h"
#include "physics/replay.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

namespace metablobs::test {
namespace {

PoseReader posesOf(const Scene& scene)
{
    return replay(std::make_shared<const Scene>(scene))();
}

QImage frameOf(const Scene& scene, int frame)
{
    return render(scene, posesOf(scene)(frame));
}

QByteArray indicesOf(const QImage& image)
{
    QByteArray indices;
    for (int y = 0; y < image.height(); ++y)
        indices.append(reinterpret_cast<const char*>(image.constScanLine(y)), image.width());
    return indices;
}

std::set<QRgb> colorsIn(const QImage& image)
{
    const QByteArray indices = indicesOf(image);
    std::set<QRgb> colors;
    for (const int index : std::set<std::uint8_t>(indices.begin(), indices.end()))
        colors.insert(image.color(index));
    return colors;
}

void addEveryPreset()
{
    QTest::addColumn<QString>("name");
    for (const QString& name : bundledPresets())
        QTest::newRow(qPrintable(name)) << name;
}

} // namespace

class PresetsTest : public QObject {
    Q_OBJECT

private slots:
    void classicsMatchTheOriginals_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QList<int>>("frames");
        for (const char* name : {"qb-grey", "qb-xor", "qb-sine"})
            QTest::newRow(name) << name << QList{1, 2, 50, 333, 1000};
        QTest::newRow("qb-plasma") << "qb-plasma" << QList{1, 2, 60, 400, 900};
    }

    void classicsMatchTheOriginals()
    {
        QFETCH(QString, name);
        QFETCH(QList<int>, frames);
        const Scene scene = loadBundledPreset(name);
        const PoseReader poseAt = posesOf(scene);
        for (const int frame : frames) {
            const QImage original(sourcePath(QString("tests/data/classics/%1-%2.png").arg(name).arg(frame)));
            const QImage ours = render(scene, poseAt(frame));
            QCOMPARE(ours.colorTable(), original.colorTable());
            QVERIFY2(indicesOf(ours) == indicesOf(original), qPrintable(QString("frame %1").arg(frame)));
        }
    }

    void aCopyUnderAnotherNameDrawsTheSame_data() { addEveryPreset(); }

    void aCopyUnderAnotherNameDrawsTheSame()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.blobs");
        const Scene scene = loadBundledPreset(name);
        QVERIFY(!scene.description.empty());
        savePreset(scene, path);
        QCOMPARE(frameOf(loadPreset(path), 10), frameOf(scene, 10));
    }

    void everyShadingShowsSomething_data() { addEveryPreset(); }

    void everyShadingShowsSomething()
    {
        QFETCH(QString, name);
        Scene scene = loadBundledPreset(name);
        const Pose pose = posesOf(scene)(10);
        for (const Shading shading : {Shading::Field, Shading::Bands, Shading::Lit, Shading::Landscape}) {
            scene.look.shading = shading;
            QImage image;
            Renderer().render(scene, pose, fittedView(scene.canvas, 160, 100), image);
            QVERIFY(colorsIn(image).size()
                    >= (shading == Shading::Field || shading == Shading::Bands ? 2U : 4U));
        }
    }

    void aRingDroppedIntoThePlasmaFusesWithItsBalls()
    {
        // All the balls start at (160, 100). The probe lies in the gap between them and the ring.
        const auto isInside = [](Scene scene) {
            scene.look.shading = Shading::Field;
            return frameOf(scene, 0).pixelIndex(205, 100) >= scene.look.threshold;
        };
        const Scene balls = loadBundledPreset("qb-plasma");
        Scene both = balls;
        addBlob(both, {.position = {233.7, 100.0}});
        Scene ring = both;
        ring.blobs.erase(ring.blobs.begin(), ring.blobs.end() - 1);

        QVERIFY(!isInside(balls));
        QVERIFY(!isInside(ring));
        QVERIFY(isInside(both));
        QVERIFY(frameOf(both, 0).pixelIndex(205, 100) != frameOf(balls, 0).pixelIndex(205, 100));
    }

    void loopsComeRoundToTheByteUnaided()
    {
        for (const char* name : {"lava-lamp", "spinner", "drip"}) {
            const Scene scene = loadBundledPreset(name);
            const PoseReader poseAt = posesOf(scene);
            const QImage first = render(scene, poseAt(scene.timeline.frames.first));
            QVERIFY2(render(scene, poseAt(scene.timeline.frames.last)) != first, name);
            QVERIFY2(render(scene, poseAt(scene.timeline.frames.last + 1)) == first, name);
        }
    }

    void theSlimeStaysInsideItsSpriteAndItsPalette()
    {
        const Scene scene = loadBundledPreset("slime");
        const PoseReader poseAt = posesOf(scene);
        const QByteArray clearLine(64, 0);
        for (int frame = 0; frame <= scene.timeline.frames.last; ++frame) {
            const QImage image = render(scene, poseAt(frame));
            const std::size_t colors = colorsIn(image).size();
            const bool dying = findRange(scene.timeline, "death")->frames.first <= frame;
            const bool hurt = findRange(scene.timeline, "hurt")->frames.contains(frame);
            QVERIFY(colors <= 8 && (colors >= 4 || hurt || dying));
            QCOMPARE(qAlpha(image.color(0)), 0);
            for (const QRect edge :
                 {QRect(0, 0, 64, 1), QRect(0, 63, 64, 1), QRect(0, 0, 1, 64), QRect(63, 0, 1, 64)})
                QVERIFY2(indicesOf(image.copy(edge)) == clearLine,
                         qPrintable(QString("frame %1").arg(frame)));
        }
    }

    void theSlimeFlashesVanishesAndStartsEachClipAtRest()
    {
        const Scene scene = loadBundledPreset("slime");
        const PoseReader poseAt = posesOf(scene);
        const std::vector<Vec2> rest = poseAt(0).blobs[0].nodes;
        for (const NamedRange& clip : scene.timeline.ranges)
            QVERIFY2(poseAt(clip.frames.first).blobs[0].nodes == rest, clip.name.c_str());
        const auto pixelsOf = [&](int frame, char index) {
            return indicesOf(render(scene, poseAt(frame))).count(index);
        };
        constexpr char white = 6;
        QVERIFY(pixelsOf(findRange(scene.timeline, "hurt")->frames.first + 1, white)
                > 10 * pixelsOf(0, white));
        for (int early = 0; early < 8; ++early) // so that it is gone at a lower frame rate too
            QCOMPARE(pixelsOf(findRange(scene.timeline, "death")->frames.last - early, 0), 64 * 64);
    }

    void theSplashStaysInItsCellAndEndsClear()
    {
        const Scene scene = loadBundledPreset("splash");
        QCOMPARE(scene.timeline.loop, LoopMode::Once);
        const PoseReader poseAt = posesOf(scene);
        for (int frame = 0; frame <= scene.timeline.frames.last; ++frame) {
            const QImage image = render(scene, poseAt(frame));
            const qsizetype drawn = 96 * 96 - indicesOf(image).count('\0');
            QCOMPARE(94 * 94 - indicesOf(image.copy(1, 1, 94, 94)).count('\0'), drawn);
            QCOMPARE(drawn == 0, frame == scene.timeline.frames.last);
        }
    }
};

METABLOBS_SUITE(PresetsTest)

} // namespace metablobs::test

#include "presets_test.moc"
