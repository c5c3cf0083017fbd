#include "ui/panels/gallery/gallery_delegate.h"

#include "ui/panels/gallery/gallery_model.h"
#include "ui/widgets/style.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace metablobs {
namespace {

constexpr int cellPadding = 3;

} // namespace

GalleryDelegate::GalleryDelegate(GalleryModel& model, QAbstractItemView& view)
    : QAbstractItemDelegate(&view), m_model(model), m_view(view)
{
}

QSize GalleryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // The view always leaves room for its scroll bar, so that the columns do not change when it appears.
    const int room = std::max(1, m_view.width() - m_view.verticalScrollBar()->sizeHint().width() - 2);
    const int text = option.fontMetrics.height();
    if (m_model.entry(index.row()).type == GalleryModel::Entry::Type::Heading)
        return {room, text + 2 * cellPadding};
    const int width = room / std::max(1, room / (text * 9 / 2));
    return {width, (width - 2 * cellPadding) * 5 / 8 + text + cellPadding};
}

void GalleryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const GalleryModel::Entry& entry = m_model.entry(index.row());
    const QRect cell = option.rect.adjusted(cellPadding, cellPadding, -cellPadding, 0);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (entry.type == GalleryModel::Entry::Type::Heading) {
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(dimTextColor(m_view.palette()));
        painter->drawText(cell, Qt::AlignVCenter, entry.title);
        painter->restore();
        return;
    }

    const bool current = option.state.testFlag(QStyle::State_Selected);
    if (current || option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(faded(option.palette.highlight().color(), current ? 0.45 : 0.2));
        painter->drawRoundedRect(option.rect, 2 * cornerRadius, 2 * cornerRadius);
    }
    const QRect caption(option.rect.left(), cell.bottom() + 1 - option.fontMetrics.height(),
                        option.rect.width(), option.fontMetrics.height());
    painter->setFont(smallFont(option.font));
    painter->setPen(option.palette.text().color());
    painter->drawText(caption, Qt::AlignCenter,
                      painter->fontMetrics().elidedText(entry.title, Qt::ElideRight, caption.width()));
    paintPicture(*painter, cell.adjusted(0, 0, 0, -caption.height()), option.palette, index.row());
    painter->restore();
}

void GalleryDelegate::paintPicture(QPainter& painter, const QRectF& frame, const QPalette& palette,
                                   int row) const
{
    m_model.requestPreview(row);
    const GalleryModel::Preview preview = m_model.preview(row);
    QPainterPath outline;
    outline.addRoundedRect(frame, cornerRadius, cornerRadius);
    if (preview.picture.isNull()) {
        painter.fillPath(outline,
                         faded(preview.broken ? warningColor(palette) : palette.text().color(), 0.1));
        painter.setPen(warningColor(palette));
        if (preview.broken)
            painter.drawText(frame, Qt::AlignCenter | Qt::TextWordWrap, tr("Cannot be opened"));
        return;
    }
    const double scale = painter.device()->devicePixelRatioF();
    const QImage fitted = preview.picture.scaled((frame.size() * scale).toSize(), Qt::KeepAspectRatio,
                                                 Qt::SmoothTransformation);
    QRectF place(QPointF(), QSizeF(fitted.size()) / scale);
    place.moveCenter(frame.center());
    painter.fillPath(outline, checkerboard(4));
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.drawImage(place, fitted);
}

} // namespace metablobs
