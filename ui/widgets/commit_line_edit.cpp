#include "ui/widgets/commit_line_edit.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QKeyEvent>

namespace metablobs {

CommitLineEdit::CommitLineEdit()
{
    setFixedHeight(rowHeight(*this));
}

bool CommitLineEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !isModified()
        && isDocumentKey(*static_cast<QKeyEvent*>(event)))
        return false;
    return QLineEdit::event(event);
}

} // namespace metablobs
