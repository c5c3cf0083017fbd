#include "ui/widgets/keys.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace metablobs {
namespace {

class KeyKeeper : public QObject {
public:
    explicit KeyKeeper(QWidget* widget) : QObject(widget), m_widget(widget)
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        if (watched != m_widget) {
            watched->removeEventFilter(this);
            if (event->type() == QEvent::ShortcutOverride)
                return false;
        }
        QAction* action = actionFor(*static_cast<QKeyEvent*>(event));
        if (!action) {
            claimKeys(*event,
                      {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End});
            return false;
        }
        event->accept();
        if (event->type() == QEvent::KeyPress && action->isEnabled())
            action->trigger();
        // The press that follows goes to the child with the focus, and a combo box would swallow it.
        else if (event->type() == QEvent::ShortcutOverride && m_widget->focusWidget())
            m_widget->focusWidget()->installEventFilter(this);
        return true;
    }

private:
    QAction* actionFor(const QKeyEvent& event) const
    {
        const QKeySequence pressed(
            QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())));
        for (QAction* action : m_widget->actions()) {
            if (action->shortcuts().contains(pressed))
                return action;
        }
        return nullptr;
    }

    QWidget* m_widget;
};

} // namespace

void keepKeys(QWidget* widget)
{
    new KeyKeeper(widget);
}

QAction* localAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                     std::function<void()> run)
{
    QAction* action = owner->addAction(text);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!keys.isEmpty())
        action->setToolTip(action->toolTip() + " (" + keys.first().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

void claimKeys(QEvent& event, std::initializer_list<Qt::Key> keys)
{
    if (event.type() == QEvent::ShortcutOverride
        && std::ranges::find(keys, static_cast<QKeyEvent&>(event).key()) != keys.end())
        event.accept();
}

bool isDocumentKey(const QKeyEvent& key)
{
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)
           || key.keyCombination() == (Qt::CTRL | Qt::Key_E);
}

} // namespace metablobs
