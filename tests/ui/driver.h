#pragma once

#include "ui/window/main_window.h"

#include <QTest>

namespace metablobs::test {

/// The real window, and a hand to work it with.
class Driver {
public:
    explicit Driver(const Scene& scene);

    /// Gives the work up, so that the next window is not offered it.
    ~Driver() { editor.file.startNew(); }

    MainWindow window;
    Editor& editor = window.editor();

    const Scene& scene() const { return editor.document.scene(); }
    void give(Command command) const { editor.commands[command]->trigger(); }

    /// Waits for a frame of the present scene for which `wanted` holds. Null, and a failure, when none comes.
    std::shared_ptr<const Frame> frameWhere(const std::function<bool(const Frame&)>& wanted) const;
    std::shared_ptr<const Frame> frame() const;

    /// Pauses at frame 0.
    void rewind() const;

    /// These take scene points.
    void press(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void moveTo(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void release(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) const;

    /// Drops a file on the window, as a file manager does.
    void drop(const QString& path);

    /// Lets time pass between pointer events, which otherwise all come at one moment.
    void rest() { m_milliseconds += 1000; }

    /// A drag that gives the engine a frame for each of its moves.
    void throwFrom(Vec2 from, Vec2 to) const;

private:
    int m_milliseconds = 0;

    void send(QEvent::Type type, Vec2 at, Qt::KeyboardModifiers modifiers) const;
};

/// Rings 0 and 1 and point 2, afloat and still.
Scene floatingScene();

/// Presses the button with that text in the next message box. Returns where the box's text will be put.
std::shared_ptr<QString> answerNextBox(const QString& button);

/// Whether the full-length runs were asked for, with METABLOBS_LONG_TESTS.
bool wantsLongTests();

} // namespace metablobs::test
