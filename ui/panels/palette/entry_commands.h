#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace metablobs {

class PaletteModel;

/// What can be done to the selected entries, as actions of the panel, and the menu of them all.
class EntryCommands : public QObject {
    Q_OBJECT

public:
    EntryCommands(PaletteModel& model, QWidget* panel);

    QMenu* menu() const { return m_menu; }
    QAction* rampAction() const { return m_ramp; }
    QAction* cycleAction() const { return m_cycle; }
    QAction* lockAction() const { return m_lock; }

signals:
    void cycleAdded();

private:
    void refresh();
    void copy();
    void paste();
    void selectRamp();
    void addRamp();
    void addCycle();
    void toggleLock();

    PaletteModel& m_model;
    QMenu* m_menu;
    QAction* m_selectRamp = nullptr;
    QAction* m_ramp = nullptr;
    QAction* m_cycle = nullptr;
    QAction* m_lock = nullptr;
    QAction* m_revert = nullptr;
    QList<QAction*> m_reorderings;
};

} // namespace metablobs
