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

/// The strip above each cell, in which a group has its title and then a line.
int groupHeight(const QStyleOptionViewItem& option)
{
    return QFontMetrics(smallFont(option.font)).height() + 1;
}

} // namespace

GalleryDelegate::GalleryDelegate(GalleryModel& model, QAbstractItemView& view)
    : QAbstractItemDelegate(&view), m_model(model), m_view(view)
{
}

QSize GalleryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    // The view always leaves room for its scroll bar, so that the columns do not change when it appears.
    const int room = std::max(1, m_view.width() - m_view.verticalScrollBar()->sizeHint().width() - 2);
    const int text = option.fontMetrics.height();
    const int width = room / std::max(1, room / (text * 5));
    return {width, (width - 2 * cellPadding) * 5 / 8 + text + cellPadding + groupHeight(option)};
}

void GalleryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const GalleryModel::Entry& entry = m_model.entry(index.row());
    const QRect body = option.rect.adjusted(0, groupHeight(option), 0, 0);
    const QRect cell = body.adjusted(cellPadding, cellPadding, -cellPadding, 0);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRect strip(option.rect.topLeft(), body.topRight());
    painter->setFont(smallFont(option.font));
    painter->setPen(dimTextColor(option.palette));
    if (index.row() == 0 || m_model.entry(index.row() - 1).group != entry.group)
        painter->drawText(strip.adjusted(cellPadding, 0, 0, 1), Qt::AlignBottom, entry.group);
    else
        painter->fillRect(strip.left(), strip.center().y() + 1, strip.width(), 1,
                          faded(option.palette.text().color(), 0.12));

    const bool current = option.state.testFlag(QStyle::State_Selected);
    if (current || option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(faded(option.palette.highlight().color(), current ? 0.45 : 0.2));
        painter->drawRoundedRect(body, 2 * cornerRadius, 2 * cornerRadius);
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
