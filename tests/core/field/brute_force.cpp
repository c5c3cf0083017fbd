#include "tests/core/field/brute_force.h"

#include "core/geometry/falloff/curve.h"
#include "core/geometry/polygon.h"

#include <limits>
#include <map>

namespace metablobs::test {
namespace {

constexpr int sidesPerRun = 16;

/// A ring's outline as a polygon of very short sides, in runs with a circle around each.
class FinePolygon {
public:
    explicit FinePolygon(const BlobPose& ring) : m_corners(ringOutline(ring.nodes, 8 * sidesPerRun))
    {
        m_corners.push_back(m_corners.front());
        for (std::size_t first = 0; first + 1 < m_corners.size(); first += sidesPerRun) {
            Run run{first, m_corners[first + sidesPerRun / 2]};
            for (const Vec2 corner : std::span(m_corners).subspan(first, sidesPerRun + 1))
                run.radius = std::max(run.radius, distance(corner, run.middle));
            m_runs.push_back(run);
        }
    }

    /// The distance to it, or `limit` if that is less.
    double distanceTo(Vec2 at, double limit) const
    {
        double nearest = limit;
        for (const Run& run : m_runs) {
            if (const Vec2 gap = at - run.middle; dot(gap, gap) < nearest * nearest)
                nearest = length(gap);
        }
        for (const Run& run : m_runs) {
            const Vec2 gap = at - run.middle;
            if (dot(gap, gap) > (nearest + run.radius) * (nearest + run.radius))
                continue;
            for (std::size_t i = run.first; i < run.first + sidesPerRun; ++i)
                nearest =
                    std::min(nearest, distance(at, nearestOnSegment(m_corners[i], m_corners[i + 1], at)));
        }
        return nearest;
    }

    /// Where it crosses a level line, from left to right.
    std::vector<double> crossings(double y) const
    {
        std::vector<double> found;
        for (std::size_t i = 0; i + 1 < m_corners.size(); ++i) {
            const Vec2 a = m_corners[i];
            const Vec2 b = m_corners[i + 1];
            if ((a.y > y) != (b.y > y))
                found.push_back(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
        }
        std::ranges::sort(found);
        return found;
    }

private:
    struct Run {
        std::size_t first = 0;
        Vec2 middle;
        double radius = 0.0;
    };

    std::vector<Vec2> m_corners;
    std::vector<Run> m_runs;
};

double triweight(double u)
{
    return 35.0 / 32.0 * std::pow(1.0 - u * u, 3.0);
}

double triweightUpTo(double limit)
{
    const double u = std::clamp(limit, -1.0, 1.0);
    const double cube = u * u * u;
    return 0.5 + 35.0 / 32.0 * (u - cube + 0.6 * cube * u * u - cube * cube * u / 7.0);
}

/// One blob along one row of the scene.
class BlobRow {
public:
    BlobRow(const BlobPose& blob, const Curve& curve, const FinePolygon* outline, double y)
        : m_blob(blob), m_emission(blob.emission), m_curve(curve), m_outline(outline), m_y(y),
          m_axis(rotated({1.0, 0.0}, toRadians(blob.emission.angle)))
    {
        if (!outline)
            return;
        if (m_emission.ringField == RingField::Distance) {
            m_slices.push_back({1.0, outline->crossings(y)});
            return;
        }
        constexpr int slices = 400;
        for (int i = 0; i < slices; ++i) {
            const double u = (2.0 * i + 1.0) / slices - 1.0;
            m_slices.push_back({triweight(u) * 2.0 / slices, outline->crossings(y + 2.0 * range() * u)});
        }
    }

    double at(double x) const
    {
        if (!m_outline)
            return pointShare({x, m_y});
        const double outside =
            m_emission.ringField == RingField::Distance ? signedDistance(x) : blurredDistance(x);
        return m_emission.weight
               * m_curve((outside + m_emission.inset) / (m_emission.inset + m_emission.reach));
    }

private:
    struct Slice {
        double weight = 0.0;
        std::vector<double> crossings;
    };

    double range() const { return std::max(m_emission.inset, m_emission.reach); }

