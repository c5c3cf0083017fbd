#include "core/geometry/polygon.h"
#include "tests/bench/peers/peers.h"

#include <QPainter>
#include <QtMath>

namespace metablobs::bench {
namespace {

QColor greyOf(float level)
{
    return QColor::fromRgb(qRound(level), qRound(level), qRound(level));
}

/// QPainter adds fastest in premultiplied ARGB32, so the levels are then taken from one channel.
Painter addingWith(const Workload& work, const std::function<void(QPainter&)>& draw)
{
    const auto sum =
        std::make_shared<QImage>(work.view.width, work.view.height, QImage::Format_ARGB32_Premultiplied);
    return [sum, draw](QImage& levels) {
        sum->fill(0);
        QPainter painter(sum.get());
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        painter.setPen(Qt::NoPen);
        draw(painter);
        painter.end();
        const auto* colors = reinterpret_cast<const QRgb*>(sum->constBits());
        std::transform(colors, colors + levels.sizeInBytes(), levels.bits(),
                       [](QRgb color) { return static_cast<uchar>(color); });
    };
}

QPolygonF outlineOf(const BlobPose& ring)
{
    QPolygonF outline;
    for (const Vec2 corner : ringOutline(ring.nodes, 2))
        outline << QPointF(corner.x, corner.y);
    return outline;
}

void strokeRing(QImage& bitmap, const QPolygonF& outline, const std::vector<float>& levels)
{
    bitmap.fill(0);
    QPainter painter(&bitmap);
    for (int away = static_cast<int>(levels.size()) / 2; away > 0; --away) {
        painter.setPen(
            QPen(greyOf(levels[2 * away - 1]), 2 * away, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawPolygon(outline);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(greyOf(levels.front()));
    painter.drawPolygon(outline);
}

} // namespace

QImage pointSprite(const Workload& work)
{
    constexpr int steps = 4096;
    const std::vector<float> levels = work.levelTable(steps);
    const double radius = work.pose.blobs.front().radius;
    QImage sprite(spriteRect(work.pose.blobs.front()).size(), QImage::Format_Grayscale8);
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            const double t = std::min(distance({x + 0.5, y + 0.5}, {radius, radius}) / radius, 1.0);
            sprite.scanLine(y)[x] = static_cast<uchar>(qRound(levels[qRound(t * steps)]));
        }
    }
    return sprite;
}

QRect spriteRect(const BlobPose& point)
{
    const int side = qRound(2.0 * point.radius);
    return {qRound(point.position.x - point.radius), qRound(point.position.y - point.radius), side, side};
}

QRect ringRect(const BlobPose& ring)
{
    const int reach = qCeil(ring.emission.reach);
    return outlineOf(ring).boundingRect().toAlignedRect().adjusted(-reach, -reach, reach, reach);
}

Painter qtSprites(const Workload& work)
{
    const QImage sprite = pointSprite(work).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return addingWith(work, [&work, sprite](QPainter& painter) {
        for (const BlobPose& point : work.pose.blobs)
            painter.drawImage(spriteRect(point).topLeft(), sprite);
    });
}

Painter qtGradients(const Workload& work)
{
    constexpr int stops = 32;
    const std::vector<float> levels = work.levelTable(stops);
    QGradientStops greys;
    for (int i = 0; i <= stops; ++i)
        greys.append({static_cast<double>(i) / stops, greyOf(levels[i])});
    return addingWith(work, [&work, greys](QPainter& painter) {
        for (const BlobPose& point : work.pose.blobs) {
            QRadialGradient gradient({point.position.x, point.position.y}, point.radius);
            gradient.setStops(greys);
            painter.fillRect(spriteRect(point), gradient);
        }
    });
}

Painter qtStrokes(const Workload& work)
{
    const std::vector<float> levels = work.levelTable(2 * qRound(work.pose.blobs.front().emission.reach));
    const auto bitmaps = std::make_shared<std::vector<QImage>>();
    for (const BlobPose& ring : work.pose.blobs)
        bitmaps->emplace_back(ringRect(ring).size(), QImage::Format_ARGB32_Premultiplied);
    return addingWith(work, [&work, levels, bitmaps](QPainter& painter) {
        for (std::size_t i = 0; i < bitmaps->size(); ++i) {
            const QPoint corner = ringRect(work.pose.blobs[i]).topLeft();
            strokeRing((*bitmaps)[i], outlineOf(work.pose.blobs[i]).translated(-corner), levels);
            painter.drawImage(corner, (*bitmaps)[i]);
        }
    });
}

} // namespace metablobs::bench
