#pragma once

#include <QKeyEvent>

namespace metablobs {

/// Undo, Redo and Export Again, which a line edit claims for itself (on X11, Ctrl+E is "end of line").
/// A field leaves them to the window unless it holds typing that has not been taken.
inline bool isDocumentKey(const QKeyEvent& key)
{
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)
           || key.keyCombination() == (Qt::CTRL | Qt::Key_E);
}

} // namespace metablobs
