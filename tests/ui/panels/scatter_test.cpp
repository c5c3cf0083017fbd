#include "core/base/random.h"
#include "tests/support/suite.h"
#include "tests/ui/fixtures.h"
#include "ui/document/selection.h"
#include "ui/panels/blobs/scatter_dialog.h"

#include <QPushButton>
#include <QTest>

#include <set>

using namespace metablobs;
using namespace metablobs::test;

namespace {

Scene scattered(Scene scene, const Scatter& scatter)
{
    scatterBlobs(scene, scatter);
    return scene;
}

} // namespace

class ScatterTest : public QObject {
    Q_OBJECT

private slots:
    void blobsKeepToTheRanges()
    {
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            const Scatter scatter{.count = 60,
                                  .kind = round % 2 == 0 ? BlobKind::Ring : BlobKind::Point,
                                  .minRadius = 2.0 + random.below(40),
                                  .maxRadius = 2.0 + random.below(40),
                                  .minSpeed = 50.0,
                                  .maxSpeed = 60.0,
                                  .firstTint = 3,
                                  .lastTint = 1};
            Scene start{.seed = round};
            start.world.walls = {.custom = true, .from = {100.0, 50.0}, .to = {200.0, 90.0}};
            const Scene scene = scattered(start, scatter);
            validate(scene);

            std::set<double> tints;
            for (const Blob& blob : scene.blobs) {
                QVERIFY((blob.radius - scatter.minRadius) * (blob.radius - scatter.maxRadius) <= 0.0);
                QVERIFY(std::abs(length(blob.velocity) - 55.0) < 5.01);
                QVERIFY(std::abs(blob.position.x - 150.0) <= 50.0
                        && std::abs(blob.position.y - 70.0) <= 20.0);
                tints.insert(blob.emission.tint);
            }
            QVERIFY(tints == (std::set{1.0, 2.0, 3.0}));
        }
    }

    void followsTheSeed()
    {
        QVERIFY(scattered({.seed = 5}, {}) == scattered({.seed = 5}, {}));
        QVERIFY(scattered({.seed = 5}, {}).blobs != scattered({.seed = 6}, {}).blobs);
        QVERIFY(scattered({}, {}) != scattered({}, {.variation = 1}));
        const Scene twice = scattered(scattered({}, {.count = 1}), {.count = 1});
        QVERIFY(twice.blobs[0].position != twice.blobs[1].position);
    }

    void ringsStartClearOfEachOther()
    {
        const Scene scene =
            scattered({}, {.count = 25, .kind = BlobKind::Ring, .minRadius = 8.0, .maxRadius = 14.0});
        for (const Blob& one : scene.blobs) {
            for (const Blob& other : scene.blobs)
                QVERIFY(&one == &other
                        || distance(one.position, other.position) >= one.radius + other.radius);
        }
    }

    void dialogPreviewsThenAddsInOneStep()
    {
        Document document(threeBlobs());
        Selection selection(document);
        ScatterDialog dialog(document, selection);
        present(dialog);
        QCOMPARE(faultyControls(dialog), QStringList());
        type(dialog, "count", "40");
        QVERIFY(dialog.isVisible());
        QCOMPARE(document.scene().blobs.size(), 43U);

        press(dialog, Qt::Key_Return);
        QCOMPARE(selection.ids().size(), 40U);
        document.undo();
        QVERIFY(document.scene() == threeBlobs());
    }

    void dialogRefusesTooManyAndCancelsCleanly()
    {
        Document document(threeBlobs());
        Selection selection(document);
        ScatterDialog dialog(document, selection);
        present(dialog);
        type(dialog, "count", "20000");
        QVERIFY2(refusalIn(dialog).contains("limit"), qPrintable(refusalIn(dialog)));
        QVERIFY(!findControl(dialog, "Add Blobs")->isEnabled());

        press(dialog, Qt::Key_Escape);
        QVERIFY(document.scene() == threeBlobs());
        QCOMPARE(document.history().count(), 0);
    }
};

METABLOBS_SUITE(ScatterTest)
#include "scatter_test.moc"
