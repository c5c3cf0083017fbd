#include "ui/panels/blobs/blob_model.h"

#include "ui/document/document.h"
#include "ui/document/scene_colors.h"
#include "ui/document/scene_text.h"
#include "ui/widgets/style.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace metablobs {
namespace {

/// `paint` gets a brush of that tint, and the origin in the middle of a square of 64.
QIcon paintedBadge(std::span<const Rgb> tints, double tint, FunctionRef<void(QPainter&)> paint)
{
    constexpr int side = 64;
    QPixmap badge(side, side);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.setPen(QPen(faded(QGuiApplication::palette().text().color(), 0.5), 3.0));
    painter.setBrush(tints.empty() ? QColor(Qt::gray) : toQColor(colorOfTint(tints, tint)));
    paint(painter);
    painter.end();
    return badge;
}

/// A letter T.
QIcon stencilBadge(const Blob& blob, std::span<const Rgb> tints)
{
    return paintedBadge(tints, blob.emission.tint, [](QPainter& painter) {
        painter.drawPolygon(
            QPolygonF({{-25, -25}, {25, -25}, {25, -9}, {8, -9}, {8, 26}, {-8, 26}, {-8, -9}, {-25, -9}}));
    });
}

/// A hoop for a ring and a dot for a point, in the blob's tint. One that carves has a minus sign.
QIcon blobBadge(const Blob& blob, std::span<const Rgb> tints)
{
    if (blob.kind == BlobKind::Stencil)
        return stencilBadge(blob, tints);
    return paintedBadge(tints, blob.emission.tint, [&blob](QPainter& painter) {
        const bool ring = blob.kind == BlobKind::Ring;
        const QColor color = painter.brush().color();
        painter.drawEllipse(QPointF(), ring ? 27.0 : 17.0, ring ? 27.0 : 17.0);
        painter.setBrush(QGuiApplication::palette().base());
        if (blob.emission.weight < 0.0)
            painter.fillRect(QRectF(-12, -3, 24, 6), inkOn(color));
        else if (ring)
            painter.drawEllipse(QPointF(), 12.0, 12.0);
    });
}

/// Three drops that fly apart.
QIcon emitterBadge(const Emitter& emitter, std::span<const Rgb> tints)
{
    return paintedBadge(tints, emitter.look.tint, [](QPainter& painter) {
        for (const QPointF drop : {QPointF(-18, -8), QPointF(18, -8), QPointF(0, 18)})
            painter.drawEllipse(drop, 11.0, 11.0);
    });
}

/// One large drop.
QIcon liquidBadge(const Liquid& liquid, std::span<const Rgb> tints)
{
    return paintedBadge(tints, liquid.look.tint, [](QPainter& painter) {
        QPainterPath drop({0.0, -29.0});
        drop.arcTo(QRectF(-20.0, -12.0, 40.0, 40.0), 147.0, 246.0);
        drop.closeSubpath();
        painter.drawPath(drop);
    });
}

} // namespace

BlobModel::BlobModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_scene(document.snapshot()),
      m_tints(tintColors(*m_scene))
{
    connect(&document, &Document::changed, this, &BlobModel::follow);
}

void BlobModel::follow()
{
    const bool sameRows =
        std::ranges::equal(m_scene->blobs, m_document.scene().blobs, {}, &Blob::id, &Blob::id)
        && std::ranges::equal(m_scene->emitters, m_document.scene().emitters, {}, handleOf, handleOf)
        && m_scene->liquids.size() == m_document.scene().liquids.size();
    if (!sameRows)
        beginResetModel();
    m_scene = m_document.snapshot();
    m_tints = tintColors(*m_scene);
    if (!sameRows)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
}

BlobId BlobModel::idAt(int row) const
{
    const auto blobs = std::ssize(m_scene->blobs);
    if (const auto liquid = row - blobs - std::ssize(m_scene->emitters); liquid >= 0)
        return liquidHandle(static_cast<int>(liquid));
    return row < blobs ? m_scene->blobs[row].id : handleOf(m_scene->emitters[row - blobs]);
}

int BlobModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid()
               ? 0
               : static_cast<int>(m_scene->blobs.size() + m_scene->emitters.size() + m_scene->liquids.size());
}

Qt::ItemFlags BlobModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsEditable : Qt::NoItemFlags;
}

QVariant BlobModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (const Emitter* emitter = findEmitter(*m_scene, idAt(index.row()))) {
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return emitterTitle(*emitter);
        return role == Qt::DecorationRole ? emitterBadge(*emitter, m_tints) : QVariant();
    }
    if (const Liquid* liquid = findLiquid(*m_scene, idAt(index.row()))) {
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return blobTitle(*m_scene, idAt(index.row()));
        return role == Qt::DecorationRole ? liquidBadge(*liquid, m_tints) : QVariant();
    }
    const Blob& blob = m_scene->blobs[index.row()];
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return blobTitle(blob);
    return role == Qt::DecorationRole ? blobBadge(blob, m_tints) : QVariant();
}

bool BlobModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const QString name = value.toString().trimmed();
    if (!index.isValid() || role != Qt::EditRole || name == data(index, role).toString())
        return false;
    return m_document.edit(tr("Rename Blob"), [&, id = idAt(index.row())](Scene& scene) {
        if (Blob* blob = findBlob(scene, id))
            blob->name = name.toStdString();
        if (Emitter* emitter = findEmitter(scene, id))
            emitter->name = name.toStdString();
        if (Liquid* liquid = findLiquid(scene, id))
            liquid->name = name.toStdString();
    });
}

} // namespace metablobs
