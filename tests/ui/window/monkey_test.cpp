#include "core/base/random.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QTemporaryDir>

using namespace metablobs;
using namespace metablobs::test;

namespace {

/// Clicks, drags, scrolls and types at random, in whatever is on screen.
class Monkey {
public:
    Monkey(Driver& driver, int seed) : m_driver(driver), m_random(seed) {}

    void act()
    {
        const int dice = m_random.below(100);
        if (dice < 20)
            giveCommand();
        else if (dice < 45)
            drag(m_driver.editor.canvas);
        else if (QWidget* control = anyControl(); dice < 78)
            drag(*control);
        else if (dice < 82)
            scroll(*control);
        else
            type(*control);
    }

private:
    template <typename Items>
    auto anyOf(const Items& items)
    {
        return items[m_random.below(static_cast<int>(std::size(items)))];
    }

    QPoint anyPlace(const QWidget& widget, int beyond)
    {
        return {m_random.below(widget.width() + 2 * beyond + 1) - beyond,
                m_random.below(widget.height() + 2 * beyond + 1) - beyond};
    }

    QWidget* anyControl()
    {
        // The gallery opens another scene, which would end the history that is being tested.
        const QWidget* gallery = m_driver.window.findChild<QDockWidget*>("presets");
        QWidget* top =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &m_driver.window;
        QList<QWidget*> controls{top == &m_driver.window ? &m_driver.editor.canvas : top};
        for (QWidget* widget : top->findChildren<QWidget*>()) {
            const bool takesInput = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QTabBar");
            const bool canBeHit = widget->isVisible() && !widget->size().isEmpty();
            if (takesInput && canBeHit && widget->isEnabled() && !gallery->isAncestorOf(widget))
                controls.append(widget);
        }
        return anyOf(controls);
    }

    void giveCommand()
    {
        const auto command = static_cast<Command>(
            static_cast<int>(Command::Undo)
            + m_random.below(static_cast<int>(Command::Shortcuts) - static_cast<int>(Command::Undo)));
        const bool multiplies = command == Command::Duplicate || command == Command::Paste;
        if (command != Command::DarkColors && !(multiplies && m_driver.scene().blobs.size() > 30))
            m_driver.give(command);
    }

    /// Now and then the button stays down, so that the next actions fall in the middle of a drag.
    void drag(QWidget& control)
    {
        const QPoint start = anyPlace(control, 0);
        const QPointer<QWidget> target = control.childAt(start) ? control.childAt(start) : &control;
        const Qt::MouseButton button = m_random.below(12) == 0 ? Qt::MiddleButton : Qt::LeftButton;
        const Qt::KeyboardModifiers modifiers = m_random.below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
        QPoint at = target->mapFrom(&control, start);
        const auto send = [&](QEvent::Type type, Qt::MouseButton changed, Qt::MouseButtons held) {
            if (!target)
                return;
            QMouseEvent event(type, at, target->mapToGlobal(at), changed, held, modifiers);
            QApplication::sendEvent(target, &event);
        };
        send(QEvent::MouseButtonPress, button, button);
        for (int moves = m_random.below(4); moves > 0 && target; --moves) {
            at = anyPlace(*target, 12);
            send(QEvent::MouseMove, Qt::NoButton, button);
        }
        if (m_random.below(10) > 0)
            send(QEvent::MouseButtonRelease, button, Qt::NoButton);
    }

    void scroll(QWidget& control)
    {
        const QPoint at = anyPlace(control, 0);
        QWheelEvent event(at, control.mapToGlobal(at), {}, {0, m_random.below(2) == 0 ? 120 : -120},
                          Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&control, &event);
    }

    void type(QWidget& control)
    {
        constexpr Qt::Key keys[] = {Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,
                                    Qt::Key_Home,   Qt::Key_End,   Qt::Key_Delete, Qt::Key_Return,
                                    Qt::Key_Escape, Qt::Key_Space, Qt::Key_Tab,    Qt::Key_0,
                                    Qt::Key_7,      Qt::Key_Minus, Qt::Key_T};
        control.setFocus();
        for (int count = 1 + m_random.below(3); count > 0; --count)
            QTest::keyClick(m_driver.window.windowHandle(), anyOf(keys));
    }

    Driver& m_driver;
    Random m_random;
};

/// Backs out of dialogs, which would wait for an answer, and of menus that have been open for long.
void closeTransients(const QWidget& mainWindow)
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window != &mainWindow && window->isVisible())
            window->close();
    }
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingGivesTheFirstScene()
    {
        constexpr int actionsPerScene = 500;
        constexpr int actionsPerRepaint = 5;
        const int rounds = (wantsLongTests() ? 20'000 : 1'500) / actionsPerScene;
        const QStringList presets = bundledPresets();
        Driver hand({});
        QTimer janitor;
        connect(&janitor, &QTimer::timeout, this, [&] { closeTransients(hand.window); });
        janitor.start(50);

        int edits = 0;
        for (int round = 0; round < rounds; ++round) {
            hand.editor.file.openBundled(presets[round % presets.size()]);
            hand.give(Command::ResetLayout);
            const Scene first = hand.scene();
            Monkey monkey(hand, round);
            for (int action = 0; action < actionsPerScene; ++action) {
                monkey.act();
                if (action % actionsPerRepaint == 0)
                    QTest::qWait(0);
            }
            closeTransients(hand.window);
            hand.editor.canvas.setFocus();
            hand.editor.document.settle();
            for (; hand.editor.document.history().canUndo(); ++edits)
                hand.give(Command::Undo);
            QVERIFY2(hand.scene() == first, qPrintable(QString("round %1").arg(round)));
        }
        QVERIFY(edits > 20 * rounds);
    }
};

METABLOBS_SUITE(MonkeyTest)
#include "monkey_test.moc"
