#include "ui/canvas/overlays.h"

#include "ui/canvas/marks.h"
#include "ui/document/selection.h"

#include <QPainter>

#include <algorithm>

namespace metablobs {
namespace {

/// Painting happens on the UI thread, so a crowd gets a dot each, and a throng only its first members.
constexpr std::size_t mostDetailed = 100;
constexpr std::size_t mostMarked = 2000;

void paintDots(QPainter& painter, const Stage& stage, std::span<const BlobPose* const> blobs, QColor color)
{
    for (const BlobPose* blob : blobs.first(std::min(blobs.size(), mostMarked)))
        painter.fillRect(QRect(stage.toWidget(blob->position).toPoint() - QPoint(1, 1), QSize(3, 3)), color);
}

/// A zigzag from each node to the next. The ring is veiled, or they would be lost among contour lines.
void paintSprings(QPainter& painter, const QPolygonF& nodes)
{
    constexpr double shortestCoil = 10.0; // pixels; a shorter spring is a straight line
    QPolygonF coils;
    for (qsizetype i = 0; i < nodes.size(); ++i) {
        const QLineF side(nodes[i], nodes[(i + 1) % nodes.size()]);
        coils.append(side.p1());
        if (side.length() < shortestCoil)
            continue;
        const QPointF across = QPointF(side.dy(), -side.dx()) * std::min(0.16, 6.0 / side.length());
        coils << side.pointAt(0.26) << side.pointAt(0.34) + across << side.pointAt(0.5) - across
              << side.pointAt(0.66) + across << side.pointAt(0.74);
    }
    marks::drawVeil(painter, nodes);
    marks::drawLoop(painter, coils, marks::active);
    const double radius = std::clamp(QLineF(nodes[0], nodes[1]).length() / 5.0, 2.0, 4.5);
    for (const QPointF node : nodes)
        marks::drawHandle(painter, node, marks::danger, radius);
}

void paintSkeleton(QPainter& painter, const Stage& stage, const BlobPose& blob)
{
    if (blob.kind == BlobKind::Point) {
        marks::drawLoop(painter, stage.toWidget(circleAround(blob.position, blob.radius)), marks::guide,
                        Qt::DotLine);
    } else if (blob.kind == BlobKind::Stencil) {
        const Similarity placed = blob.stencil->placedAt(blob.position);
        for (std::vector<Vec2> contour : *blob.stencil->contours) {
            for (Vec2& corner : contour)
                corner = placed.apply(corner);
            marks::drawLoop(painter, stage.toWidget(contour), marks::hovered);
        }
    } else {
        marks::drawLoop(painter, stage.toWidget(outlineOf(blob)), marks::guide);
        paintSprings(painter, stage.toWidget(blob.nodes));
    }
    marks::drawHandle(painter, stage.toWidget(blob.position), marks::hovered, 2.5);
}

/// One lap of a path that closes, or else its next few swings.
void paintOrbit(QPainter& painter, const Stage& stage, const BlobPose& point, const Orbit& orbit)
{
    const auto swingAt = [&](double seconds) {
        const Vec2 angle = orbit.frequency * (360.0 * seconds) + orbit.phase;
        return Vec2{orbit.amplitude.x * std::sin(toRadians(angle.x)),
                    orbit.amplitude.y * std::sin(toRadians(angle.y))};
    };
    constexpr int mostSwings = 8;
    constexpr int stepsPerSwing = 48;
    const double fastest = std::max({std::abs(orbit.frequency.x), std::abs(orbit.frequency.y), 1e-3});
    const auto closesAfter = [&](int swings) {
        const Vec2 turns = orbit.frequency * (swings / fastest);
        return std::abs(std::remainder(turns.x, 1.0)) + std::abs(std::remainder(turns.y, 1.0)) < 1e-3;
    };
    int swings = 1;
    while (swings < mostSwings && !closesAfter(swings))
        ++swings;

    const double now = stage.pose().clock.frame / stage.scene().fps;
    const Vec2 centre = point.position - swingAt(now);
    std::vector<Vec2> path;
    for (int step = 0; step <= swings * stepsPerSwing; ++step)
        path.push_back(centre + swingAt(now + step / (fastest * stepsPerSwing)));
    marks::drawLine(painter, stage.toWidget(path), marks::guide, Qt::DashLine);
    const QPointF middle = stage.toWidget(centre);
    for (const QPointF arm : {QPointF(5.0, 0.0), QPointF(0.0, 5.0)})
        marks::drawLine(painter, QPolygonF({middle - arm, middle + arm}), marks::selected);
}

void paintEdge(QPainter& painter, const Stage& stage)
{
    for (Contour contour : stage.frame().edge) {
        for (Vec2& point : contour)
            point = stage.frame().view.toScene(point);
        const QPolygonF polygon = stage.toWidget(contour);
        painter.setPen(QPen(Qt::black, 0.0));
        painter.drawPolygon(polygon.translated(0.7, 0.7));
        painter.setPen(QPen(Qt::white, 0.0));
        painter.drawPolygon(polygon);
    }
}

template <typename Predicate>
std::vector<const BlobPose*> blobsWhere(const Pose& pose, const Predicate& wanted)
{
    std::vector<const BlobPose*> blobs;
    for (const BlobPose& blob : pose.blobs) {
        if (!blob.scenery && wanted(blob))
            blobs.push_back(&blob);
    }
    return blobs;
}

} // namespace

void paintOverlays(QPainter& painter, const Stage& stage, const Overlays& overlays)
{
    if (overlays.edge)
        paintEdge(painter, stage);
    if (overlays.skeleton)
        paintWorld(painter, stage);
    if (!overlays.skeleton && !overlays.velocities)
        return;

    constexpr double arrowSeconds = 0.15;
    const std::vector<const BlobPose*> all = blobsWhere(stage.pose(), [](const BlobPose&) { return true; });
    const std::size_t detailed = std::min(all.size(), mostDetailed);
    for (const BlobPose* blob : std::span(all).first(detailed)) {
        if (overlays.skeleton)
            paintSkeleton(painter, stage, *blob);
        if (overlays.velocities)
            marks::drawArrow(painter, stage.toWidget(blob->position),
                             stage.toWidget(blob->position + blob->velocity * arrowSeconds), Qt::white);
    }
    paintDots(painter, stage, std::span(all).subspan(detailed), marks::active);
}

void paintSelection(QPainter& painter, const Stage& stage, const Selection& selection)
{
    if (selection.ids().empty())
        return;
    const std::vector<const BlobPose*> chosen =
        blobsWhere(stage.pose(), [&](const BlobPose& blob) { return selection.contains(blob.origin); });
    if (chosen.size() > mostDetailed) {
        paintDots(painter, stage, chosen, marks::selected);
        return;
    }
    constexpr std::size_t mostOrbits = 12;
    for (const BlobPose* blob : chosen) {
        const Blob* own = chosen.size() <= mostOrbits ? findBlob(stage.scene(), blob->id) : nullptr;
        if (own && own->kind == BlobKind::Point && own->motion.type == MotionType::Orbit)
            paintOrbit(painter, stage, *blob, own->motion.orbit);
        marks::drawLoop(painter, stage.toWidget(outlineOf(*blob)), marks::selected);
    }
}

void paintBlobLabels(QPainter& painter, const Stage& stage, std::span<const BlobLabel> labels)
{
    for (const BlobLabel& label : labels) {
        if (const BlobPose* blob = findBlob(stage.pose(), label.blob))
            marks::drawLabel(painter, stage.toWidget(blob->position) + QPointF(6.0, 6.0), label.text,
                             label.color);
    }
}

void paintWorld(QPainter& painter, const Stage& stage)
{
    const World& world = stage.scene().world;
    for (const Obstacle& obstacle : world.obstacles)
        marks::drawLoop(painter, stage.toWidget(outlineOf(obstacle)), marks::guide,
                        obstacle.visible ? Qt::SolidLine : Qt::DashLine);

    const Walls& walls = world.walls;
    if (!walls.custom)
        return;
    const QPolygonF corners = stage.toWidget(outlineOf(Obstacle{.from = walls.from, .to = walls.to}));
    const std::array closed{walls.top, walls.right, walls.bottom, walls.left};
    for (int side = 0; side < 4; ++side)
        marks::drawLine(painter, QPolygonF({corners[side], corners[(side + 1) % 4]}), marks::guide,
                        closed[side] ? Qt::SolidLine : Qt::DotLine);
}

std::vector<Vec2> outlineOf(const Obstacle& obstacle)
{
    const Vec2 from = obstacle.from;
    const Vec2 to = obstacle.to;
    if (obstacle.type == ObstacleType::Disc)
        return circleAround(from, distance(from, to));
    if (obstacle.type == ObstacleType::Box)
        return {from, {to.x, from.y}, to, {from.x, to.y}};
    const Vec2 side = perpendicular(normalized(to - from)) * (obstacle.thickness / 2.0);
    return {from - side, to - side, to + side, from + side};
}

} // namespace metablobs
