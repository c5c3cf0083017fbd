#pragma once

#include "core/edit/scatter.h"
#include "ui/document/document.h"

#include <QDialog>

namespace metablobs {

class RefusalLabel;
class Selection;

/// Adds a crowd of random blobs. They appear in the scene while the settings are chosen; accepting keeps
/// them, as one undo step, and selects them.
class ScatterDialog : public QDialog {
    Q_OBJECT

public:
    ScatterDialog(Document& document, Selection& selection, QWidget* parent = nullptr);

    void done(int result) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void preview();

    Document& m_document;
    Selection& m_selection;
    Scatter m_scatter;
    Document m_draft; ///< lends the form its tints and falloffs, and keeps the form's drags apart from ours
    std::vector<BlobId> m_added;
    RefusalLabel* m_refusal;
    QPushButton* m_addButton = nullptr;
};

} // namespace metablobs