    double signedDistance(double x) const
    {
        const std::vector<double>& crossings = m_slices.front().crossings;
        const bool inside = (std::ranges::upper_bound(crossings, x) - crossings.begin()) % 2 == 1;
        return inside ? -m_outline->distanceTo({x, m_y}, m_emission.inset)
                      : m_outline->distanceTo({x, m_y}, m_emission.reach);
    }

    double blurredDistance(double x) const
    {
        double coverage = 0.0;
        for (const Slice& slice : m_slices) {
            for (std::size_t i = 0; i < slice.crossings.size(); ++i)
                coverage += (i % 2 ? 1 : -1) * slice.weight
                            * triweightUpTo((slice.crossings[i] - x) / (2.0 * range()));
        }
        return range() * (0.5 - coverage) / (triweightUpTo(0.5) - 0.5);
    }

    double pointShare(Vec2 at) const
    {
        const bool lightmap = m_emission.pointField == PointField::Lightmap;
        const Vec2 position = m_blob.position;
        const Vec2 offset =
            at - (lightmap ? Vec2{std::floor(position.x) + 0.5, std::floor(position.y) + 0.5} : position);
        const double u = std::abs(dot(offset, m_axis)) / m_emission.stretch;
        const double v = std::abs(cross(m_axis, offset));
        const double power = m_emission.exponent;
        double away = std::sqrt(u * u + v * v);
        if (power != 2.0)
            away = power == squareExponent ? std::max(u, v)
                                           : std::pow(std::pow(u, power) + std::pow(v, power), 1 / power);

        if (m_emission.pointField == PointField::Unbounded)
            return m_emission.weight * m_blob.radius / std::max(away, unboundedCore);
        const double share = m_emission.weight * m_curve(away / m_blob.radius);
        return lightmap ? std::nearbyint(share) : share;
    }

    const BlobPose& m_blob;
    const Emission& m_emission;
    const Curve& m_curve;
    const FinePolygon* m_outline;
    double m_y;
    Vec2 m_axis;
    std::vector<Slice> m_slices;
};

/// A generous distance from its centre, along either axis, past which a blob adds nothing.
double furthestReach(const BlobPose& blob)
{
    if (blob.kind == BlobKind::Point) {
        return blob.emission.pointField == PointField::Unbounded
                   ? std::numeric_limits<double>::infinity()
                   : blob.radius * std::hypot(blob.emission.stretch, 1.0) + 1.0;
    }
    double size = 0.0;
    for (const Vec2 node : blob.nodes)
        size = std::max(size, distance(node, blob.position));
    return size + std::max(blob.emission.reach, blob.emission.inset) + 1.0;
}

} // namespace

std::vector<TrueRow> bruteForce(const Scene& scene, const Pose& pose, const View& view, int rowStep)
{
    const std::vector<double> zeros(view.width);
    std::vector<TrueRow> rows((view.height + rowStep - 1) / rowStep, {zeros, zeros, zeros});
    std::map<std::string, Curve> curves;
    for (const BlobPose& blob : pose.blobs) {
        const std::string& name = blob.emission.falloff;
        const Curve& curve = curves.try_emplace(name, *findFalloff(scene.falloffs, name)).first->second;
        const auto outline = blob.kind == BlobKind::Ring ? std::make_unique<FinePolygon>(blob) : nullptr;
        const double reach = furthestReach(blob);
        for (int y = 0; y < view.height; y += rowStep) {
            const double sceneY = view.toScene({0.0, y + 0.5}).y;
            if (std::abs(sceneY - blob.position.y) > reach)
                continue;
            const BlobRow shares(blob, curve, outline.get(), sceneY);
            TrueRow& row = rows[y / rowStep];
            for (int x = 0; x < view.width; ++x) {
                const double sceneX = view.toScene({x + 0.5, 0.0}).x;
                const double share = std::abs(sceneX - blob.position.x) > reach ? 0.0 : shares.at(sceneX);
                row.level[x] += share;
                row.mass[x] += std::max(share, 0.0);
                row.tinted[x] += std::max(share, 0.0) * blob.emission.tint;
            }
        }
    }
    return rows;
}

} // namespace metablobs::test
