#include "ui/widgets/choice_box.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QAbstractItemView>
#include <QWheelEvent>

namespace metablobs {

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setFixedHeight(rowHeight(*this));
    view()->installEventFilter(this);
}

void ChoiceBox::setChoices(const QStringList& labels)
{
    if (labels == m_labels)
        return;
    m_labels = labels;
    clear();
    addItems(labels);
}

bool ChoiceBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    claimKeys(*event, {Qt::Key_Escape}); // it closes the list, and must mean nothing to the window
    // Newer releases of Qt close the list on Escape without a call of hidePopup().
    if (event->type() == QEvent::Hide)
        QMetaObject::invokeMethod(this, &ChoiceBox::popupClosed, Qt::QueuedConnection);
    return false;
}

bool ChoiceBox::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Up, Qt::Key_Down});
    return QComboBox::event(event);
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QComboBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace metablobs
