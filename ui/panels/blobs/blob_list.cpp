#include "ui/panels/blobs/blob_list.h"

#include "ui/document/selection.h"
#include "ui/panels/blobs/blob_model.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace metablobs {

BlobList::BlobList(Document& document, Selection& selection, QWidget* parent)
    : QListView(parent), m_selection(selection), m_model(new BlobModel(document, this))
{
    setAccessibleName(tr("Blobs"));
    setToolTip(tr("The scene's blobs. Shift and Ctrl select several; F2 renames one."));
    setModel(m_model);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);

    connect(&selection, &Selection::changed, this, &BlobList::showSelection);
    connect(m_model, &BlobModel::modelReset, this, &BlobList::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &BlobList::takeSelection);
    showSelection();
}

void BlobList::showSelection()
{
    if (m_inStep)
        return;
    const QScopedValueRollback guard(m_inStep, true);
    QItemSelection runs;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const int first = row;
        while (row < m_model->rowCount() && m_selection.contains(m_model->idAt(row)))
            ++row;
        if (row > first)
            runs.append({m_model->index(first), m_model->index(row - 1)});
    }
    // Clearing first spares Qt from comparing every old run with every new one.
    selectionModel()->clearSelection();
    selectionModel()->select(runs, QItemSelectionModel::Select);
    if (!runs.isEmpty() && !runs.contains(currentIndex()))
        selectionModel()->setCurrentIndex(runs.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void BlobList::takeSelection()
{
    if (m_inStep)
        return;
    const QScopedValueRollback guard(m_inStep, true);
    std::vector<BlobId> ids;
    for (const QItemSelectionRange& run : selectionModel()->selection()) {
        for (int row = run.top(); row <= run.bottom(); ++row)
            ids.push_back(m_model->idAt(row));
    }
    m_selection.set(std::move(ids));
    if (!m_selection.ids().empty())
        emit blobsChosen();
}

bool BlobList::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown,
                       Qt::Key_F2});
    return QListView::event(event);
}

void BlobList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(dimTextColor(palette()));
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("No blobs yet. Add a ring or a point from the toolbar."));
}

} // namespace metablobs
