#pragma once

#include <QWidget>

class QAction;

namespace metablobs {

class ChoiceBox;
class NumberField;
class PaletteModel;

/// Chooses among the ramps, and sets the current one's range and blend, and its stop's entry.
class RampPage : public QWidget {
    Q_OBJECT

public:
    /// `addRamp` is the action that lays a ramp over the selection.
    RampPage(PaletteModel& model, QAction* addRamp);

private:
    void arrange(QAction* addRamp);
    void connectFields();
    void refresh();
    void chooseRamp(int place);
    void setEnds(int from, int to);
    void deleteRamp();

    PaletteModel& m_model;
    ChoiceBox* m_ramps;
    ChoiceBox* m_blend;
    NumberField* m_from;
    NumberField* m_to;
    NumberField* m_steps;
    NumberField* m_stop;
    QAction* m_delete;
    QAction* m_removeStop;
    int m_stopAtDragStart = 0;
};

} // namespace metablobs
