#include "core/io/files.h"
#include "tests/core/color/color_text.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/panels/palette/found_colors_dialog.h"
#include "ui/panels/palette/palette_files_menu.h"
#include "ui/widgets/swatch_grid.h"

#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {

class DroppingTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanPictureAppliesAtOnceAndCanBeThinnedLater()
    {
        Driver hand(floatingScene());
        hand.drop(swatchesWithGaps(Qt::transparent));
        QVERIFY(!hand.window.findChild<FoundColorsDialog*>());
        QCOMPARE(loaded(hand), "200000 500000 800000 b00000 e00000");

        const QList<QAction*> actions = hand.window.findChild<PaletteFilesMenu*>()->actions();
        QAction* drop = *std::ranges::find(actions, "&Drop Colours…", &QAction::text);
        emit hand.window.findChild<PaletteFilesMenu*>()->aboutToShow();
        drop->trigger();
        dropSecond(hand);
        QCOMPARE(loaded(hand), "200000 800000 b00000 e00000");
    }

    void aDoubtfulPictureIsShownFirst()
    {
        Driver hand(floatingScene());
        hand.drop(swatchesWithGaps(Qt::white));
        QCOMPARE(hand.scene(), floatingScene());
        dropSecond(hand);
        QCOMPARE(loaded(hand), "200000 800000 b00000 e00000");
    }

    void jsonMayBeAPaletteAndRawSamplesAreHeights()
    {
        replaceFile(m_folder.filePath("a.json"), R"({"name": "metablobs", "colors": ["101010", "f0f0f0"]})");
        replaceFile(m_folder.filePath("a.r16"), QByteArray(2 * 8 * 8, '\x40'));
        Driver hand(floatingScene());
        hand.drop(m_folder.filePath("a.json"));
        QCOMPARE(loaded(hand), "101010 f0f0f0");
        hand.drop(m_folder.filePath("a.r16"));
        QCOMPARE(hand.scene().reliefs.size(), 1U);
    }

private:
    static QString loaded(const Driver& hand) { return hexText(hand.scene().palette.own.ramps.at(0).colors); }

    static void dropSecond(const Driver& hand)
    {
        auto* dialog = hand.window.findChild<FoundColorsDialog*>();
        QVERIFY(dialog);
        auto* swatches = dialog->findChild<SwatchGrid*>();
        QTest::mouseClick(swatches, Qt::LeftButton, {}, swatches->swatchRect(1).center());
        dialog->accept();
    }

    QString swatchesWithGaps(const QColor& ground) const
    {
        QImage picture(5 * 33 + 3, 36, QImage::Format_ARGB32);
        picture.fill(ground);
        for (int i = 0; i < 5; ++i)
            QPainter(&picture).fillRect(3 + 33 * i, 3, 30, 30, QColor(0x20 + 0x30 * i, 0, 0));
        picture.save(m_folder.filePath("swatches.png"));
        return m_folder.filePath("swatches.png");
    }

    QTemporaryDir m_folder;
};

METABLOBS_SUITE(DroppingTest)

} // namespace metablobs::test

#include "dropping_test.moc"
