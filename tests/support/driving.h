#pragma once

#include <QWidget>

/// What a user does to a widget, for the tests.
namespace metablobs::test {

/// Shows the widget as the active window, so that it can take the focus.
void present(QWidget& widget, QSize size = {270, 700});

/// The visible child of that object name or accessible name, or null.
template <typename Widget = QWidget>
Widget* findControl(const QWidget& parent, const QString& name)
{
    for (Widget* child : parent.findChildren<Widget*>()) {
        if (child->isVisible() && (child->objectName() == name || child->accessibleName() == name))
            return child;
    }
    return nullptr;
}

// These fail the test when the control is not there.
void click(const QWidget& parent, const QString& name);
void type(const QWidget& parent, const QString& name, const QString& text);
void choose(const QWidget& parent, const QString& name, const QString& choice);

/// Presses at `from` and moves to `to` in a few steps. `letGo` ends it.
void dragTo(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
void letGo(QWidget& widget);
void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});

/// Presses a key as the keyboard does, through the window's shortcuts to the widget with the focus.
void press(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {});

/// The visible controls that lack an accessible name or a tooltip, or reach past the parent's right edge.
QStringList faultyControls(const QWidget& parent);

} // namespace metablobs::test
