#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QEvent;
class QKeyEvent;
class QWidget;

namespace metablobs {

/// If `event` asks whether one of these keys may override the window's shortcuts, answers yes.
/// Keys with Ctrl are claimed too, so list only what the widget handles either way.
void claimKeys(QEvent& event, std::initializer_list<Qt::Key> keys);

/// While the focus is in `widget`, the arrow keys and the keys of its own actions are its own, even where
/// the window has the same shortcuts. A disabled action still keeps its key from the window.
void keepKeys(QWidget* widget);

/// An action of `owner`, whose keys work while the focus is there.
QAction* localAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                     std::function<void()> run);

/// Undo, Redo and Export Again, which a line edit claims for itself (on X11, Ctrl+E is "end of line").
/// A field leaves them to the window unless it holds typing that has not been taken.
bool isDocumentKey(const QKeyEvent& key);

} // namespace metablobs
