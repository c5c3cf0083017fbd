#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>
#include <vector>

class QAction;
class QKeyEvent;
class QPoint;
class QWidget;

namespace metablobs {

/// A widget's own commands, for its context menu and for while it has the focus. Their keys are not
/// shortcuts, which would be ambiguous with the window's.
class LocalCommands {
public:
    explicit LocalCommands(QWidget& owner) : m_owner(owner) {}

    /// Without `isPossible`, it always is.
    void add(const QString& text, const QList<QKeySequence>& keys, std::function<void()> run,
             std::function<bool()> isPossible = {});

    /// The command that a key stands for, or null. One with Ctrl that is not possible leaves its key to the
    /// window.
    QAction* commandFor(const QKeyEvent& key) const;

    void showMenu(QPoint onScreen) const;

    /// Enables those that are possible.
    void refresh() const;

private:
    struct Entry {
        QAction* action = nullptr;
        QList<QKeySequence> keys;
        std::function<bool()> isPossible;
    };

    QWidget& m_owner;
    std::vector<Entry> m_entries;
};

} // namespace metablobs
