#include "ui/canvas/stage.h"

#include "core/geometry/figure/figure.h"
#include "core/geometry/polygon.h"
#include "core/shade/landscape/landscape_pick.h"

#include <QLineF>

namespace metablobs {
namespace {

constexpr double handleReach = 8.0; ///< widget units

/// A point's field fades out well inside its radius, but an unbounded one is at full weight there.
double grabRadius(const BlobPose& point)
{
    return point.emission.pointField == PointField::Unbounded ? point.radius : point.radius * 0.55;
}

/// How far that shape's edge lies from the point's centre, in the direction of `offset`.
double grabReach(const BlobPose& point, Vec2 offset)
{
    const Emission& emission = point.emission;
    const Vec2 own = rotated(normalized(offset), -toRadians(emission.angle));
    const double across = std::abs(own.x) / emission.stretch;
    const double down = std::abs(own.y);
    const double power = emission.exponent;
    const double measure = power >= squareExponent
                               ? std::max(across, down)
                               : std::pow(std::pow(across, power) + std::pow(down, power), 1.0 / power);
    return grabRadius(point) / std::max(measure, 0.01);
}

/// To its box, so that thin type is easy to take, or to one of its loose blobs.
double gapToStencil(const BlobPose& blob, Vec2 at)
{
    const StencilPose& pose = *blob.stencil;
    double gap = length(boundsOf(*pose.contours).gapTo(pose.placedAt(blob.position).undo(at))) * pose.scale;
    for (const StencilPose::Bead& bead : pose.beads)
        gap = std::min(gap, std::max(0.0, distance(at, {bead.x, bead.y}) - bead.radius / 2.0));
    return gap;
}

/// How far outside the blob `at` lies; 0 inside.
double gapTo(const BlobPose& blob, Vec2 at)
{
    if (blob.kind == BlobKind::Stencil)
        return gapToStencil(blob, at);
    if (blob.kind == BlobKind::Point)
        return std::max(0.0, distance(blob.position, at) - grabReach(blob, at - blob.position));
    if (distance(blob.position, at) > 4.0 * blob.radius + 64.0)
        return HUGE_VAL;
    const std::vector<Vec2> outline = ringOutline(blob.nodes, 2);
    return encloses(outline, at) ? 0.0 : distanceToEdge(outline, at);
}

/// How far beyond its outline a blob still looks solid.
double haloOf(const BlobPose& blob)
{
    return blob.kind == BlobKind::Ring ? std::max(0.0, blob.emission.reach - blob.emission.inset) / 2.0 : 0.0;
}

} // namespace

QPointF Stage::toWidget(Vec2 scenePoint) const
{
    if (isLandscape())
        scenePoint = sceneToLandscape(scene(), ownView(scene().canvas), {scenePoint, scene().look.threshold});
    return m_viewport.toWidget(scenePoint);
}

QPolygonF Stage::toWidget(std::span<const Vec2> scenePoints) const
{
    QPolygonF polygon;
    polygon.reserve(std::ssize(scenePoints));
    for (const Vec2 point : scenePoints)
        polygon.append(toWidget(point));
    return polygon;
}

Pointer Stage::pointerAt(QPointF widget, Qt::KeyboardModifiers modifiers) const
{
    const Pointer flat{widget, m_viewport.toCanvas(widget), scene().look.threshold, modifiers};
    if (!isLandscape())
        return flat;
    const std::optional<LandPoint> land = pickLandscape(scene(), pose(), ownView(scene().canvas), flat.scene);
    if (land)
        return {widget, land->position, land->level, modifiers};
    const Pointer sky{.scene = {-1.0 * scene().canvas.width, -1.0 * scene().canvas.height},
                      .level = flat.level};
    return pointerAfter(sky, widget, modifiers);
}

Pointer Stage::pointerAfter(const Pointer& last, QPointF widget, Qt::KeyboardModifiers modifiers) const
{
    Vec2 at = m_viewport.toCanvas(widget);
    if (isLandscape())
        at = landscapeToScene(scene(), ownView(scene().canvas), at, last.level).value_or(last.scene);
    return {widget, at, last.level, modifiers};
}

bool Stage::touches(const Pointer& pointer, Vec2 handle) const
{
    return QLineF(pointer.widget, toWidget(handle)).length() <= handleReach;
}

const BlobPose* Stage::blobAt(const Pointer& pointer) const
{
    const double slack = handleReach / m_viewport.scale();
    const BlobPose* best = nullptr;
    std::tuple<double, double> bestRank{HUGE_VAL, HUGE_VAL};
    for (const BlobPose& blob : pose().blobs) {
        const double gap = blob.scenery ? HUGE_VAL : gapTo(blob, pointer.scene);
        const std::tuple rank{gap, blob.radius + distance(blob.position, pointer.scene)};
        if (gap <= slack + haloOf(blob) && rank < bestRank) {
            best = &blob;
            bestRank = rank;
        }
    }
    return best;
}

const Nozzle* Stage::nozzleAt(const Pointer& pointer) const
{
    const auto found = std::find_if(pose().sprays.rbegin(), pose().sprays.rend(), [&](const Spray& spray) {
        return touches(pointer, spray.nozzle.position);
    });
    return found == pose().sprays.rend() ? nullptr : &found->nozzle;
}

std::vector<Vec2> outlineOf(const BlobPose& blob)
{
    if (blob.kind == BlobKind::Ring)
        return ringOutline(blob.nodes, 4);
    if (blob.kind == BlobKind::Stencil) {
        std::vector<Vec2> box;
        for (const Vec2 corner : boundsOf(*blob.stencil->contours).corners())
            box.push_back(blob.stencil->placedAt(blob.position).apply(corner));
        return box;
    }
    std::vector<Vec2> outline = circleAround({}, 1.0);
    for (Vec2& corner : outline) {
        corner = rotated({corner.x * blob.emission.stretch, corner.y}, toRadians(blob.emission.angle));
        corner = blob.position + normalized(corner) * grabReach(blob, corner);
    }
    return outline;
}

std::vector<Vec2> circleAround(Vec2 centre, double radius)
{
    constexpr int sides = 48;
    std::vector<Vec2> circle(sides);
    for (int i = 0; i < sides; ++i)
        circle[i] = centre + rotated({radius, 0.0}, 2.0 * M_PI * i / sides);
    return circle;
}

double handRounded(double value)
{
    return std::round(value * 4.0) / 4.0;
}

Vec2 handRounded(Vec2 point)
{
    return {handRounded(point.x), handRounded(point.y)};
}

} // namespace metablobs
