#pragma once

#include "ui/form/form_plan.h"

#include <QWidget>

class QToolButton;
class QVBoxLayout;

namespace metablobs {

class FoldButton;
class KeyButton;
class RefusalLabel;
class SettingEditor;
struct Scene;

/// The widgets of one planned row: a label and an editor, or a fold. A refusal appears below them.
class FormRow : public QWidget {
    Q_OBJECT

public:
    /// With `keyable`, a setting that can be keyed gets its diamond.
    FormRow(const PlannedRow& plan, bool keyable, QWidget* parent);

    void display(const PlannedRow& plan, const Scene& scene);

    /// An empty reason takes the last one away.
    void explain(const QString& reason);

    const QString& path() const { return m_path; }
    /// Null for a fold.
    SettingEditor* editor() const { return m_editor; }

    /// Null for a row without one.
    KeyButton* keyButton() const { return m_key; }

signals:
    void foldToggled(bool open);
    /// The button that adds to a list, or removes an item.
    void buttonClicked();

private:
    void buildValue(const PlannedRow& plan, bool keyable);
    void buildFold(const PlannedRow& plan);

    QString m_path;
    QVBoxLayout* m_layout;
    SettingEditor* m_editor = nullptr;
    KeyButton* m_key = nullptr;
    FoldButton* m_fold = nullptr;
    QToolButton* m_button = nullptr;
    RefusalLabel* m_refusal = nullptr;
};

/// `control` beside a label, in the columns of a form.
QLayout* labelledRow(const QString& label, QWidget* control, KeyButton* key = nullptr);

} // namespace metablobs
