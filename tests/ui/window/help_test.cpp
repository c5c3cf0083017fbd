#include "core/io/preset/preset_files.h"
#include "tests/support/generated.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/window/help.h"

#include <QAccessible>
#include <QDockWidget>
#include <QMenuBar>
#include <QTabBar>

using namespace metablobs;
using namespace metablobs::test;

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void shortcutsPageIsCurrent()
    {
        const MainWindow window;
        verifyGenerated("docs/shortcuts.md", shortcutsPage(*window.menuBar()).toUtf8());
    }

    void noKeyHasTwoMeanings()
    {
        const MainWindow window;
        QSet<QKeySequence> shortcuts;
        for (const QAction* title : window.menuBar()->actions()) {
            QSet<QKeySequence> mnemonics;
            for (const QAction* action : title->menu()->actions()) {
                const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                QVERIFY2(action->isSeparator() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
                mnemonics.insert(mnemonic);
                for (const QKeySequence& key : action->shortcuts()) {
                    QVERIFY2(!key.toString().isEmpty() && !shortcuts.contains(key),
                             qPrintable(action->text()));
                    shortcuts.insert(key);
                }
            }
        }
    }

    void everyControlHasAnAccessibleName()
    {
        Driver hand(loadPreset(firstPreset));
        hand.give(Command::SelectAll);
        QStringList nameless;
        for (QWidget* widget : hand.window.findChildren<QWidget*>()) {
            // A tab bar is named by its current tab, and QMainWindow keeps empty ones, hidden, in reserve.
            if (const auto* tabs = qobject_cast<QTabBar*>(widget); tabs && tabs->count() == 0)
                continue;
            if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy()
                && widget->window() == &hand.window
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless.append(
                    QString("%1 in %2")
                        .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className()));
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(", ")));
    }

    void mainPanelsFitASmallScreen()
    {
        Driver hand(loadPreset(firstPreset));
        QCOMPARE(hand.window.size(), QSize(1366, 736));
        QVERIFY(hand.editor.canvas.width() >= 640 && hand.editor.canvas.height() >= 400);
        for (const char* key : {"preview", "palette", "falloff", "inspector", "timeline"})
            QVERIFY2(!hand.window.findChild<QDockWidget*>(key)->visibleRegion().isEmpty(), key);
    }
};

METABLOBS_SUITE(HelpTest)
#include "help_test.moc"
