#include "ui/widgets/local_commands.h"

#include <QKeyEvent>
#include <QMenu>

namespace metablobs {

void LocalCommands::add(const QString& text, const QList<QKeySequence>& keys, std::function<void()> run,
                        std::function<bool()> isPossible)
{
    QAction* action = m_owner.addAction(text + '\t' + keys.value(0).toString(QKeySequence::NativeText));
    // A menu may stay open while what it acts on changes.
    QObject::connect(action, &QAction::triggered, &m_owner, [run = std::move(run), isPossible] {
        if (!isPossible || isPossible())
            run();
    });
    m_entries.push_back({action, keys, std::move(isPossible)});
}

void LocalCommands::refresh() const
{
    for (const Entry& entry : m_entries)
        entry.action->setEnabled(!entry.isPossible || entry.isPossible());
}

QAction* LocalCommands::commandFor(const QKeyEvent& key) const
{
    refresh();
    const QKeySequence pressed((key.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
                               | static_cast<Qt::Key>(key.key()));
    for (const Entry& entry : m_entries) {
        if (entry.keys.contains(pressed)
            && (entry.action->isEnabled() || !key.modifiers().testFlag(Qt::ControlModifier)))
            return entry.action;
    }
    return nullptr;
}

void LocalCommands::showMenu(QPoint onScreen) const
{
    refresh();
    auto* menu = new QMenu(&m_owner);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_owner.actions());
    menu->popup(onScreen);
}

} // namespace metablobs
