#include "core/io/export/export_plan.h"
#include "core/io/files.h"
#include "core/io/preset/preset.h"
#include "core/render/renderer.h"
#include "tests/support/suite.h"
#include "ui/document/document.h"
#include "ui/document/preset_file.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_preview.h"
#include "ui/export/exporter.h"
#include "ui/export/sheet_overview.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {
namespace {

constexpr int patience = 60'000;

/// A window with an exporter, and a preset in a folder of its own.
struct Studio {
    QTemporaryDir folder;
    Document document{parseScene(R"({"metablobs": 1, "canvas": {"width": 65, "height": 41}, "fps": 25,
        "blobs": [{"kind": "point", "position": [20, 20], "velocity": [30, 10], "motion": {"type": "bounce"}}],
        "timeline": {"last": 9, "ranges": [{"name": "<b>idle", "first": 2, "last": 5}]}})")};
    QWidget window;
    Exporter* exporter = new Exporter(document, &window);
    QSignalSpy notices{exporter, &Exporter::notice};
    QSignalSpy failures{exporter, &Exporter::failed};

    Studio()
    {
        exporter->setPresetPath(folder.filePath("goo.blobs"));
        window.show();
    }

    template <typename Widget>
    Widget* shown(const QString& name = {})
    {
        const QList<Widget*> all = window.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    void saveSettings(const ExportSettings& settings)
    {
        document.edit("Settings", [&](Scene& scene) { scene.exports = settings; });
    }

    void click(const QString& name) { QTest::mouseClick(shown<QAbstractButton>(name), Qt::LeftButton); }

    void choose(const QString& name, const QString& start)
    {
        auto* box = shown<QComboBox>(name);
        const int row = box->findText(start, Qt::MatchStartsWith);
        for (int presses = 0; presses < box->count() && box->currentIndex() != row; ++presses)
            QTest::keyClick(box, box->currentIndex() < row ? Qt::Key_Down : Qt::Key_Up);
    }

    void type(const QString& name, const QString& text)
    {
        auto* field = shown<QLineEdit>(name);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Tab);
    }

    bool openDialog()
    {
        exporter->exportAgain();
        return shown<ExportDialog>() && QTest::qWaitForWindowActive(shown<ExportDialog>());
    }

    bool finish() const
    {
        return QTest::qWaitFor([this] { return !exporter->isBusy(); }, patience);
    }

    QStringList files() const { return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden); }
};

} // namespace

class ExporterTest : public QObject {
    Q_OBJECT

private slots:
    void videoIsSmoothUnlessTheSceneIsPixelArt()
    {
        for (const bool pixelArt : {true, false}) {
            Studio studio;
            if (!pixelArt)
                studio.document.edit("Enlarge", [](Scene& scene) { scene.canvas = {640, 360}; });
            QVERIFY(studio.openDialog());
            const auto isSmooth = [&] {
                return planExport(studio.document.scene(), studio.shown<ExportDialog>()->settings()).smooth;
            };
            studio.type("path", "a.mov");
            QCOMPARE(isSmooth(), !pixelArt);
            studio.type("path", "a.webp");
            QVERIFY(!isSmooth());
        }
    }

    void theDialogExportsAndOneKeyRepeatsIt()
    {
        Studio studio;
        QVERIFY(studio.openDialog());
        studio.choose("frames", "<b>idle");
        studio.type("scale", "4");
        QVERIFY(studio.shown<QLabel>("verdict")->text().startsWith("4 frames of 260 × 164"));
        QCOMPARE(studio.document.history().count(), 0);
        studio.click("export");
        QVERIFY(studio.finish());

        const QString gif = studio.folder.filePath("goo.gif");
        QCOMPARE(QImageReader(gif).imageCount(), 4);
        QCOMPARE(QImageReader(gif).size(), QSize(260, 164));
        QCOMPARE(studio.document.scene().exports.path, "goo.gif");
        QCOMPARE(studio.document.history().count(), 1);

        const QImage before(gif);
        studio.document.edit("Grow", [](Scene& scene) { scene.blobs[0].radius = 30.0; });
        studio.exporter->exportAgain();
        QVERIFY(!studio.shown<QDialog>());
        QVERIFY(studio.finish());
        QVERIFY(QImage(gif) != before);
        QCOMPARE(studio.notices.count(), 2);
        const double kilobytes = static_cast<double>(QFileInfo(gif).size()) / 1000.0;
        QVERIFY(studio.notices.last().first().toString().contains(QLocale().toString(kilobytes, 'f', 1)));
    }

