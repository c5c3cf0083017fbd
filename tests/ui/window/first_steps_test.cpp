#include "core/color/color_space.h"
#include "core/edit/blob_edits.h"
#include "core/io/files.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/driving.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/panels/gallery/preset_gallery.h"
#include "ui/panels/inspector/inspector.h"
#include "ui/panels/palette/palette_grid.h"
#include "ui/panels/palette/palette_panel.h"
#include "ui/panels/preview/mode13h_preview.h"
#include "ui/widgets/swatch_grid.h"
#include "ui/window/save_dialog.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace metablobs::test {

class FirstStepsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        QSettings().clear();
        QDir(PresetGallery::userFolder()).removeRecursively();
    }

    void everyFirstBlobAndEveryNewPointCanBeThrown()
    {
        const Scene first = loadBundledPreset(firstPreset);
        QVERIFY(std::ranges::none_of(first.blobs, staysWhenThrown));

        Driver hand(floatingScene());
        hand.give(Command::AddPoint);
        hand.frame();
        hand.drag({160.0, 100.0}, {170.0, 100.0});
        hand.frameWhere(
            [](const Frame& frame) { return std::abs(findBlob(frame.pose, 3)->position.x - 170.0) > 40.0; });
    }

    void aFlickSetsAPointFreeAndPuttingItDownDoesNot()
    {
        Driver hand(floatingScene());
        hand.press({270.0, 160.0});
        hand.moveTo({250.0, 150.0});
        hand.rest();
        hand.release({250.0, 150.0});
        hand.frameWhere([](const Frame& frame) { return findBlob(frame.pose, 2)->position.x < 251.0; });
        QCOMPARE(hand.scene(), floatingScene());

        hand.drag({250.0, 150.0}, {250.0, 130.0});
        QCOMPARE(hand.scene().blobs[2].motion.type, MotionType::Body);
        hand.frameWhere([](const Frame& frame) { return findBlob(frame.pose, 2)->position.y < 100.0; });
        hand.give(Command::Undo);
        QCOMPARE(hand.scene(), floatingScene());
    }

    void aClickAndAHexCodeTurnThePinkBlobGreen()
    {
        Driver hand(loadBundledPreset(firstPreset));
        hand.rewind();
        const QImage before = hand.frame()->image;
        hand.click(hand.scene().blobs[4].position);
        hand.click(hand.scene().blobs[0].position);
        type(hand.window, "hex", "#30e050");

        const Frame frame = *hand.frame();
        const auto colorAt = [&](const QImage& image, Vec2 place) {
            const Vec2 pixel = frame.view.toPicture(place);
            return image.pixelColor(qRound(pixel.x), qRound(pixel.y));
        };
        const Blob& pink = hand.scene().blobs[0];
        const QColor lit = colorAt(frame.image, pink.position + Vec2{-0.5, -0.1} * pink.radius);
        const QColor shadowed = colorAt(frame.image, pink.position + Vec2{0.5, 0.5} * pink.radius);
        QVERIFY(std::abs(lit.hue() - 131) < 25 && std::abs(shadowed.hue() - 131) < 25);
        QVERIFY(lit.lightness() > shadowed.lightness() + 10);
        QCOMPARE(colorAt(frame.image, hand.scene().blobs[4].position),
                 colorAt(before, hand.scene().blobs[4].position));
        QCOMPARE(hand.editor.document.history().count(), 1);

        auto& tints = *findControl<SwatchGrid>(hand.editor.panels.palette(), "tints");
        QTest::mouseClick(&tints, Qt::LeftButton, {}, tints.swatchRect(9).center());
        QCOMPARE(hand.scene().blobs[0].emission.tint, 9.0);
    }

    void underFieldShadingABlobLeadsToTheNearestStop()
    {
        Scene scene = floatingScene();
        scene.blobs[0].emission.weight = 140.0;
        Driver hand(scene);
        hand.click({60.0, 60.0});
        type(hand.window, "hex", "#00ff00");
        QCOMPARE(stopsOf(hand.scene().palette.own.ramps.at(0)).at(3), (Stop{128, {0, 255, 0}}));
        QVERIFY(hand.scene().palette.own.entries.empty());
    }

    void rampsAreRowsAndASwatchIsStillOneEntry()
    {
        Driver hand(loadBundledPreset(firstPreset));
        auto& grid = *hand.window.findChild<PaletteGrid*>();
        for (const Ramp& ramp : hand.scene().palette.own.ramps) {
            QCOMPARE(grid.cellRect(ramp.from).top(), grid.cellRect(ramp.to).top());
            QVERIFY(grid.cellRect(ramp.from).left() < 2 && grid.cellRect(ramp.from).width() >= 15
                    && grid.cellRect(ramp.from).height() >= 12);
        }
        ColorTable expected = restColors(hand.scene().palette);
        expected[5] = {1, 2, 3};
        drag(grid, grid.cellRect(5).center(), grid.cellRect(5).center());
        type(hand.window, "hex", "#010203");
        QVERIFY(restColors(hand.scene().palette) == expected);

        drag(grid, grid.cellRect(20).center(), grid.cellRect(38).center());
        type(hand.window, "Hue", "200");
        const ColorTable shifted = restColors(hand.scene().palette);
        QVERIFY(std::abs(toHsv(shifted[29]).hue - 200.0) < 30.0
                && toHsv(shifted[32]).value > toHsv(shifted[23]).value + 0.3);
    }

    void aDroppedPaletteIsSortedAndTheOwnOneIsAClickAway()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("jumble.hex"), "ffffff\n101030\nffd040\n802060\n");
        Driver hand(floatingScene());
        hand.drop(folder.filePath("jumble.hex"));
        QCOMPARE(hand.scene().palette.own.ramps.at(0).colors,
                 (std::vector<Rgb>{
                     {0x10, 0x10, 0x30}, {0x80, 0x20, 0x60}, {0xff, 0xd0, 0x40}, {0xff, 0xff, 0xff}}));
        click(hand.window, "Own Colours");
        QCOMPARE(hand.scene(), floatingScene());
    }

    void thePreviewShowsEveryPixelAndReadsOne()
    {
        Driver hand(floatingScene());
        hand.rewind();
        auto& preview = *hand.window.findChild<Mode13hPreview*>();
        QCOMPARE(preview.pictureRect().size(), QSize(320, 200));
        QVERIFY(preview.rect().contains(preview.pictureRect()));
        QTest::mouseClick(&preview, Qt::LeftButton, {}, preview.pictureRect().topLeft() + QPoint(78, 60));
        QVERIFY2(preview.readout().startsWith(
                     QString("78, 60   index %1 ").arg(hand.frame()->preview.pixelIndex(78, 60))),
                 qPrintable(preview.readout()));

        click(hand.window, "4:3");
        QTRY_VERIFY(preview.rect().contains(preview.pictureRect()));
        QCOMPARE(preview.pictureRect().size(), QSize(320, 240));

        hand.window.resize(1916, 1048);
        QTRY_VERIFY(hand.editor.canvas.height() > 700);
        choose(hand.window, "zoom", "320×200 at 2×");
        QTRY_COMPARE(preview.pictureRect().size(), QSize(640, 480));
    }

    void aPausedArrangementComesBackFromTheGallery()
    {
        Driver hand(floatingScene());
        hand.throwFrom({60.0, 60.0}, {150.0, 70.0});
        hand.editor.engine.step(1);
        QTest::qWait(200);
        Vec2 seen;
        QTimer::singleShot(0, &hand.window, [&] {
            auto* dialog = hand.window.findChild<SaveDialog*>();
            seen = hand.editor.engine.frame()->pose.blobs[0].position;
            dialog->findChild<QLineEdit*>("name")->setText("today");
            QTest::keyClick(dialog->findChild<QLineEdit*>("name"), Qt::Key_Return);
        });
        hand.give(Command::Save);
        QVERIFY(!hand.window.isWindowModified() && seen.x > 100.0);

        hand.give(Command::New);
        hand.editor.dialogs.open(PresetGallery::userPath("today"));
        QVERIFY(!hand.editor.engine.isPlaying());
        QVERIFY(distance(hand.frame()->pose.blobs[0].position, seen) < 0.01);
    }

    void aLaterSaveOnlyOffersTheArrangement()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.blobs");
        Driver hand(floatingScene());
        hand.editor.file.save(path);
        const QList<QPushButton*> buttons = hand.editor.canvas.findChildren<QPushButton*>();
        QPushButton* keep = *std::ranges::find(buttons, "&Keep This Arrangement", &QPushButton::text);
        hand.give(Command::Save);
        QVERIFY(!keep->isVisible());

        hand.throwFrom({60.0, 60.0}, {150.0, 70.0});
        hand.give(Command::Save);
        QCOMPARE(loadPreset(path), floatingScene());
        QVERIFY(keep->isVisible());
        keep->click();
        QVERIFY(loadPreset(path).blobs[0].position.x > 100.0);
    }

    void sizesAndTheFrameRateKeepTheLook()
    {
        Driver hand(floatingScene());
        hand.click({60.0, 60.0});
        type(hand.window, "radius", "40");
        QCOMPARE(hand.scene().blobs[0].emission.reach, 28.0);

        hand.editor.panels.inspector().showPage(Inspector::Page::Scene);
        type(hand.window, "canvas.width", "640");
        type(hand.window, "canvas.height", "400");
        type(hand.window, "fps", "30");
        QCOMPARE(hand.scene().blobs[1].position, (Vec2{120.0, 300.0}));
        QCOMPARE(hand.scene().timeline.frames.last, 89);
        click(hand.window, "keepLook");
        type(hand.window, "canvas.width", "320");
        QCOMPARE(hand.scene().blobs[1].position, (Vec2{120.0, 300.0}));
    }

    void theWindowTilesAndComesBack()
    {
        Driver hand(loadBundledPreset("slime"));
        const int inspector = hand.editor.panels.inspector().width();
        QTRY_VERIFY(hand.window.minimumSizeHint().width() <= 956);
        for (const QSize size : {QSize(400, 300), QSize(1366, 736)}) {
            hand.window.resize(size);
            QTest::qWait(50);
        }
        QVERIFY(hand.editor.panels.inspector().width() >= std::min(inspector, 320));
    }

    void theTimelineUnfoldsWhenItIsNeeded()
    {
        Driver hand(floatingScene());
        const QWidget& dock = *hand.window.findChild<QDockWidget*>("timeline");
        QTRY_VERIFY(dock.height() < 35);
        hand.give(Command::Record);
        QTRY_VERIFY(dock.height() > 100);
    }

    void afterATypedNumberTheWindowHasItsKeysAgain()
    {
        Driver hand(floatingScene());
        hand.rewind();
        hand.click({60.0, 60.0});
        hand.rewind();
        auto* radius = findControl<QLineEdit>(hand.window, "radius");
        QTest::mouseClick(radius, Qt::LeftButton);
        QTest::keyClicks(radius, "31");
        QTest::keyClick(radius, Qt::Key_Return);
        QCOMPARE(hand.scene().blobs[0].radius, 31.0);
        QTest::keyClick(hand.window.windowHandle(), Qt::Key_Period);
        hand.frameWhere([](const Frame& frame) { return frame.playhead == 1; });
    }

    void smallThingsDoWhatIsExpected()
    {
        Driver hand(floatingScene());
        hand.click({60.0, 60.0});
        auto& choices = *findControl<QComboBox>(hand.window, "falloff");
        choices.showPopup();
        QTest::keyClick(choices.view(), Qt::Key_Escape);
        QVERIFY(hand.editor.selection.ids() == std::vector{0});

        hand.give(Command::Delete);
        hand.give(Command::Undo);
        QVERIFY(hand.editor.selection.ids() == std::vector{0});

        hand.editor.canvas.setFocus();
        hand.give(Command::PreviousPanel);
        QCOMPARE(QApplication::focusWidget(), &hand.editor.panels.gallery());
        hand.give(Command::NextPanel);
        QCOMPARE(QApplication::focusWidget(), &hand.editor.canvas);

        hand.editor.file.startNew();
        hand.frame();
        hand.click({100.0, 80.0});
        QCOMPARE(hand.scene().blobs.size(), 1U);
    }

    void theExportDialogSaysHowLargeTheFileWillBe()
    {
        Driver hand(floatingScene());
        hand.give(Command::Export);
        QTRY_VERIFY_WITH_TIMEOUT(hand.window.findChild<QLabel*>("verdict")->text().contains(" kB."), 60'000);
    }
};

METABLOBS_SUITE(FirstStepsTest)

} // namespace metablobs::test

#include "first_steps_test.moc"
