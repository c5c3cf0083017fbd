#include "core/field/probe.h"

#include "core/field/inside_mask.h"
#include "core/field/liquid_source.h"
#include "core/field/particle_points.h"
#include "core/field/relief_source.h"
#include "core/field/ring_profile.h"
#include "core/field/stencil/stencil_source.h"
#include "core/field/wall_crop.h"
#include "core/geometry/falloff/curve.h"
#include "core/geometry/figure/soften.h"
#include "core/geometry/polygon.h"

#include <map>

namespace metablobs {
namespace {

/// The curves of a scene, each made when it is first needed.
class ProbeCurves {
public:
    explicit ProbeCurves(const Scene& scene) : m_scene(scene) {}

    const Curve& of(const Emission& emission)
    {
        const Falloff* found = findFalloff(m_scene.falloffs, emission.falloff);
        const Falloff* falloff = found ? found : &builtInFalloffs().front();
        return m_curves.try_emplace(falloff, *falloff).first->second;
    }

private:
    const Scene& m_scene;
    std::map<const Falloff*, Curve> m_curves;
};

/// Whether the blob may add to any point between two corners.
bool mayReach(const BlobPose& blob, Vec2 low, Vec2 high)
{
    const Emission& emission = blob.emission;
    double reach = M_SQRT2 * (blob.radius * std::max(emission.stretch, 1.0) + 1.0);
    if (blob.kind == BlobKind::Ring) {
        reach = 0.0;
        for (const Vec2 node : blob.nodes)
            reach = std::max(reach, distance(node, blob.position));
        reach += profileOf(emission, 1.0).range() + 1.0;
    } else if (blob.kind == BlobKind::Stencil || emission.pointField == PointField::Unbounded) {
        return true;
    }
    const Vec2 at = blob.position;
    return std::max({low.x - at.x, low.y - at.y, at.x - high.x, at.y - high.y}) < reach;
}

double shapedDistance(const Emission& emission, Vec2 offset)
{
    const Vec2 turned = rotated(offset, -toRadians(emission.angle));
    const double u = std::abs(turned.x) / emission.stretch;
    const double v = std::abs(turned.y);
    const double power = emission.exponent;
    if (power == 2.0)
        return length({u, v});
    return power >= squareExponent ? std::max(u, v)
                                   : std::pow(std::pow(u, power) + std::pow(v, power), 1.0 / power);
}

double pointShare(const BlobPose& blob, const Curve& curve, Vec2 at)
{
    const Emission& emission = blob.emission;
    const bool lightmap = emission.pointField == PointField::Lightmap;
    const Vec2 centre =
        snapped(snapped(blob.position, lightmap ? PixelSnap::Center : PixelSnap::Off), emission.snap);
    const double distance = shapedDistance(emission, at - centre);
    if (emission.pointField == PointField::Unbounded)
        return emission.weight * blob.radius / std::max(distance, unboundedCore);
    const double share = emission.weight * curve(distance / blob.radius);
    return lightmap ? std::nearbyint(share) : share;
}

/// The integral of blur_kernel.cpp, in short steps.
double blurredCoverage(std::span<const Bezier> outline, double radius, Vec2 at)
{
    double sum = 0.0;
    for (const Bezier& curve : outline) {
        if (curve.low().y > at.y + radius || curve.high().y < at.y - radius)
            continue;
        const double size = (length(curve.lead) + length(curve.trail)) / radius;
        const int steps = 8 + static_cast<int>(std::min(64.0 * size, 65536.0));
        for (int step = 0; step < steps; ++step) {
            const double t = (step + 0.5) / steps;
            const Vec2 offset = (curve.at(t) - at) / radius;
            sum += blur::shareBelow(offset.x) * blur::density(offset.y) * curve.velocityAt(t).y
                   / (radius * steps);
        }
    }
    return std::abs(sum);
}

/// Lowers `nearest` to the distance to the curve, halving only those parts of it that may be nearer.
void approach(const Bezier& curve, Vec2 at, double& nearest)
{
    const double bulge = distance(curve.lead, curve.trail) / 4.0;
    const double toChord = distance(at, nearestOnSegment(curve.start, curve.end, at));
    nearest = std::min(nearest, toChord + bulge);
    if (!(toChord - bulge < nearest - 1e-5))
        return;
    const auto [first, second] = curve.splitAt(0.5);
    approach(first, at, nearest);
    approach(second, at, nearest);
}

double signedDistance(std::span<const Bezier> outline, double range, Vec2 at)
{
    double nearest = range;
    for (const Bezier& curve : outline)
        nearest = std::min(nearest, distance(at, curve.start));
    for (const Bezier& curve : outline)
        approach(curve, at, nearest);
    const bool inside = (insideMask(outline, at - Vec2{0.5, 0.5}).front() & 1) != 0;
    return inside ? -nearest : nearest;
}

double ringShare(const Emission& emission, std::span<const Bezier> outline, const Curve& curve, Vec2 at)
{
    const RingProfile profile = profileOf(emission, 1.0);
    const double radius = blur::radiusFor(profile.range());
    const double outside = emission.ringField == RingField::Blurred
                               ? blur::distanceGain(radius) * (0.5 - blurredCoverage(outline, radius, at))
                               : signedDistance(outline, profile.range(), at);
    return emission.weight * curve((outside + profile.inset) / profile.span());
}

/// See `weightOfMeanShare`. `at` is among the contours.
double shownShare(const BlobPose& blob, Vec2 at)
{
    const double radius = patchRadiusOf(blob) / blob.stencil->scale;
    double weights = weightOfMeanShare;
    double shown = weightOfMeanShare * blob.stencil->meanShare();
    for (const StencilPose::Patch& patch : blob.stencil->patches) {
        const Vec2 offset = (at - Vec2{patch.x, patch.y}) / radius;
        const double near = std::max(1.0 - dot(offset, offset), 0.0);
        weights += near * near * near;
        shown += near * near * near * patch.share;
    }
    return shown / weights;
}

std::vector<double> stencilShares(const BlobPose& blob, const Curve& curve, std::span<const Vec2> points)
{
    const StencilPose& pose = *blob.stencil;
    const Figure figure(softened(*pose.contours, pose.softness));
    const RingProfile profile = profileOf(blob.emission, 1.0);
    std::vector<double> levels;
    for (const Vec2 point : points) {
        const Vec2 own = pose.placedAt(blob.position).undo(point);
        const double outside = figure.signedDistance(own, (profile.range() + 1.0) / pose.scale) * pose.scale;
        double share = curve((outside + profile.inset) / profile.span()) * shownShare(blob, own);
        for (const StencilPose::Bead& bead : pose.beads) {
            if (const double away = distance(point, {bead.x, bead.y}); away < bead.radius)
                share += bead.share * curve(away / bead.radius);
        }
        levels.push_back(blob.emission.weight * share);
    }
    return levels;
}

std::vector<double> sharesOf(const BlobPose& blob, const Curve& curve, std::span<const Vec2> points)
{
    if (blob.kind == BlobKind::Stencil)
        return stencilShares(blob, curve, points);
    std::vector<Bezier> outline;
    appendOutline(blob.nodes, {}, 1.0, outline);
    std::vector<double> levels(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (blob.kind == BlobKind::Point)
            levels[i] = pointShare(blob, curve, points[i]);
        else if (mayReach(blob, points[i], points[i]))
            levels[i] = ringShare(blob.emission, outline, curve, points[i]);
    }
    return levels;
}

/// A liquid is defined by its grid, which is made for the box between two corners that holds the points.
std::vector<double> sharesOf(const Scene& scene, const LiquidPose& liquid, CurveTables& tables,
                             std::span<const Vec2> points, Vec2 low, Vec2 high)
{
    const auto pixels = [](double span) { return static_cast<int>(std::min(span, 1e6)) + 1; };
    const View view{pixels(high.x - low.x), pixels(high.y - low.y), 1.0, low};
    const CurveTable& table = tables.find(liquid.look.falloff);
    const Curve curve(table.falloff);
    LiquidSource source;
    source.prepare(scene, liquid, table, view, 1);
    std::vector<double> levels;
    for (const Vec2 point : points)
        levels.push_back(liquid.look.weight * curve(source.tAt(view.toPicture(point))));
    return levels;
}

void addShare(Probe& probe, BlobId id, std::vector<double> levels)
{
    std::ranges::transform(probe.sum, levels, probe.sum.begin(), std::plus());
    if (std::ranges::any_of(levels, [](double level) { return level != 0.0; }))
        probe.shares.push_back({id, std::move(levels)});
}

} // namespace

Probe probeField(const Scene& scene, const Pose& pose, std::span<const Vec2> points)
{
    Probe probe{.sum = std::vector<double>(points.size())};
    if (points.empty())
        return probe;
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);
    const Vec2 low{left.x, top.y};
    const Vec2 high{right.x, bottom.y};

