#pragma once

#include "ui/canvas/tools/tool.h"
#include "ui/document/edit_gesture.h"

#include <QFrame>

namespace metablobs {

class LinesEdit;

/// The box at the foot of the canvas in which a stencil's words are typed. The canvas shows each letter at
/// once, and all of them are one undo step.
class TextEntry : public QFrame {
    Q_OBJECT

public:
    TextEntry(const Workbench& bench, QWidget& canvas);

    /// A stencil that the scene does not have is added with its first letter.
    void open(const Blob& stencil);

private:
    void apply(const QString& text);
    void finish(bool kept);
    void place();

    Workbench m_bench;
    LinesEdit* m_box;
    Blob m_stencil;
    EditGesture m_typing;
};

} // namespace metablobs