    void theNameFollowsTheFormatAndBack()
    {
        Studio studio;
        QVERIFY(studio.openDialog());
        const auto* path = studio.shown<QLineEdit>("path");
        studio.choose("format", "PNG");
        QCOMPARE(path->text(), "goo.png");
        studio.choose("frames", "In to out");
        QCOMPARE(path->text(), "goo-%04d.png");
        QVERIFY(!studio.shown<QWidget>("sheet.columns"));
        studio.type("path", "slime.json");
        QVERIFY(studio.shown<QComboBox>("format")->currentText().startsWith("Sprite sheet"));
        QVERIFY(studio.shown<QWidget>("sheet.columns"));
        QVERIFY(studio.shown<QLabel>("verdict")->text().contains("slime.png"));
    }

    void theDialogShowsTheSheetThatWillBeWritten()
    {
        Studio studio;
        QVERIFY(studio.openDialog());
        QVERIFY(!studio.shown<SheetOverview>());
        studio.type("path", "a.json");
        studio.choose("frames", "In to out");
        studio.type("sheet.columns", "5");
        const auto* caption = studio.shown<QLabel>("sheetCaption");
        QTRY_VERIFY_WITH_TIMEOUT(caption->text().contains("325 × 82"), patience);

        studio.click("sheet.range_rows");
        QTRY_VERIFY_WITH_TIMEOUT(caption->text().contains("260 × 123"), patience);
        const auto* overview = studio.shown<SheetOverview>();
        QTRY_VERIFY_WITH_TIMEOUT(!overview->map()->picture.isNull(), patience);
        const QImage shown = overview->map()->picture;
        const QRect lastCell = overview->map()->rectOf(9);
        studio.click("export");
        QVERIFY(studio.finish());
        const QImage written = QImage(studio.folder.filePath("a.png")).convertToFormat(shown.format());
        QCOMPARE(shown.size(), written.size());
        QCOMPARE(shown.copy(lastCell), written.copy(lastCell));
    }

    void thePreviewPlaysAndLimitsAreShownBeforehand()
    {
        Studio studio;
        QVERIFY(studio.openDialog());
        const auto* preview = studio.shown<ExportPreview>();
        QTRY_VERIFY_WITH_TIMEOUT(!preview->picture().isNull(), patience);
        const QImage first = preview->picture();
        QTRY_VERIFY_WITH_TIMEOUT(preview->picture() != first, patience);

        studio.type("scale", "200");
        QVERIFY(studio.shown<QLabel>("verdict")->text().contains("limit"));
        QVERIFY(!studio.shown<QAbstractButton>("export")->isEnabled());
        QTest::keyClick(studio.shown<ExportDialog>(), Qt::Key_Escape);
        QCOMPARE(studio.document.history().count(), 0);
    }

    void aPathFromAPresetReplacesNothingUnasked()
    {
        Studio studio;
        const QString file = studio.folder.filePath("theirs.png");
        replaceFile(file, "theirs");
        studio.saveSettings({.path = "theirs.json", .format = ExportFormat::Sheet});
        studio.exporter->exportAgain();
        QVERIFY(studio.shown<QMessageBox>()->text().contains("theirs.png"));
        QTest::keyClick(studio.shown<QMessageBox>(), Qt::Key_Escape);
        QVERIFY(!studio.exporter->isBusy());
        QCOMPARE(readFile(file, 10), "theirs");

        studio.exporter->exportAgain();
        studio.click("replace");
        QVERIFY(studio.finish());
        QVERIFY(!QImage(file).isNull());

        studio.document.load(studio.document.scene());
        studio.exporter->exportAgain();
        QVERIFY(studio.shown<QMessageBox>());
    }

    void aPageThatWasNotWrittenIsNotOurs()
    {
        Studio studio;
        Scene still = studio.document.scene();
        still.blobs.clear();
        studio.document.load(still);
        ExportSettings settings{.path = "a.json", .format = ExportFormat::Sheet};
        settings.sheet.pageSize = 80;
        settings.sheet.shareCells = true;
        studio.saveSettings(settings);
        studio.exporter->exportAgain();
        QVERIFY(studio.finish());
        QCOMPARE(studio.files(), QStringList({"a.json", "a.png"}));

        replaceFile(studio.folder.filePath("a-page2.png"), "theirs");
        studio.exporter->exportAgain();
        QVERIFY(studio.shown<QMessageBox>());
        QVERIFY(studio.shown<QMessageBox>()->text().contains("a-page2.png"));
    }

