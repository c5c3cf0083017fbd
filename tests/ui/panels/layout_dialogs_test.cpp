#include "tests/support/suite.h"
#include "tests/ui/fixtures.h"
#include "ui/document/selection.h"
#include "ui/panels/blobs/repeat_dialog.h"
#include "ui/panels/blobs/vary_dialog.h"
#include "ui/panels/inspector/blob_page.h"

#include <QTest>

namespace metablobs::test {

class LayoutDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void repeatingShowsTheCopiesAndIsOneUndoStep()
    {
        Document document(threeBlobs());
        Selection selection(document);
        selection.set({0});
        RepeatDialog dialog(document, selection);
        present(dialog);
        QCOMPARE(faultyControls(dialog), QStringList());
        QCOMPARE(document.scene().blobs.size(), 8U);
        choose(dialog, "layout", "Line");
        type(dialog, "count", "3");
        type(dialog, "step.x", "11");
        QCOMPARE(document.scene().blobs.back().position.x, threeBlobs().blobs[0].position.x + 22.0);

        click(dialog, "Add Copies");
        QCOMPARE(selection.ids().size(), 3U);
        document.undo();
        QVERIFY(document.scene() == threeBlobs());
    }

    void theInspectorOffersToOffsetSeveralBlobs()
    {
        Document document(threeBlobs());
        Selection selection(document);
        BlobPage page(document, selection);
        present(page);
        selection.set({0});
        QVERIFY(!findControl(page, "Offset or Randomise…"));
        selection.set({0, 1});
        click(page, "Offset or Randomise…");
        VaryDialog& dialog = *page.findChild<VaryDialog*>();
        present(dialog);
        QCOMPARE(faultyControls(dialog), QStringList());
        choose(dialog, "setting", "Position x");
        choose(dialog, "method", "Offset");
        type(dialog, "amount", "7");
        Scene expected = threeBlobs();
        expected.blobs[0].position.x += 7.0;
        expected.blobs[1].position.x += 7.0;
        QVERIFY(document.scene() == expected);

        click(dialog, "Change Blobs");
        QCOMPARE(document.history().count(), 1);
    }
};

METABLOBS_SUITE(LayoutDialogsTest)

} // namespace metablobs::test

#include "layout_dialogs_test.moc"
