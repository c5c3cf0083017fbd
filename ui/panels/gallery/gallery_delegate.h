#pragma once

#include <QAbstractItemDelegate>

class QAbstractItemView;

namespace metablobs {

class GalleryModel;

/// Draws a preset as a thumbnail over its name, in columns that fill the view, and a heading across it.
class GalleryDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    GalleryDelegate(GalleryModel& model, QAbstractItemView& view);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    void paintPicture(QPainter& painter, const QRectF& frame, const QPalette& palette, int row) const;

    GalleryModel& m_model;
    QAbstractItemView& m_view;
};

} // namespace metablobs