    void aLongExportLeavesEditingFreeAndCanBeCancelled()
    {
        Studio studio;
        studio.saveSettings({.path = "long.gif", .span = ExportSpan::Custom, .frames = {0, 900'000}});
        QVERIFY(studio.exporter->progressWidget()->isHidden());
        studio.exporter->exportAgain();
        QTRY_VERIFY_WITH_TIMEOUT(!studio.files().isEmpty(), patience);
        QVERIFY(studio.document.edit("Clear", [](Scene& scene) { scene.blobs.clear(); }));
        studio.click("cancelExport");
        QVERIFY(studio.finish());
        QVERIFY(studio.exporter->progressWidget()->isHidden());
        QCOMPARE(studio.files(), QStringList());
        QCOMPARE(studio.failures.count(), 0);
    }

    void aFailureNamesTheFile()
    {
        Studio studio;
        studio.saveSettings({.path = "gone/a.gif"});
        studio.exporter->exportAgain();
        QVERIFY(studio.finish());
        QCOMPARE(studio.failures.count(), 1);
        QVERIFY(studio.failures.front().front().toString().contains("gone/a.gif"));
    }

    void thePictureOnScreenIsWhatIsWritten()
    {
        Studio studio;
        const Pose pose{.blobs = {{.kind = BlobKind::Point, .position = {50.0, 10.0}, .radius = 9.0}}};
        studio.exporter->exportPicture(pose);
        static_cast<QDialog*>(studio.shown<QFileDialog>())->accept();
        QVERIFY(studio.finish());
        QCOMPARE(QImage(studio.folder.filePath("goo.png")), render(studio.document.scene(), pose));
    }

    void aUsualSizeIsOneChoiceAway()
    {
        Studio studio;
        QVERIFY(studio.openDialog());
        studio.choose("size", "1080p");
        QVERIFY(studio.shown<QLabel>("verdict")->text().startsWith("10 frames of 1920 × 1080"));
        QVERIFY(studio.shown<QLabel>("verdict")->text().contains("left open"));
        studio.type("width", "500");
        QCOMPARE(studio.shown<QComboBox>("size")->currentIndex(), -1);
    }

    void transparencyIsPreviewedExportedAndUndone()
    {
        Studio studio;
        QVERIFY(studio.openDialog());
        QTest::keyClick(studio.shown<QAbstractButton>("transparent"), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(studio.shown<ExportPreview>()->picture().hasAlphaChannel(), patience);
        QCOMPARE(studio.document.scene().look.clearIndex, -1);
        studio.click("export");
        QVERIFY(studio.finish());
        QCOMPARE(QImage(studio.folder.filePath("goo.gif")).pixelColor(64, 0).alpha(), 0);
        studio.document.undo();
        QCOMPARE(studio.document.scene().look.clearIndex, -1);
    }

    void theNameStartsAsTheScenesAndTheVerdictFollowsEachKey()
    {
        Studio studio;
        studio.exporter->setPresetPath({});
        studio.exporter->setSceneTitle("lava-lamp");
        QVERIFY(studio.openDialog());
        const auto* verdict = studio.shown<QLabel>("verdict");
        QTRY_VERIFY_WITH_TIMEOUT(verdict->text().contains("Writes lava-lamp.gif. About "), patience);
        auto* path = studio.shown<QLineEdit>("path");
        path->selectAll();
        QTest::keyClicks(path, "hop");
        QVERIFY(verdict->text().contains("Writes hop.gif."));
        QTest::keyClicks(path, ".webp");
        QVERIFY(verdict->text().contains("Writes hop.webp."));
        QCOMPARE(path->text(), "hop.webp");
    }

    void aSceneInTheGalleryIsExportedToTheWorkingFolder()
    {
        Studio studio;
        const auto goBack = qScopeGuard([earlier = QDir::currentPath()] { QDir::setCurrent(earlier); });
        QVERIFY(QDir::setCurrent(studio.folder.path()));
        studio.exporter->setPresetPath(PresetFile::galleryFolder() + "/goo.blobs");
        QVERIFY(studio.openDialog());
        auto* path = studio.shown<QLineEdit>("path");
        QCOMPARE(path->text(), QDir::current().filePath("goo.gif"));
        path->selectAll();
        QTest::keyClicks(path, "hop.gif");
        QTest::keyClick(path, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(studio.folder.filePath("hop.gif")), patience);
    }

    void aTildeIsTheHomeFolder()
    {
        Studio studio;
        const auto restore = qScopeGuard([earlier = qgetenv("HOME")] { qputenv("HOME", earlier); });
        qputenv("HOME", studio.folder.path().toLocal8Bit());
        studio.exporter->setPresetPath({});
        QVERIFY(studio.openDialog());
        studio.type("path", "~/hop.gif");
        studio.click("export");
        QVERIFY(studio.finish());
        QCOMPARE(studio.files(), QStringList{"hop.gif"});
    }

    void theDialogSaysWhenASpriteLeavesItsCell()
    {
        Studio studio;
        studio.document.edit("Dash", [](Scene& scene) {
            scene.look = {.shading = Shading::Bands, .clearIndex = 0, .glow = 0.0};
            scene.blobs[0].radius = 12.0;
            scene.blobs[0].velocity = {120.0, 0.0};
        });
        QVERIFY(studio.openDialog());
        studio.type("path", "a.json");
        studio.choose("frames", "In to out");
        QTRY_VERIFY_WITH_TIMEOUT(studio.shown<QLabel>("sheetCaption")->text().contains("cut off"), patience);
    }
};

METABLOBS_SUITE(ExporterTest)

} // namespace metablobs::test

#include "exporter_test.moc"
