#include "core/io/export/export.h"
#include "core/io/export/formats.h"
#include "core/io/files.h"
#include "core/io/preset/preset.h"
#include "physics/replay.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/document/recovery.h"
#include "ui/window/play_window.h"

#include <QTemporaryDir>

using namespace metablobs;
using namespace metablobs::test;

namespace {

struct Feature {
    const char* name;
    std::string assignment;
};

/// Each changes the picture of `plainScene` from frame 0 on.
const Feature crossedFeatures[] = {
    {"keys", R"(tracks=[{"blob": 0, "setting": "position",
        "keys": [{"frame": 0, "value": [60, 32], "ease": "linear"}, {"frame": 20, "value": [80, 32]}]}])"},
    {"emitter", R"(emitters=[{"position": [70, 50], "burst": 6, "speed": [60, 120], "radius": [8, 12]}])"},
    {"liquid", R"(liquids=[{"spacing": 4, "fill": {"from": [60, 20], "to": [92, 60]}}])"},
    {"stencil", R"(blobs=[{"kind": "point", "position": [20, 32], "radius": 18},
        {"kind": "stencil", "position": [70, 32], "gather": 0.7, "contours": [[[-14, -14], [14, -14], [0, 14]]]}])"},
};

constexpr int crossedFrame = 8;

Scene plainScene(const std::string& shading, bool smooth)
{
    Scene scene = parseScene(R"({"metablobs": 2, "canvas": {"width": 96, "height": 64},
        "blobs": [{"kind": "point", "position": [20, 32], "radius": 18}],
        "look": {"shading": ")"
                             + shading + R"("}})");
    scene.look.smooth = smooth;
    return scene;
}

Scene withFeature(Scene scene, const std::string& assignment)
{
    assignAll(scene, {&assignment, 1});
    return scene;
}

/// What the canvas shows at `crossedFrame` of the timeline.
QImage shownPicture(const Driver& hand)
{
    hand.editor.engine.setPlaying(false);
    hand.editor.engine.seek(crossedFrame);
    const auto isThere = [&](const Frame& frame) {
        return frame.playhead == crossedFrame && !hand.editor.engine.isBehind();
    };
    return hand.frameWhere(isThere)->screen.copy();
}

/// The first picture that the full-screen player shows, at the scene's own size.
QImage playedPicture(const Scene& scene)
{
    PlayWindow player(scene);
    player.resize(scene.canvas.width, scene.canvas.height);
    const QImage blank = player.grab().toImage();
    player.show();
    const bool shown = QTest::qWaitFor([&] { return player.grab().toImage() != blank; }, 120'000);
    return shown ? player.grab().toImage() : QImage();
}

/// The bytes of all the files of a closed loop, or of a still.
QByteArray exportedBytes(const Scene& scene, const FormatInfo& format)
{
    const QTemporaryDir folder;
    const ExportSettings settings{
        .path = folder.filePath("a." + QString::fromUtf8(format.extension)).toStdString(),
        .format = format.format,
        .span = format.holds == Holds::OneFrame ? ExportSpan::Still : ExportSpan::Custom,
        .frame = crossedFrame,
        .frames = {4, 4 + crossedFrame},
        .loop = ExportLoop::Closed};
    QByteArray bytes;
    for (const QString& path :
         runExport(scene, replay(std::make_shared<Scene>(scene)), planExport(scene, settings)))
        bytes += readFile(path, 1 << 26);
    return bytes;
}

} // namespace

/// Keys, emitters, liquid and stencils, each in every shading, with the rest of the product.
class CrossingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Scene>("plain");
        QTest::addColumn<Scene>("featured");
        for (const Feature& feature : crossedFeatures) {
            for (const char* shading : {"field", "bands", "lit", "landscape"}) {
                for (const bool smooth : {false, true}) {
                    const Scene plain = plainScene(shading, smooth);
                    QTest::addRow("%s, %s%s", feature.name, shading, smooth ? ", smooth" : "")
                        << plain << withFeature(plain, feature.assignment);
                }
            }
        }
    }

    void undoAndRecoveryBringBackThePicture()
    {
        QFETCH_GLOBAL(Scene, plain);
        QFETCH_GLOBAL(Scene, featured);
        Driver hand(plain);
        hand.give(Command::ScenePixels);
        const QImage before = shownPicture(hand);
        hand.editor.document.edit("Add", [&](Scene& scene) { scene = featured; });
        const QImage after = shownPicture(hand);
        QVERIFY(after != before);

        RecoverySlot slot;
        slot.write(hand.scene(), {});
        hand.give(Command::Undo);
        QCOMPARE(shownPicture(hand), before);
        hand.give(Command::Redo);
        QCOMPARE(shownPicture(hand), after);

        hand.editor.document.load(slot.read());
        slot.clear();
        QCOMPARE(hand.scene(), featured);
        QCOMPARE(shownPicture(hand), after);
    }

    void playShowsIt()
    {
        QFETCH_GLOBAL(Scene, plain);
        QFETCH_GLOBAL(Scene, featured);
        const QImage with = playedPicture(featured);
        const QImage without = playedPicture(plain);
        QVERIFY(!with.isNull() && !without.isNull());
        QVERIFY(with != without);
    }

    void everyExportShowsIt()
    {
        QFETCH_GLOBAL(Scene, plain);
        QFETCH_GLOBAL(Scene, featured);
        for (const FormatInfo& format : exportFormats()) {
            // A palette holds no picture, and videos are slow.
            if (format.format == ExportFormat::Pal || (isVideo(format.format) && !wantsLongTests()))
                continue;
            QVERIFY2(exportedBytes(featured, format) != exportedBytes(plain, format), format.name().data());
        }
    }
};

METABLOBS_SUITE(CrossingTest)
#include "crossing_test.moc"
