#include "core/color/entry_edits.h"
#include "core/io/files.h"
#include "core/io/palette/palette_file.h"
#include "core/io/palette/palette_library.h"
#include "tests/core/color/color_text.h"
#include "tests/support/suite.h"
#include "tests/ui/panels/editor_bench.h"
#include "ui/panels/palette/palette_files_menu.h"
#include "ui/panels/palette/palette_grid.h"
#include "ui/panels/palette/palette_histogram.h"
#include "ui/panels/palette/palette_panel.h"
#include "ui/panels/palette/ramp_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace metablobs;
using namespace metablobs::test;

namespace {

struct PaletteBench : EditorBench {
    PalettePanel panel{document};
    PaletteGrid& grid = *panel.findChild<PaletteGrid*>();
    RampBar& bar = *panel.findChild<RampBar*>();
    QSignalSpy notices{&panel, &PalettePanel::notice};

    PaletteBench()
    {
        open(panel);
        grid.setView(PaletteView::Grid);
    }

    const Palette& palette() const { return document.scene().palette; }
    QString entries(int first, int count) const
    {
        const ColorTable colors = restColors(palette());
        return hexText(std::span(colors).subspan(first, count));
    }
    QString lastNotice() const { return notices.isEmpty() ? QString() : notices.last().first().toString(); }
    QPointF onBar(int index) const { return {bar.positionOf(index), 15.0}; }

    void select(int from, int to, Qt::KeyboardModifiers modifiers = {})
    {
        grid.setFocus();
        drag(grid, grid.cellRect(from).center(), grid.cellRect(to).center(), modifiers);
    }
    void paste(int index, const QString& text)
    {
        select(index, index);
        QGuiApplication::clipboard()->setText(text);
        press(panel, Qt::Key_V, Qt::ControlModifier);
    }
    void turnTo(int page) { panel.findChild<QTabWidget*>()->setCurrentIndex(page); }
};

enum Page { Color, Ramps, Shift, Cycles, Schemes };

} // namespace

class PalettePanelTest : public QObject {
    Q_OBJECT

private slots:
    void draggingAStopChangesTheFrameInOneStep()
    {
        PaletteBench bench;
        const QImage before = bench.frame();
        dragTo(bench.bar, bench.onBar(128), bench.onBar(220)); // past the stop at 192
        QVERIFY(bench.frame() != before);
        letGo(bench.bar);
        QCOMPARE(bench.entries(220, 1), "d62f7a");
        QCOMPARE(bench.steps(), 1);
        bench.document.undo();
        QCOMPARE(bench.frame(), before);
    }

    void stopsAreAddedRecoloredAndRemoved()
    {
        PaletteBench bench;
        drag(bench.bar, bench.onBar(100), bench.onBar(105));
        type(bench.panel, "hex", "#00ff00");
        QCOMPARE(stopsOf(bench.palette().own.ramps.at(0)).at(3), (Stop{105, {0, 255, 0}}));
        QVERIFY(bench.palette().own.entries.empty());
        drag(bench.bar, bench.onBar(105), bench.onBar(105) + QPointF(0.0, 80.0));
        QVERIFY(restColors(bench.palette()) == restColors({}));
        QCOMPARE(bench.steps(), 3);
    }

