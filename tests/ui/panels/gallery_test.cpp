#include "core/io/files.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/fixtures.h"
#include "ui/panels/gallery/gallery_model.h"
#include "ui/panels/gallery/preset_gallery.h"

#include <QDir>
#include <QInputDialog>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

constexpr int galleryPatience = 60'000;

QModelIndex rowCalled(const PresetGallery& gallery, const QString& title)
{
    return gallery.model()
        ->match(gallery.model()->index(0, 0), Qt::DisplayRole, title, 1, Qt::MatchExactly)
        .value(0);
}

/// Scrolls to the preset, which is what makes the gallery draw it.
GalleryModel::Preview previewOf(PresetGallery& gallery, const QString& title)
{
    const QModelIndex row = rowCalled(gallery, title);
    gallery.scrollTo(row);
    return row.isValid() ? static_cast<GalleryModel*>(gallery.model())->preview(row.row())
                         : GalleryModel::Preview{};
}

QRgb cornerColour(PresetGallery& gallery, const QString& title)
{
    const QImage picture = previewOf(gallery, title).picture;
    return picture.isNull() ? 0 : picture.pixel(0, 0);
}

Scene plainScene(Rgb color)
{
    Scene scene{.description = "<i>plain</i>"};
    scene.palette.own.colors = {color};
    return scene;
}

} // namespace

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(PresetGallery::userFolder()).removeRecursively(); }

    void clickOrEnterChoosesABundledPreset()
    {
        PresetGallery gallery;
        present(gallery, {270, 180});
        const QSignalSpy chosen(&gallery, &PresetGallery::bundledChosen);
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                          gallery.visualRect(rowCalled(gallery, firstPreset)).center());
        gallery.setFocus();
        press(gallery, Qt::Key_Right);
        press(gallery, Qt::Key_Return);
        QCOMPARE(QList<QVariantList>(chosen),
                 (QList<QVariantList>{{bundledPresets().value(0)}, {bundledPresets().value(1)}}));
    }

    void followsTheUsersFolder()
    {
        PresetGallery gallery;
        present(gallery, {270, 80});
        const QString path = PresetGallery::userFolder() + "/mine.blobs";
        savePreset(plainScene({255, 0, 0}), path);
        QTRY_COMPARE_WITH_TIMEOUT(cornerColour(gallery, "mine"), qRgb(255, 0, 0), galleryPatience);
        QVERIFY(rowCalled(gallery, "mine").data(Qt::ToolTipRole).toString().contains("&lt;i&gt;plain"));

        savePreset(plainScene({0, 0, 255}), path);
        QTRY_COMPARE_WITH_TIMEOUT(cornerColour(gallery, "mine"), qRgb(0, 0, 255), galleryPatience);

        const QSignalSpy chosen(&gallery, &PresetGallery::fileChosen);
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                          gallery.visualRect(rowCalled(gallery, "mine")).center());
        QCOMPARE(chosen.value(0), QVariantList{path});

        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(!rowCalled(gallery, "mine").isValid(), galleryPatience);
    }

    void brokenFileIsShownAsSuch()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("torn.blobs"), R"({"metablobs": 1, "fsp": 30})");
        PresetGallery gallery;
        present(gallery, {270, 80});
        gallery.setRecentFiles({folder.filePath("torn.blobs"), folder.filePath("gone.blobs")});
        QVERIFY(!rowCalled(gallery, "gone").isValid());
        QTRY_VERIFY_WITH_TIMEOUT(previewOf(gallery, "torn").broken, galleryPatience);
        QVERIFY(previewOf(gallery, "torn").text.contains("fsp"));
    }

    void ownPresetsAreRenamedAndDeleted()
    {
        PresetGallery gallery;
        present(gallery, {400, 180});
        savePreset({}, PresetGallery::userPath("mine"));
        QTRY_VERIFY_WITH_TIMEOUT(rowCalled(gallery, "mine").isValid(), galleryPatience);
        const QSignalSpy moved(&gallery, &PresetGallery::fileMoved);

        gallery.setCurrentIndex(rowCalled(gallery, "mine"));
        QTest::keyClick(&gallery, Qt::Key_F2);
        gallery.findChild<QInputDialog*>()->setTextValue("ours");
        gallery.findChild<QInputDialog*>()->accept();
        QCOMPARE(moved.value(0),
                 (QVariantList{PresetGallery::userPath("mine"), PresetGallery::userPath("ours")}));
        QTRY_VERIFY_WITH_TIMEOUT(rowCalled(gallery, "ours").isValid(), galleryPatience);

        gallery.setCurrentIndex(rowCalled(gallery, "ours"));
        answerNextBox("Delete");
        QTest::keyClick(&gallery, Qt::Key_Delete);
        QTRY_VERIFY(!QFile::exists(PresetGallery::userPath("ours")));
        QVERIFY_THROWS_EXCEPTION(Error, PresetGallery::userPath("../out"));
    }

    void theRightButtonLeavesTheHighlight()
    {
        PresetGallery gallery;
        present(gallery, {400, 180});
        gallery.setOpenPreset(firstPreset);
        QTest::mousePress(gallery.viewport(), Qt::RightButton, {},
                          gallery.visualRect(gallery.model()->index(2, 0)).center());
        QCOMPARE(gallery.selectionModel()->selectedIndexes(),
                 QModelIndexList{rowCalled(gallery, firstPreset)});
    }
};

METABLOBS_SUITE(GalleryTest)
#include "gallery_test.moc"
