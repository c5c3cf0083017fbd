#pragma once

#include "ui/document/edit_gesture.h"

#include <QWidget>

class QLineEdit;

namespace metablobs {

class ChoiceBox;
class CurveEditor;
class FalloffModel;
class NumberField;

/// The row below the curve: how it is made, then either the selected point's coordinates or the formula.
/// A formula takes effect as it is typed, whenever it can be read.
class ShapeRow : public QWidget {
    Q_OBJECT

public:
    ShapeRow(FalloffModel& model, const CurveEditor& editor);

    /// Why the text in the formula field cannot be used; empty when it can.
    const QString& formulaError() const { return m_error; }

signals:
    void formulaErrorChanged();

protected:
    bool event(QEvent* event) override;

private:
    void connectControls();
    void refresh();
    void showControls();
    void chooseKind(int choice);
    void tryFormula();
    void dropTyping();
    void setError(const QString& error);

    FalloffModel& m_model;
    ChoiceBox* m_kind;
    QWidget* m_pointControls;
    NumberField* m_t;
    NumberField* m_value;
    QLineEdit* m_formula;

    EditGesture m_typing;
    Falloff m_shown;             ///< what the controls stand for; any other curve is news from outside
    bool m_wantsFormula = false; ///< the curve keeps its points until a formula has been typed
    QString m_error;
};

} // namespace metablobs
