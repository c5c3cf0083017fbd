#include "core/io/files.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/suite.h"
#include "tests/ui/monkey.h"

#include <QDesktopServices>
#include <QDockWidget>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingGivesTheSceneAsItWasOpened()
    {
        constexpr int actionsPerScene = 500;
        constexpr int actionsPerRepaint = 5;
        const int rounds = (wantsLongTests() ? 20'000 : 2'000) / actionsPerScene;
        const QStringList presets = bundledPresets();
        const QTemporaryDir home;
        const QDir folder(home.filePath("files"));
        QVERIFY(folder.mkpath("."));
        const auto goBack = qScopeGuard([earlier = QDir::currentPath()] { QDir::setCurrent(earlier); });
        QVERIFY(QDir::setCurrent(folder.path()));
        QDesktopServices::setUrlHandler("file", this, "ignoreUrl");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("file"); });
        savePreset(floatingScene(), "scene.blobs");
        replaceFile("colors.hex", "102030\nff8000\nffffff\n");
        QVERIFY(QFile::copy(sourcePath("resources/icons/metablobs.svg"), "logo.svg"));
        QVERIFY(QFile::copy(sourcePath("docs/images/effect-field.png"), "picture.png"));

        Driver hand({});
        Scene opened;
        int edits = 0;
        int opens = 0;
        const QObject context;
        connect(&hand.editor.document, &Document::loaded, &context, [&] {
            opened = hand.scene();
            ++opens;
        });
        connect(&hand.editor.document, &Document::historyChanged, &context, [&] { ++edits; });
        Monkey monkey(hand, folder);
        for (int round = 0; round < rounds; ++round) {
            constexpr int stride = 5; // spreads a short run over the gallery
            hand.editor.file.openBundled(presets[round * stride % presets.size()]);
            hand.give(Command::ResetLayout);
            for (int action = 0; action < actionsPerScene; ++action) {
                monkey.act();
                if (action % actionsPerRepaint == 0)
                    QTest::qWait(0);
            }
            monkey.closeAll();
            hand.editor.canvas.setFocus();
            hand.editor.document.settle();
            while (hand.editor.document.history().canUndo())
                hand.editor.document.undo();
            QVERIFY2(hand.scene() == opened, qPrintable(QString("round %1").arg(round)));
        }
        QVERIFY(edits > 40 * rounds);
        QVERIFY(opens > rounds);
        QCOMPARE(std::ssize(monkey.toolsUsed()), static_cast<int>(ToolKind::Section) + 1);
        QCOMPARE(std::ssize(monkey.panelsUsed()), hand.window.findChildren<QDockWidget*>().size());
    }

public slots:
    void ignoreUrl(const QUrl& /*url*/) {}
};

METABLOBS_SUITE(MonkeyTest)

} // namespace metablobs::test

#include "monkey_test.moc"
