#pragma once

#include "core/param/setting_path.h"
#include "ui/document/edit_gesture.h"
#include "ui/form/form_plan.h"
#include "ui/form/key_scope.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace metablobs {

class FormRow;

/// Rows for whatever a `describe` lists, which edit the document:
///
///     new SettingsForm(document, [](ParamVisitor& visitor, Scene& scene) { describe(visitor, scene.world);
///     });
///
/// Each control's object name is its key path, such as `walls.left` or `gravity.y`.
/// The form reads the scene only while it is visible.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Describes the targets: several in turn, to edit them together. A target may be kept outside the
    /// scene; then its edits are not undo steps, and `edited` is the only word of them.
    using Walk = std::function<void(ParamVisitor&, Scene&)>;

    SettingsForm(Document& document, Walk walk, QWidget* parent = nullptr);

    /// Shows only the top-level keys that `filter` accepts.
    void setFilter(KeyFilter filter);

    /// Gives a diamond to each setting that can be keyed. To be called before the form is shown.
    void setKeyScope(KeyScope scope) { m_keyScope = std::move(scope); }

    /// Carries each edit through to whatever depends on it, in the same undo step.
    using FollowUp = std::function<void(const Scene& before, Scene& edited)>;
    void setFollowUp(FollowUp followUp) { m_followUp = std::move(followUp); }

    /// Reads the targets again. The form does this itself when the document changes.
    void refresh();

    /// Opens the folds down to `path`, closes the other items of its list, and scrolls to it.
    void reveal(const QString& path);

signals:
    /// After each change that was accepted, during a drag too.
    void edited();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The edits of one row that were the last made to the document, all at one frame.
    struct LastEdits {
        std::vector<SettingAddress> settings;
        int frame = 0;
        std::shared_ptr<const Scene> before;
        std::shared_ptr<const Scene> after;
    };

    std::vector<SettingAddress> settingsOf(const FormRow& row) const;
    bool wasEditedLast(const FormRow& row) const;
    void key(const FormRow& row);
    FormRow* buildRow(const PlannedRow& plan);
    void connectEditor(FormRow* row, const QString& undoLabel);
    void connectButton(FormRow* row, const PlannedRow& plan);
    void showKeys();
    void arrange(const std::vector<FormRow*>& rows);
    bool apply(FormRow* row, const QString& undoLabel, const QString& path, const SettingChange& change);
    void explain(FormRow* row, const QString& reason);

    Document& m_document;
    EditGesture m_gesture;
    Walk m_walk;
    KeyFilter m_filter;
    FollowUp m_followUp;
    KeyScope m_keyScope;
    LastEdits m_lastEdits;
    QTimer m_following; ///< keeps a playing timeline from refreshing the form at every frame
    QVBoxLayout* m_layout;
    QHash<QString, FormRow*> m_rows; ///< by identity
    std::vector<FormRow*> m_order;
    Folds m_folds;
    QPointer<FormRow> m_explained;
    int m_refreshes = 0;
};

} // namespace metablobs
