#pragma once

#include <QListView>

namespace metablobs {

class BlobModel;
class Document;
class Selection;

/// The scene's blobs, selected in step with the canvas. F2 or a double click renames one.
class BlobList : public QListView {
    Q_OBJECT

public:
    BlobList(Document& document, Selection& selection, QWidget* parent = nullptr);

signals:
    /// The user selected blobs here, rather than on the canvas.
    void blobsChosen();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showSelection();
    void takeSelection();

    Selection& m_selection;
    BlobModel* m_model;
    bool m_inStep = false; ///< while one side's selection is being copied to the other
};

} // namespace metablobs
