#pragma once

#include "core/base/random.h"
#include "tests/ui/driver.h"

#include <QDir>
#include <QTimer>

#include <set>

class QFileDialog;

namespace metablobs::test {

/// Gives every command, and clicks, drags, scrolls and types at random in whatever is on screen.
class Monkey : public QObject {
public:
    /// File dialogs are answered from `folder`, and never browsed, so that it touches no other.
    Monkey(Driver& driver, const QDir& folder);

    void act();

    /// Backs out of every menu and dialog.
    void closeAll() const;

    const std::set<ToolKind>& toolsUsed() const { return m_tools; }
    const std::set<QString>& panelsUsed() const { return m_panels; }

private:
    template <typename Items>
    auto anyOf(const Items& items)
    {
        return items[m_random.below(static_cast<int>(std::size(items)))];
    }

    bool oneIn(int times) { return m_random.below(times) == 0; }
    QPoint anyPlace(const QWidget& widget, int beyond);
    QWidget& anyControl(QWidget& within);
    QWidget& anyPanel();

    void actIn(QWidget& window);
    void answerTheDoor();
    void answer(QFileDialog& dialog);
    void giveCommand();
    void dragOnCanvas();
    void work(QWidget& control);
    void dropDocks() const;
    void drag(QWidget& control);
    void type(QWidget& control);

    Driver& m_driver;
    QDir m_folder;
    Random m_random{1};
    std::vector<Command> m_deck; ///< so that each command has its turn
    QTimer m_doorman;
    const QWidget* m_busyIn = nullptr;
    std::set<ToolKind> m_tools;
    std::set<QString> m_panels;
};

} // namespace metablobs::test
