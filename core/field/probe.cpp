#include "core/field/probe.h"

#include "core/base/polygon.h"
#include "core/field/relief_source.h"
#include "core/field/ring_profile.h"
#include "core/scene/curve.h"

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
    } else if (emission.pointField == PointField::Unbounded) {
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
        lightmap ? Vec2{std::floor(blob.position.x) + 0.5, std::floor(blob.position.y) + 0.5} : blob.position;
    const double distance = shapedDistance(emission, at - centre);
    if (emission.pointField == PointField::Unbounded)
        return emission.weight * blob.radius / std::max(distance, unboundedCore);
    const double share = emission.weight * curve(distance / blob.radius);
    return lightmap ? std::nearbyint(share) : share;
}

/// The integral of blur_kernel.cpp, along the sides of a polygon.
double blurredCoverage(std::span<const Vec2> outline, double radius, Vec2 at)
{
    double sum = 0.0;
    for (std::size_t i = 0, before = outline.size() - 1; i < outline.size(); before = i++) {
        const Vec2 from = (outline[before] - at) / radius;
        const Vec2 to = (outline[i] - at) / radius;
        if (std::min(from.y, to.y) > 1.0 || std::max(from.y, to.y) < -1.0)
            continue;
        const int steps = 1 + static_cast<int>(std::min(32.0 * distance(from, to), 4096.0));
        for (int step = 0; step < steps; ++step) {
            const Vec2 first = lerp(from, to, static_cast<double>(step) / steps);
            const Vec2 last = lerp(from, to, (step + 1.0) / steps);
            sum += blur::shareBelow((first.x + last.x) / 2.0)
                   * (blur::shareBelow(last.y) - blur::shareBelow(first.y));
        }
    }
    return std::abs(sum);
}

double ringShare(const Emission& emission, std::span<const Vec2> outline, const Curve& curve, Vec2 at)
{
    const RingProfile profile = profileOf(emission, 1.0);
    const double radius = blur::radiusFor(profile.range());
    const double distance = emission.ringField == RingField::Blurred
                                ? blur::distanceGain(radius) * (0.5 - blurredCoverage(outline, radius, at))
                                : distanceToEdge(outline, at) * (encloses(outline, at) ? -1.0 : 1.0);
    return emission.weight * curve((distance + profile.inset) / profile.span());
}

std::vector<double> sharesOf(const BlobPose& blob, const Curve& curve, std::span<const Vec2> points)
{
    constexpr int stepsPerNode = 24;
    const std::vector<Vec2> outline = ringOutline(blob.nodes, stepsPerNode);
    std::vector<double> levels(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (blob.kind == BlobKind::Point)
            levels[i] = pointShare(blob, curve, points[i]);
        else if (!outline.empty() && mayReach(blob, points[i], points[i]))
            levels[i] = ringShare(blob.emission, outline, curve, points[i]);
    }
    return levels;
}

} // namespace

Probe probeField(const Scene& scene, const Pose& pose, std::span<const Vec2> points)
{
    Probe probe{.sum = std::vector<double>(points.size())};
    if (points.empty())
        return probe;
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);

    ProbeCurves curves(scene);
    for (const BlobPose& blob : pose.blobs) {
        if (!mayReach(blob, {left.x, top.y}, {right.x, bottom.y}))
            continue;
        std::vector<double> levels = sharesOf(blob, curves.of(blob.emission), points);
        std::ranges::transform(probe.sum, levels, probe.sum.begin(), std::plus());
        if (std::ranges::any_of(levels, [](double level) { return level != 0.0; }))
            probe.shares.push_back({blob.id, std::move(levels)});
    }
    for (const Relief& relief : scene.reliefs) {
        const ReliefSource source(scene, relief, ownView(scene.canvas));
        for (std::size_t i = 0; i < points.size(); ++i)
            probe.sum[i] += source.levelAt(points[i]);
    }
    return probe;
}

} // namespace metablobs
