#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>

#include <iostream>

using namespace metablobs;
using namespace metablobs::test;

namespace {

constexpr auto victimFolder = "METABLOBS_VICTIM_FOLDER";
constexpr auto victimSaves = "METABLOBS_VICTIM_SAVES";

/// A file that is cut short or mixed from two saves cannot equal any of these.
Scene numberedScene(int number)
{
    Scene scene = floatingScene();
    scene.seed = number;
    scene.takes = {{.blob = 0, .path = std::vector<Vec2>(2000, {1.0 * number, 1.0})}};
    return scene;
}

/// Starts this program again as an editor that works until it is killed, and waits for its first edit.
void startVictim(QProcess& victim, const QString& folder, bool saves)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(victimFolder, folder);
    environment.insert(victimSaves, saves ? "1" : "0");
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {"crash", "workUntilKilled"});
    QByteArray said;
    while (!said.contains("working") && victim.waitForReadyRead(120'000))
        said += victim.readAll();
}

void killVictim(QProcess& victim)
{
    QCOMPARE(victim.state(), QProcess::Running);
    victim.kill();
    QVERIFY(victim.waitForFinished());
}

QPushButton* offerButton(Driver& hand, const QString& text)
{
    const QList<QPushButton*> buttons = hand.editor.canvas.findChildren<QPushButton*>();
    return *std::ranges::find(buttons, text, &QPushButton::text);
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

private slots:
    void workUntilKilled()
    {
        if (!qEnvironmentVariableIsSet(victimFolder))
            QSKIP("This is the editor that the other tests kill");
        qputenv("XDG_DATA_HOME", qgetenv(victimFolder));
        const QString path = qEnvironmentVariable(victimFolder) + "/work.blobs";
        Driver hand(numberedScene(0));
        hand.editor.file.save(path);
        std::cout << "working" << std::endl;
        for (int number = 1; number < 50'000; ++number) {
            hand.editor.document.edit("Edit", [number](Scene& scene) { scene = numberedScene(number); });
            if (qEnvironmentVariableIntValue(victimSaves) == 1)
                hand.give(Command::Save);
            QTest::qWait(0);
        }
    }

    void fileIsWholeWheneverTheEditorDies()
    {
        const QTemporaryDir folder;
        Random random(11);
        int newest = 0;
        for (int round = 0; round < (wantsLongTests() ? 100 : 8); ++round) {
            QProcess victim;
            startVictim(victim, folder.path(), true);
            QTest::qSleep(1 + random.below(250));
            killVictim(victim);
            const Scene found = loadPreset(folder.filePath("work.blobs"));
            QCOMPARE(found, numberedScene(found.seed));
            newest = std::max(newest, found.seed);
        }
        QVERIFY(newest > 0);
    }

    void unsavedWorkIsOfferedOnlyOnceItsEditorIsDead()
    {
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        const QDir copies(folder.filePath("metablobs/metablobs/recovery"));
        QProcess victim;
        startVictim(victim, folder.path(), false);
        QTRY_VERIFY_WITH_TIMEOUT(!copies.entryList({"*.blobs"}).isEmpty(), 30'000);
        QVERIFY(!RecoverySlot::claimAbandoned());
        killVictim(victim);

        {
            Driver hand({});
            QVERIFY(offerButton(hand, "&Recover")->isVisible());
            QVERIFY(!RecoverySlot::claimAbandoned());
            QTest::mouseClick(offerButton(hand, "&Recover"), Qt::LeftButton);
            QVERIFY(hand.scene().seed > 0);
            QCOMPARE(hand.scene(), numberedScene(hand.scene().seed));
            QCOMPARE(hand.editor.file.path(), folder.filePath("work.blobs"));
            QVERIFY(hand.window.isWindowModified());
            QVERIFY(!hand.editor.file.hasChangedOnDisk());
        }
        QVERIFY(!RecoverySlot::claimAbandoned());
    }

    void onlySavingOrDiscardingRemovesTheCopy()
    {
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        const auto work = [](MainWindow& window) {
            window.show();
            window.editor().document.edit("Seed", [](Scene& scene) { scene.seed = 77; });
        };
        try {
            MainWindow window;
            work(window);
            throw std::bad_alloc();
        } catch (const std::bad_alloc&) {
            const std::unique_ptr<RecoverySlot> left = RecoverySlot::claimAbandoned();
            QVERIFY(left);
            QCOMPARE(left->read().seed, 77);
            left->clear();
        }
        {
            MainWindow window;
            work(window);
            answerNextBox("Discard");
            QVERIFY(window.close());
        }
        QVERIFY(!RecoverySlot::claimAbandoned());
    }

    void aLockThatNobodyHoldsHidesNothing_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another host") << QByteArray("4242\nmetablobs\nelsewhere\n0123\n4567\n");
        QTest::newRow("damaged") << QByteArray(40, '\0');
    }

    void aLockThatNobodyHoldsHidesNothing()
    {
        QFETCH(QByteArray, lock);
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        const QDir copies(folder.filePath("metablobs/metablobs/recovery"));
        copies.mkpath(".");
        savePreset({.seed = 9}, copies.filePath("left.blobs"));
        replaceFile(copies.filePath("left.lock"), lock);

        const std::unique_ptr<RecoverySlot> left = RecoverySlot::claimAbandoned();
        QVERIFY(left);
        QCOMPARE(left->read().seed, 9);
        QVERIFY(!RecoverySlot::claimAbandoned());
    }
};

METABLOBS_SUITE(CrashTest)
#include "crash_test.moc"
