#include "core/base/limits.h"
#include "core/io/preset/preset_files.h"
#include "core/render/renderer.h"
#include "tests/support/suite.h"
#include "tests/ui/fixtures.h"
#include "ui/document/blob_commands.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/panels/blobs/blob_list.h"
#include "ui/panels/inspector/backdrop_editor.h"
#include "ui/panels/inspector/band_strip.h"
#include "ui/panels/inspector/inspector.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/swatch_grid.h"

#include <QApplication>
#include <QLabel>
#include <QShortcut>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

struct Inspected {
    explicit Inspected(const Scene& scene = threeBlobs(), Inspector::Page page = Inspector::Page::Blobs)
        : document(scene)
    {
        inspector.showPage(page);
        present(inspector);
    }

    const Scene& scene() const { return document.scene(); }

    Document document;
    Selection selection{document};
    Inspector inspector{document, selection};
};

Scene twoBands()
{
    Scene scene = threeBlobs();
    scene.look.shading = Shading::Bands;
    scene.look.bands = {{.from = 40, .to = 120}, {.from = 200, .to = 130}};
    return scene;
}

void openEveryFold(QWidget& parent)
{
    for (bool opened = true; std::exchange(opened, false);) {
        for (FoldButton* fold : parent.findChildren<FoldButton*>()) {
            if (fold->isVisible() && !fold->isChecked()) {
                fold->click();
                opened = true;
            }
        }
    }
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void editsOnlyTheSelection()
    {
        Inspected it;
        QVERIFY(!findControl(it.inspector, "radius"));
        it.selection.set({1, 2});
        QCOMPARE(findControl<QLabel>(it.inspector, "selectionTitle")->text(), "1 ring, 1 point");
        type(it.inspector, "radius", "25");
        choose(it.inspector, "falloff", "wyvill");

        Scene expected = threeBlobs();
        for (const int id : {1, 2}) {
            expected.blobs[id].radius = 25.0;
            expected.blobs[id].emission.falloff = "wyvill";
        }
        expected.blobs[1].emission.reach = expected.blobs[1].emission.inset = 11.667; // 14 * 25 / 30
        QVERIFY(it.scene() == expected);
    }

    void oneClickGivesAMaterial()
    {
        Inspected it;
        click(it.inspector, "Select All Blobs");
        click(it.inspector, "material.dough");
        const auto dough = std::ranges::find(stockMaterials(), "dough", &NamedMaterial::name);
        QVERIFY(it.scene().blobs[0].material == dough->material
                && it.scene().blobs[1].material == dough->material);
        QVERIFY(it.scene().blobs[2] == threeBlobs().blobs[2]);
        QVERIFY(findControl<QAbstractButton>(it.inspector, "material.dough")->isChecked());
        type(it.inspector, "stiffness", "3.21");
        QVERIFY(!findControl<QAbstractButton>(it.inspector, "material.dough")->isChecked());
    }

    void riderTakesTheNearestRing()
    {
        Inspected it;
        it.selection.set({2});
        choose(it.inspector, "motion.type", "Ride");
        QCOMPARE(it.scene().blobs[2].motion.host, 1);
        choose(it.inspector, "motion.host", "Ring 0");
        QCOMPARE(it.scene().blobs[2].motion.host, 0);
    }

    void tintIsPickedFromTheLooksColours()
    {
        Scene start = twoBands();
        start.look.tints = {{10, 10}, {20, 20}, {30, 30}};
        Inspected it(start);
        it.selection.set({0});
        QCoreApplication::processEvents();
        auto* swatches = findControl<SwatchGrid>(it.inspector, "tint.swatch");
        QTest::mouseClick(swatches, Qt::LeftButton, {}, swatches->swatchRect(2).center());
        QCOMPARE(it.scene().blobs[0].emission.tint, 2.0);
    }

    void showsAnObstacle()
    {
        Scene start = threeBlobs();
        start.world.obstacles.resize(3);
        Inspected it(start);
        it.inspector.showObstacle(0);
        it.inspector.showObstacle(2);
        QVERIFY(!findControl(it.inspector, "obstacles.0.from.x"));
        type(it.inspector, "obstacles.2.from.x", "7");
        QCOMPARE(it.scene().world.obstacles[2].from.x, 7.0);
    }

    void newObstacleIsOnTheCanvas()
    {
        Inspected it({.canvas = {64, 64}}, Inspector::Page::World);
        click(it.inspector, "obstacles.add");
        const Obstacle& box = it.scene().world.obstacles.at(0);
        QVERIFY(box.from.x > 0.0 && box.from.x < box.to.x && box.to.x < 64.0 && box.to.y < 64.0);
    }

    void addsReliefs()
    {
        Inspected it(threeBlobs(), Inspector::Page::Scene);
        click(it.inspector, "Add Random Land");
        click(it.inspector, "Add Random Land");
        QVERIFY(it.scene().reliefs.at(0) != it.scene().reliefs.at(1));

        const QTemporaryDir folder;
        QImage picture(8, 8, QImage::Format_Grayscale8);
        picture.fill(100);
        QVERIFY(picture.save(folder.filePath("hill.png")));
        it.inspector.addPicture(folder.filePath("hill.png"));
        QCOMPARE(it.scene().reliefs.at(2).type, ReliefType::Picture);

        const QSignalSpy notices(&it.inspector, &Inspector::notice);
        it.inspector.addPicture(folder.filePath("missing.png"));
        QCOMPARE(notices.size(), 1);
        QVERIFY(refusalIn(it.inspector).contains("missing.png"));
        QCOMPARE(it.scene().reliefs.size(), 3U);
    }

    void choosesABackdropPicture()
    {
        Inspected it(threeBlobs(), Inspector::Page::Look);
        auto* editor = it.inspector.findChild<BackdropEditor*>();
        const QTemporaryDir folder;
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(qRgb(10, 200, 90));
        QVERIFY(picture.save(folder.filePath("wall.bmp")));
        editor->setPicture(folder.filePath("wall.bmp"));
        QCOMPARE(render(it.scene(), {}, ColorMode::Smooth).pixel(3, 3), qRgb(10, 200, 90));

        editor->setPicture(folder.filePath("missing.png"));
        QVERIFY(refusalIn(it.inspector).contains("missing.png"));
        QCOMPARE(it.document.history().count(), 1);
    }

    void anIndexedBackdropOffersSmooth()
    {
        Inspected it(threeBlobs(), Inspector::Page::Look);
        it.document.edit("Gradient", [](Scene& scene) { scene.look.backdrop.type = BackdropType::Gradient; });
        auto* offer = findControl<QAbstractButton>(it.inspector, "Turn On Smooth");
        QVERIFY(offer);
        offer->click();
        QVERIFY(it.scene().look.smooth);
        QVERIFY(offer->isHidden());
    }

    void bandsAreDragged()
    {
        Inspected it(twoBands(), Inspector::Page::Look);
        auto* strip = findControl<BandStrip>(it.inspector, "Bands");
        const QRectF bar = strip->barRect(0);
        const QPointF tenLevels(bar.width() / 8.1, 0.0);

        drag(*strip, bar.center(), bar.center() + tenLevels);
        QVERIFY(it.scene().look.bands[0] == (Band{.from = 50, .to = 130}));
        QCOMPARE(it.document.history().count(), 1);

        // The second band runs backwards, so its high end is `from`.
        const QPointF end(strip->barRect(1).right() - 1.0, strip->barRect(1).center().y());
        drag(*strip, end, end + 50 * tenLevels);
        QVERIFY(it.scene().look.bands[1] == (Band{.from = 255, .to = 130}));
        QCOMPARE(findControl<NumberField>(it.inspector, "from")->value(), 255.0);
    }

    void bandsAreEditedByKeyboard()
    {
        Inspected it(twoBands(), Inspector::Page::Look);
        bool windowGotKey = false;
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Right})
            new QShortcut(key, &it.inspector, [&] { windowGotKey = true; });
        findControl(it.inspector, "Bands")->setFocus();

        press(it.inspector, Qt::Key_Right);
        press(it.inspector, Qt::Key_Right, Qt::ShiftModifier);
        press(it.inspector, Qt::Key_PageDown);
        QVERIFY(it.scene().look.bands[1] == (Band{.from = 41, .to = 122}));
        press(it.inspector, Qt::Key_Insert);
        QCOMPARE(it.scene().look.bands.size(), 3U);
        for (int i = 0; i < 4; ++i)
            press(it.inspector, Qt::Key_Delete);
        QVERIFY(it.scene().look.bands.empty());
        QVERIFY(!windowGotKey);
    }

    void swatchIsGivenToABand()
    {
        Scene start = twoBands();
        start.palette.own.colors = {{0, 0, 0}, {200, 0, 0}, {200, 0, 0}, {0, 0, 200}};
        start.look.colors = 4;
        start.look.bands[0].fill.type = FillType::Xor;
        Inspected it(start, Inspector::Page::Look);
        auto* swatches = findControl<SwatchGrid>(it.inspector, "bandSwatches");
        QTest::mouseClick(swatches, Qt::LeftButton, {}, swatches->swatchRect(2).center());
        QVERIFY(it.scene().look.bands[0].fill == (Fill{.type = FillType::Index, .index = 3}));
    }

    void everyControlIsNamedAndFits()
    {
        Inspected it;
        for (const QString& name : bundledPresets()) {
            it.document.load(loadBundledPreset(name));
            selectAllBlobs(it.document, it.selection);
            for (int page = 0; page < it.inspector.count(); ++page) {
                it.inspector.setCurrentIndex(page);
                openEveryFold(it.inspector);
                QCOMPARE(faultyControls(it.inspector), QStringList());
            }
            QCOMPARE(it.document.history().count(), 0);
        }
    }

    void listAndSelectionStayInStep()
    {
        Document document(threeBlobs());
        Selection selection(document);
        BlobList list(document, selection);
        present(list);
        const auto clickRow = [&](int row, Qt::KeyboardModifiers modifiers) {
            QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers,
                              list.visualRect(list.model()->index(row, 0)).center());
        };
        clickRow(0, {});
        clickRow(2, Qt::ControlModifier);
        QCOMPARE(selection.ids(), (std::vector{0, 2}));

        document.edit("Delete", [](Scene& scene) { scene.blobs.erase(scene.blobs.begin()); });
        QCOMPARE(selection.ids(), std::vector{2});
        QCOMPARE(list.selectionModel()->selectedRows(), QModelIndexList{list.model()->index(1, 0)});

        selection.set({1});
        press(list, Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "<b>Belly");
        press(list, Qt::Key_Return);
        QTRY_COMPARE(findBlob(document.scene(), 1)->name, "<b>Belly");
        QCOMPARE(selection.ids(), std::vector{1});
    }

    void editsTheLargestScene()
    {
        Scene crowd;
        std::vector<BlobId> even;
        for (int id = 0; id < limits::points; ++id) {
            crowd.blobs.push_back({.id = id, .kind = BlobKind::Point});
            if (id % 2 == 0)
                even.push_back(id);
        }
        Inspected it(crowd);
        const BlobList list(it.document, it.selection);
        it.selection.set(even);
        type(it.inspector, "radius", "5");
        QCOMPARE(std::ranges::count(it.scene().blobs, 5.0, &Blob::radius), limits::points / 2);
        QCOMPARE(list.selectionModel()->selection().size(), limits::points / 2);
    }
};

METABLOBS_SUITE(InspectorTest)
#include "inspector_test.moc"
