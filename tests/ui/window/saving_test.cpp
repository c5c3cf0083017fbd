#include "core/edit/blob_edits.h"
#include "core/io/files.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QDockWidget>
#include <QSettings>
#include <QTemporaryDir>

using namespace metablobs;
using namespace metablobs::test;

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void savedAndDroppedFileGivesTheSameFrame()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.blobs");
        Driver hand(floatingScene());
        hand.give(Command::AddRing);
        QVERIFY(hand.window.isWindowModified());
        hand.rewind();
        const QImage saved = hand.frame()->image;
        hand.editor.file.save(path);
        QVERIFY(!hand.window.isWindowModified());
        QCOMPARE(PresetFile::recentFiles(), QStringList{path});
        hand.give(Command::New);
        QVERIFY(hand.scene().blobs.empty());

        hand.drop(path);
        QTRY_COMPARE(hand.window.windowTitle(), "mine.blobs[*] - Metablobs");
        hand.rewind();
        QCOMPARE(hand.frame()->image, saved);
    }

    void workIsNotDiscardedUnasked()
    {
        Driver hand(floatingScene());
        answerNextBox("Cancel");
        hand.give(Command::New);
        answerNextBox("Cancel");
        QVERIFY(!hand.window.close());
        QCOMPARE(hand.scene(), floatingScene());
        answerNextBox("Discard");
        hand.give(Command::New);
        QCOMPARE(hand.scene(), blankScene());
    }

    void badFileLeavesTheSceneAlone()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("bad.blobs"), "{\"metablobs\": 1,\n\"fps\": 0}");
        Driver hand(floatingScene());
        hand.editor.file.save(folder.filePath("good.blobs"));
        const auto message = answerNextBox("OK");
        hand.editor.dialogs.open(folder.filePath("bad.blobs"));
        QTRY_VERIFY(message->contains("bad.blobs: line 2: fps: 0 is out of range"));
        QCOMPARE(hand.scene(), floatingScene());
        QCOMPARE(hand.editor.file.title(), "good.blobs");
    }

    void fileChangedOnDiskIsNoticed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.blobs");
        Driver hand(floatingScene());
        hand.editor.file.save(path);
        savePreset({.seed = 5}, path);
        answerNextBox("Cancel");
        hand.give(Command::Save);
        QCOMPARE(loadPreset(path).seed, 5);
        answerNextBox("Overwrite");
        hand.give(Command::Save);
        QCOMPARE(loadPreset(path), floatingScene());
    }

    void failedSaveKeepsTheWorkOpen()
    {
        QTemporaryDir folder;
        Driver hand(floatingScene());
        hand.editor.file.save(folder.filePath("a.blobs"));
        hand.give(Command::AddPoint);
        folder.remove();
        answerNextBox("Save");
        const auto message = answerNextBox("OK");
        QVERIFY(!hand.window.close());
        QTRY_VERIFY(message->contains("a.blobs: could not be written"));
        QVERIFY(hand.window.isWindowModified());
    }

    void layoutIsRememberedAndCanBeReset()
    {
        {
            MainWindow first;
            first.show();
            first.findChild<QDockWidget*>("falloff")->close();
            QVERIFY(first.close());
        }
        Driver hand({});
        QVERIFY(hand.window.findChild<QDockWidget*>("falloff")->isHidden());
        hand.give(Command::ResetLayout);
        QVERIFY(hand.window.findChild<QDockWidget*>("falloff")->isVisible());
    }
};

METABLOBS_SUITE(SavingTest)
#include "saving_test.moc"