    ProbeCurves curves(scene);
    for (const BlobPose& blob : pose.blobs) {
        if (mayReach(blob, low, high))
            addShare(probe, blob.id, sharesOf(blob, curves.of(blob.emission), points));
    }
    // An emitter's particles have one share between them.
    CurveTables tables;
    tables.update(scene.falloffs);
    for (const Spray& spray : pose.sprays) {
        std::vector<double> levels(points.size());
        forEachParticlePoint(spray, tables, [&](const BlobPose& point) {
            if (mayReach(point, low, high))
                std::ranges::transform(levels, sharesOf(point, curves.of(point.emission), points),
                                       levels.begin(), std::plus());
        });
        addShare(probe, spray.nozzle.handle, std::move(levels));
    }
    for (int place = 0; place < std::ssize(pose.liquids); ++place)
        addShare(probe, liquidHandle(place), sharesOf(scene, pose.liquids[place], tables, points, low, high));
    const WallCrop crop(scene, ownView(scene.canvas));
    for (std::size_t i = 0; i < points.size(); ++i)
        probe.sum[i] = crop.cropped(probe.sum[i], points[i]);
    for (const Relief& relief : scene.reliefs) {
        const ReliefSource source(scene, relief, ownView(scene.canvas));
        for (std::size_t i = 0; i < points.size(); ++i)
            probe.sum[i] += source.levelAt(points[i]);
    }
    return probe;
}

} // namespace metablobs
