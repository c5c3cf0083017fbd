#pragma once

#include <QWidget>

class QLineEdit;
class QMenu;

namespace metablobs {

class ChoiceBox;
class FalloffModel;
struct Falloff;

/// The row above the curve: the named curves, with how many blobs use each, and what can be done to them.
/// Choosing one gives it to the selected blobs, or else to all.
class CurveRow : public QWidget {
    Q_OBJECT

public:
    /// Its actions belong to `panel`, so their keys work anywhere in that.
    CurveRow(FalloffModel& model, QWidget* panel);

protected:
    bool event(QEvent* event) override;

private:
    QMenu* makeMenu(QWidget* panel);
    void refresh();
    void listCurves();
    void tryOn(int choice);
    void endTrial();
    void add(const QString& label, const Falloff& falloff);
    void beginRename();
    void endRename(bool kept);
    void remove();
    void copy();
    void paste();

    FalloffModel& m_model;
    ChoiceBox* m_curves;
    QLineEdit* m_name;

    QAction* m_new;
    QAction* m_delete = nullptr;
    QAction* m_selectUsers = nullptr;
    std::vector<std::string> m_names; ///< of the items of `m_curves`
    bool m_renaming = false;
    bool m_trying = false; ///< the blobs show the curve under the pointer in the open list
};

} // namespace metablobs
