#include "tests/ui/monkey.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>

#include <utility>

namespace metablobs::test {
namespace {

QWidget* windowInTheWay()
{
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                             : QApplication::activeModalWidget();
}

} // namespace

Monkey::Monkey(Driver& driver, const QDir& folder) : m_driver(driver), m_folder(folder)
{
    // A dialog or a menu may not return until it is closed. Queued, so that the timer still fires when an
    // answer opens another dialog.
    connect(&m_doorman, &QTimer::timeout, this, &Monkey::answerTheDoor, Qt::QueuedConnection);
    m_doorman.start(5);
}

void Monkey::act()
{
    m_driver.window.show(); // after Quit
    QWidget* window = windowInTheWay();
    for (QWidget* other : m_driver.window.findChildren<QWidget*>()) {
        if (!window && other->isWindow() && other->isVisible() && !other->inherits("QDockWidget")
            && !oneIn(4))
            window = other;
    }
    if (window)
        return actIn(*window);

    const int dice = m_random.below(100);
    if (dice < 20)
        giveCommand();
    else if (dice < 45)
        dragOnCanvas();
    else
        work(anyControl(dice < 55 ? m_driver.window : anyPanel()));
}

void Monkey::closeAll() const
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window != &m_driver.window && window->isVisible())
            window->close();
    }
}

QPoint Monkey::anyPlace(const QWidget& widget, int beyond)
{
    return {m_random.below(widget.width() + 2 * beyond + 1) - beyond,
            m_random.below(widget.height() + 2 * beyond + 1) - beyond};
}

QWidget& Monkey::anyControl(QWidget& within)
{
    QList<QWidget*> controls;
    for (QWidget* widget : within.findChildren<QWidget*>()) {
        const bool takesInput = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QTabBar");
        const bool canBeHit =
            widget->isVisible() && !widget->size().isEmpty() && widget->window() == within.window();
        if (takesInput && canBeHit && widget->isEnabled())
            controls.append(widget);
    }
    return controls.empty() ? within : *anyOf(controls);
}

QWidget& Monkey::anyPanel()
{
    QDockWidget* dock = anyOf(m_driver.window.findChildren<QDockWidget*>());
    dock->show();
    dock->raise();
    m_panels.insert(dock->objectName());
    return *dock;
}

void Monkey::actIn(QWidget& window)
{
    const QWidget* outer = std::exchange(m_busyIn, &window);
    if (auto* chooser = qobject_cast<QFileDialog*>(&window))
        answer(*chooser);
    else if (oneIn(8))
        window.close();
    else
        work(anyControl(window));
    m_busyIn = outer;
}

void Monkey::answerTheDoor()
{
    if (QWidget* window = windowInTheWay(); window && window != m_busyIn)
        actIn(*window);
}

/// Any of the files may be chosen, of whatever kind is asked for.
void Monkey::answer(QFileDialog& dialog)
{
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    const QString name = saves ? QString::number(m_random.below(1'000'000)) + '.' + dialog.defaultSuffix()
                               : anyOf(m_folder.entryList(QDir::Files));
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath(name));
    static_cast<QDialog&>(dialog).accept();
    dialog.close();
}

void Monkey::giveCommand()
{
    for (int i = 0, missing = m_deck.empty() ? static_cast<int>(Command::About) + 1 : 0; i < missing; ++i)
        m_deck.insert(m_deck.begin() + m_random.below(i + 1), static_cast<Command>(i));
    const Command command = m_deck.back();
    m_deck.pop_back();

    // A change of theme takes seconds, and copies of copies ever longer.
    const bool multiplies = command == Command::Duplicate || command == Command::Paste;
    if (command == Command::DarkColors || (multiplies && m_driver.scene().blobs.size() > 30))
        return;
    m_driver.give(command);
    if (!m_tools.contains(m_driver.editor.canvas.toolbox().chosen()))
        dragOnCanvas();
}

void Monkey::dragOnCanvas()
{
    m_tools.insert(m_driver.editor.canvas.toolbox().chosen());
    drag(m_driver.editor.canvas);
}

void Monkey::work(QWidget& control)
{
    const int dice = m_random.below(100);
    const QPoint at = anyPlace(control, 0);
    if (dice < 58) {
        drag(control);
    } else if (dice < 65) {
        QWheelEvent event(at, control.mapToGlobal(at), {}, {0, oneIn(2) ? 120 : -120}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&control, &event);
    } else if (dice < 70) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, control.mapToGlobal(at));
        QApplication::sendEvent(control.childAt(at) ? control.childAt(at) : &control, &event);
    } else {
        type(control);
    }
}

/// A dock grabs the mouse until it is let go, so no hand can drag a second. Qt's layout would keep a deleted
/// item.
void Monkey::dropDocks() const
{
    for (QDockWidget* dock : m_driver.window.findChildren<QDockWidget*>()) {
        QMouseEvent release(QEvent::MouseButtonRelease, QPoint(), dock->mapToGlobal(QPoint()), Qt::LeftButton,
                            Qt::NoButton, {});
        QApplication::sendEvent(dock, &release);
    }
}

/// Now and then the button stays down, so that the next actions fall in the middle of a drag.
void Monkey::drag(QWidget& control)
{
    dropDocks();
    const QPoint start = anyPlace(control, 0);
    const QPointer<QWidget> target = control.childAt(start) ? control.childAt(start) : &control;
    const Qt::MouseButton button = oneIn(12) ? Qt::MiddleButton : Qt::LeftButton;
    const Qt::KeyboardModifiers modifiers = oneIn(6) ? Qt::ShiftModifier : Qt::NoModifier;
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
    if (!oneIn(10))
        send(QEvent::MouseButtonRelease, button, Qt::NoButton);
}

/// It has no slash or dot, so no name that it types leaves the folder.
void Monkey::type(QWidget& control)
{
    constexpr Qt::Key keys[] = {Qt::Key_Left, Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Home,
                                Qt::Key_End,  Qt::Key_Delete, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Space,
                                Qt::Key_Tab,  Qt::Key_0,      Qt::Key_7,      Qt::Key_Minus,  Qt::Key_T};
    control.setFocus();
    const QPointer<QWindow> window = control.window()->windowHandle();
    for (int count = 1 + m_random.below(3); count > 0 && window; --count) {
        const Qt::Key key = anyOf(keys);
        QTest::keyPress(window, key);
        if (window)
            QTest::keyRelease(window, key);
    }
}

} // namespace metablobs::test
