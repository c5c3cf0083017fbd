#pragma once

#include "ui/document/document.h"

#include <QDialog>

class QVBoxLayout;

namespace metablobs {

class RefusalLabel;
class SettingsForm;

/// Chooses the settings of one edit, which shows in the scene meanwhile. Accepting keeps it, as one undo
/// step.
class LiveEditDialog : public QDialog {
    Q_OBJECT

public:
    void done(int result) override;

    /// Shows it without blocking, and deletes it when it closes.
    void openOnce();

protected:
    /// `title` also names the undo step, and `accept` the button.
    LiveEditDialog(Document& document, const QString& title, const QString& accept, QWidget* parent);

    /// The rows of the dialog's own settings.
    virtual void describeSettings(ParamVisitor& visitor) = 0;

    /// Is given the scene as it was when the dialog opened.
    virtual void apply(Scene& scene) = 0;

    /// Puts a row of its own above the form.
    void addFirstRow(QLayout* row);

    /// After the settings have changed other than through the form.
    void refresh();

    void showEvent(QShowEvent* event) override;

private:
    void preview();

    Document& m_document;
    Document m_draft; ///< lends the form its tints and falloffs, and keeps the form's drags apart from ours
    QVBoxLayout* m_layout;
    SettingsForm* m_form;
    RefusalLabel* m_refusal;
    QPushButton* m_acceptButton = nullptr;
};

} // namespace metablobs