    void stopsWorkFromTheKeyboard()
    {
        PaletteBench bench;
        bench.bar.setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Insert, Qt::Key_Right, Qt::Key_Up, Qt::Key_Delete})
            press(bench.panel, key);
        QCOMPARE(stopsOf(bench.palette().own.ramps.at(0)).at(1).index, 47);
        dragTo(bench.bar, bench.onBar(128), bench.onBar(150));
        press(bench.panel, Qt::Key_Escape);
        letGo(bench.bar);
        QCOMPARE(bench.steps(), 3);
        QCOMPARE(bench.stolenKeys, 0);
    }

    void colorIsEditedInEveryModel()
    {
        PaletteBench bench;
        bench.select(40, 40);
        type(bench.panel, "hex", "888");
        type(bench.panel, "Hue", "120"); // a grey has none, but the page remembers it
        type(bench.panel, "Saturation", "100");
        QCOMPARE(bench.entries(40, 1), "008800");
        choose(bench.panel, "colorModel", "OKLCH");
        type(bench.panel, "Lightness", "0");
        QCOMPARE(bench.entries(40, 1), "000000");
        choose(bench.panel, "colorModel", "RGB");
        choose(bench.panel, "depth", "6-bit");
        type(bench.panel, "Blue", "63");
        QCOMPARE(bench.entries(40, 1), "0000ff");
        choose(bench.panel, "colorModel", "HSV");

        const int steps = bench.steps();
        drag(*findControl(bench.panel, "shades"), {5.0, 30.0}, {-9.0, -9.0});
        QCOMPARE(bench.entries(40, 1), "ffffff");
        drag(*findControl(bench.panel, "Value"), {100.0, 5.0}, {-300.0, 5.0});
        QCOMPARE(bench.entries(40, 1), "000000");
        QCOMPARE(bench.steps(), steps + 2);
    }

    void rangesAreCopiedReversedRotatedAndReverted()
    {
        PaletteBench bench;
        bench.paste(3, "#111111, #222222, #333333");
        press(bench.panel, Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(bench.entries(3, 3), "333333 222222 111111");
        press(bench.panel, Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(bench.entries(3, 3), "111111 333333 222222");

        bench.select(0, 0);
        bench.select(4, 4, Qt::ControlModifier);
        press(bench.panel, Qt::Key_Right, Qt::ShiftModifier);
        press(bench.panel, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "#000000\n#333333\n#222222");

        press(bench.panel, Qt::Key_A, Qt::ControlModifier);
        press(bench.panel, Qt::Key_Delete);
        press(bench.panel, Qt::Key_Delete); // nothing is left to revert, and the window must not have it
        QVERIFY(restColors(bench.palette()) == restColors({}));
        QCOMPARE(bench.steps(), 4);
        QCOMPARE(bench.stolenKeys, 0);
    }

    void rampIsLaidOverASelectionAndSet()
    {
        PaletteBench bench;
        bench.paste(16, "000000");
        bench.paste(19, "ff0000");
        bench.select(16, 19);
        press(bench.panel, Qt::Key_G, Qt::ShiftModifier);
        bench.turnTo(Page::Ramps);
        choose(bench.panel, "blend", "Blend in sRGB");
        QCOMPARE(bench.entries(16, 4), "000000 550000 aa0000 ff0000");
        type(bench.panel, "rampTo", "21");
        type(bench.panel, "rampSteps", "2");
        QCOMPARE(bench.entries(16, 6), "000000 000000 000000 ff0000 ff0000 ff0000");
        click(bench.panel, "Delete Ramp");
        QVERIFY(restColors(bench.palette()) == restColors({}));
    }

    void shiftGoesBackWithoutLoss()
    {
        PaletteBench bench;
        bench.select(0, 255);
        bench.turnTo(Page::Shift);
        type(bench.panel, "shiftLightness", "100");
        QCOMPARE(bench.entries(100, 1), "ffffff");
        type(bench.panel, "shiftLightness", "0");
        QVERIFY(restColors(bench.palette()) == restColors({}));
    }

    void cycleAndSchemesAreSet()
    {
        PaletteBench bench;
        bench.select(32, 63);
        press(bench.panel, Qt::Key_Y, Qt::ShiftModifier);
        type(bench.panel, "cycles.0.speed", "12");
        QVERIFY(bench.palette().cycles == std::vector<Cycle>({{.from = 32, .to = 63, .speed = 12.0}}));
        bench.turnTo(Page::Schemes);
        click(bench.panel, "Duplicate Colour Scheme");
        bench.paste(0, "ff0000");
        choose(bench.panel, "schemes", "Scheme 1");
        QCOMPARE(bench.entries(0, 1), "000000");
        click(bench.panel, "Delete Colour Scheme");
        QCOMPARE(bench.entries(0, 1), "ff0000");
    }

    void fileLoadsRoundLocksWithNotices()
    {
        PaletteBench bench;
        bench.select(128, 128);
        click(bench.panel, "Lock Entries");
        bench.panel.openFile(sourcePath("tests/data/palettes/gimp-inside.pal"));
        QVERIFY(bench.lastNotice().contains("44 of 300") && bench.lastNotice().contains("1 locked"));
        QCOMPARE(bench.entries(128, 1), "d62f7a");

        const auto loaded = bench.document.snapshot();
        bench.panel.openFile(sourcePath("tests/data/palettes/sprite.ase"));
        QVERIFY(bench.lastNotice().contains("Aseprite sprite"));
        QCOMPARE(bench.document.snapshot(), loaded);
        QCOMPARE(bench.steps(), 2);
    }

    void libraryIsTriedOnThenChosen()
    {
        QDir().mkpath(userPaletteFolder());
        replaceFile(userPaletteFolder() + "/mine.hex", "ff0000\n0000ff\n");
        PaletteBench bench;
        auto& menu = *bench.panel.findChild<PaletteFilesMenu*>();
        const auto tryMine = [&] {
            menu.popup({});
            const QList<QAction*> actions = menu.actions();
            menu.setActiveAction(*std::ranges::find(actions, "mine\t2", &QAction::text));
        };
        tryMine();
        QCOMPARE(bench.entries(127, 2), "ff0000 0000ff");
        menu.close();
        QVERIFY(bench.palette() == Palette{});

        tryMine();
        QTest::keyClick(&menu, Qt::Key_Return);
        QCOMPARE(bench.entries(127, 2), "ff0000 0000ff");
        QVERIFY(bench.steps() == 1 && !bench.document.isDragging());
        menu.findChild<QMenu*>()->actions().last()->trigger(); // from the selected entry on
        QCOMPARE(bench.entries(0, 2), "ff0000 0000ff");
        QCOMPARE(bench.entries(128, 1), "d62f7a");
    }

    void paletteIsSavedInTheChosenFormat()
    {
        const QTemporaryDir folder;
        PaletteBench bench;
        bench.panel.saveAs();
        auto* dialog = bench.panel.findChild<QFileDialog*>();
        dialog->selectNameFilter("Raw 6-bit VGA palette (*.pal)");
        findControl<QLineEdit>(*dialog, "fileNameEdit")->setText(folder.filePath("a.pal"));
        static_cast<QDialog*>(dialog)->accept();
        QCOMPARE(bench.lastNotice(), "Saved a.pal; the colours were cut to the VGA's 6 bits.");
        QCOMPARE(readFile(folder.filePath("a.pal"), 1000).mid(3 * 128, 3).toHex(), "350b1e");
    }

    void frameFeedsTheHistogramAndHoverIsReported()
    {
        PaletteBench bench;
        QImage frame(5, 3, QImage::Format_Indexed8);
        frame.fill(7);
        frame.scanLine(2)[4] = 200;
        bench.panel.showFrame(frame);
        const auto& counts = bench.panel.findChild<PaletteHistogram*>()->counts();
        QVERIFY(counts[7] == 14 && counts[200] == 1 && counts[0] == 0);

        const QSignalSpy hovers(&bench.panel, &PalettePanel::entryHovered);
        QTest::mouseMove(bench.panel.windowHandle(),
                         bench.grid.mapTo(&bench.panel, bench.grid.cellRect(77).center()));
        QTest::mouseMove(bench.panel.windowHandle(), {1, 1});
        QVERIFY(hovers.contains(QVariantList{77}) && hovers.last() == QVariantList{-1});

        const QSignalSpy picks(&bench.panel, &PalettePanel::pickRequested);
        click(bench.panel, "Pick a Colour from the Canvas");
        bench.panel.selectEntry(128);
        QCOMPARE(picks.size(), 1);
        QCOMPARE(findControl<QLineEdit>(bench.panel, "hex")->text(), "#d62f7a");
    }

    void pagesFollowAChangeOfTheme()
    {
        const PaletteBench bench;
        const QPalette before = QApplication::palette();
        const QPalette changed(Qt::darkGreen);
        QApplication::setPalette(changed);
        QCoreApplication::processEvents();
        const auto* pages = bench.panel.findChild<QTabWidget*>();
        const QColor page = pages->currentWidget()->palette().window().color();
        const QColor titles = pages->tabBar()->palette().window().color();
        QApplication::setPalette(before);
        QCOMPARE(page, changed.window().color());
        QCOMPARE(titles, changed.window().color());
    }

    void fieldsLeaveUndoAndExportAgainToTheWindow()
    {
        const PaletteBench bench;
        const auto fields = bench.panel.findChildren<QLineEdit*>();
        QVERIFY(!fields.isEmpty());
        for (QLineEdit* field : fields) {
            for (const Qt::Key key : {Qt::Key_Z, Qt::Key_E}) { // a line edit wants Ctrl+E on X11 only
                QKeyEvent offer(QEvent::ShortcutOverride, key, Qt::ControlModifier);
                offer.ignore();
                QCoreApplication::sendEvent(field, &offer);
                QVERIFY2(!offer.isAccepted(), qPrintable(field->accessibleName()));
            }
        }
    }

    void everyPageFitsAndIsNamed()
    {
        PaletteBench bench;
        QCOMPARE(bench.panel.size(), QSize(320, 400));
        for (const Page page : {Page::Color, Page::Ramps, Page::Shift, Page::Cycles, Page::Schemes}) {
            bench.turnTo(page);
            QCOMPARE(faultyControls(bench.panel), QStringList());
        }
    }
};

METABLOBS_SUITE(PalettePanelTest)
#include "palette_panel_test.moc"
