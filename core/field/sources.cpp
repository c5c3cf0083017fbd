#include "core/field/sources.h"

#include "core/field/block.h"
#include "core/field/particle_points.h"

namespace metablobs {
namespace {

/// Further from the picture than any blob can reach. Written so that NaN counts as lost, too.
bool isLost(Vec2 picturePoint)
{
    return !(std::abs(picturePoint.x) + std::abs(picturePoint.y) < 1e12);
}

void turnAndStretch(PointSource& point, const Emission& emission)
{
    point.stretch = emission.stretch;
    point.exponent = emission.exponent;
    if (point.isRound())
        return;
    const Vec2 axis = rotated({1.0, 0.0}, toRadians(emission.angle));
    point.along = axis / emission.stretch;
    point.across = perpendicular(axis);
}

/// Half the size of the box around a bounded point: that of its ellipse, or else of its rectangle.
Vec2 extentOf(const PointSource& point)
{
    if (point.isRound())
        return {point.radius, point.radius};
    const Vec2 first = point.along * (point.radius * point.stretch * point.stretch);
    const Vec2 second = point.across * point.radius;
    if (point.exponent <= 2.0)
        return {length({first.x, second.x}), length({first.y, second.y})};
    return {std::abs(first.x) + std::abs(second.x), std::abs(first.y) + std::abs(second.y)};
}

/// From how far k / distance is within `levels` of its interpolant over a block (far_kernel.cpp). Through
/// six Chebyshev nodes a side, the error falls as k / d * (side / 4d)^6. Stretching narrows the hill.
double nearDistance(const PointSource& point, double levels)
{
    const double strength = std::abs(point.weight) * point.radius * std::max(point.stretch, 1.0);
    const double quarter = std::max(point.stretch, 1.0 / point.stretch) * Block::side / 4.0;
    const double distance = quarter * std::pow(0.5 * strength / (quarter * levels), 1.0 / 7.0);
    return std::max({distance, quarter, point.core * std::max(point.stretch, 1.0)});
}

} // namespace

void Sources::collect(const Scene& scene, const Pose& pose, const View& view, int margin)
{
    m_curves.update(scene.falloffs);
    m_area = Box{0, 0, view.width, view.height}.grown(margin);
    m_coveredPixels = 0.0;
    m_onlyAdd = true;
    m_points.clear();
    m_rings.clear();
    m_stencils.clear();
    m_stencilPoses.clear();
    m_stencilStore.age();
    m_unbounded.clear();
    m_boxes.clear();
    m_outlines.clear();

    // Rings point into m_outlines, so it must not grow while they are added.
    std::size_t nodes = 0;
    for (const BlobPose& blob : pose.blobs)
        nodes += blob.nodes.size();
    m_outlines.reserve(nodes);
    m_points.reserve(pose.blobs.size());
    m_rings.reserve(pose.blobs.size());
    m_boxes.reserve(pose.blobs.size());

    for (const BlobPose& blob : pose.blobs) {
        if (blob.emission.weight == 0.0)
            continue;
        if (blob.kind == BlobKind::Point)
            addPoint(blob, view);
        else if (blob.kind == BlobKind::Ring)
            addRing(blob, view);
        else
            addStencil(blob, view);
    }
    for (const Spray& spray : pose.sprays) {
        if (spray.look.weight != 0.0)
            forEachParticlePoint(spray, m_curves, [&](const BlobPose& point) { addPoint(point, view); });
    }
    m_liquids.resize(pose.liquids.size());
    for (std::size_t i = 0; i < m_liquids.size(); ++i) {
        LiquidSource& liquid = m_liquids[i];
        liquid.prepare(scene, pose.liquids[i], m_curves.find(pose.liquids[i].look.falloff), view, margin);
        note(liquid.box(), liquid.weight(), &liquid.curve());
    }
    for (const PointSource& point : m_points)
        m_boxes.push_back(point.box);
    for (const RingSource& ring : m_rings)
        m_boxes.push_back(ring.box);
    for (const StencilSource& stencil : m_stencils)
        m_boxes.push_back(stencil.box);
}

void Sources::addPoint(const BlobPose& blob, const View& view)
{
    const Emission& emission = blob.emission;
    PointSource point{.centre = view.toPicture(blob.position),
                      .radius = blob.radius * view.scale,
                      .weight = emission.weight,
                      .tint = emission.tint};
    if (isLost(point.centre) || point.radius <= 0.0)
        return;
    turnAndStretch(point, emission);
    if (emission.pointField == PointField::Lightmap) {
        point.centre = view.toPicture({std::floor(blob.position.x) + 0.5, std::floor(blob.position.y) + 0.5});
        point.wholeLevels = view.scale == 1.0; // enlarged, the steps would be terraces
    }
    point.centre = snapped(point.centre, emission.snap);

    if (emission.pointField == PointField::Unbounded) {
        point.box = m_area;
        point.core = unboundedCore * view.scale;
        m_unbounded.push_back(static_cast<int>(m_points.size()));
    } else {
        const Vec2 extent = extentOf(point);
        point.box = pixelsBetween(point.centre - extent, point.centre + extent, m_area);
        point.curve = &m_curves.find(emission.falloff);
    }
    if (point.box.empty())
        return;
    note(point.box, point.weight, point.curve);
    m_points.push_back(point);
}

void Sources::addRing(const BlobPose& blob, const View& view)
{
    const std::size_t count = blob.nodes.size();
    if (count < 3)
        return;
    Vec2 low = view.toPicture(blob.nodes.front());
    Vec2 high = low;
    for (const Vec2 node : blob.nodes) {
        const Vec2 at = view.toPicture(node);
        if (isLost(at))
            return;
        low = lesser(low, at);
        high = greater(high, at);
    }
    const RingProfile profile = profileOf(blob.emission, view.scale);
    const bool blurred = blob.emission.ringField == RingField::Blurred;
    const double reach = blurred ? blur::radiusFor(profile.range()) / 2.0 : profile.reach;
    const Box box = pixelsBetween(low - Vec2{reach, reach}, high + Vec2{reach, reach}, m_area);
    const CurveTable& curve = m_curves.find(blob.emission.falloff);
    if (box.empty())
        return;

    appendOutline(blob.nodes, view.toScene(box.corner()), view.scale, m_outlines);
    note(box, blob.emission.weight, &curve);
    m_rings.push_back({.box = box,
                       .weight = blob.emission.weight,
                       .tint = blob.emission.tint,
                       .curve = &curve,
                       .profile = profile,
                       .blurred = blurred,
                       .outline = std::span(m_outlines).last(count)});
}

void Sources::addStencil(const BlobPose& blob, const View& view)
{
    const StencilPose& pose = *m_stencilPoses.emplace_back(blob.stencil);
    for (const StencilPose::Bead& bead : pose.beads) {
        if (bead.share > 0.0F)
            addPoint(beadPose(blob, bead), view);
    }
    StencilSource stencil{
        .weight = blob.emission.weight,
        .tint = blob.emission.tint,
        .curve = &m_curves.find(blob.emission.falloff),
        .profile = profileOf(blob.emission, view.scale),
        .figure = &m_stencilStore.figureOf(pose),
        .placed = Similarity::of(view.toPicture(blob.position), pose.angle, pose.scale * view.scale),
        .patches = pose.patches,
        .patchRadius = std::max(patchRadiusOf(blob) * view.scale, 1e-3),
        .meanShare = pose.meanShare()};
    if (stencil.figure->isEmpty() || stencil.meanShare == 0.0 || isLost(stencil.placed.offset))
        return;
    const Bounds bounds = boundsOf(stencil.figure->bounds(), stencil.placed);
    const Vec2 reach{stencil.profile.reach, stencil.profile.reach};
    stencil.box = pixelsBetween(bounds.low - reach, bounds.high + reach, m_area);
    if (stencil.box.empty())
        return;
    note(stencil.box, stencil.weight, stencil.curve);
    m_stencils.push_back(stencil);
}

void Sources::note(Box box, double weight, const CurveTable* curve)
{
    m_onlyAdd &= weight > 0.0 && !(curve && curve->dipsBelowZero());
    m_coveredPixels += static_cast<double>(box.width()) * box.height();
}

Box Sources::aroundSteps() const
{
    const auto hasStep = [](const auto& source) {
        constexpr double leastStep = 8.0; // levels
        return source.curve
               && std::abs(source.weight) * source.curve->steepness / CurveTable::pieces >= leastStep;
    };
    Box all;
    for (const PointSource& point : m_points) {
        if (point.wholeLevels || hasStep(point))
            all = around(all, point.box);
    }
    const auto includeOutlined = [&](const auto& source) {
        if (source.profile.span() < 3.0 || hasStep(source))
            all = around(all, source.box);
    };
    std::ranges::for_each(m_rings, includeOutlined);
    std::ranges::for_each(m_stencils, includeOutlined);
    for (const LiquidSource& liquid : m_liquids) {
        if (liquid.edgeWidth() < 3.0
            || hasStep(PointSource{.weight = liquid.weight(), .curve = &liquid.curve()}))
            all = around(all, liquid.box());
    }
    return all;
}

void Sources::findNearZones(double levels)
{
    for (const int index : m_unbounded) {
        PointSource& point = m_points[index];
        if (point.exponent != 2.0)
            continue; // it has creases at any distance, so it is near everywhere
        const double distance = nearDistance(point, levels / static_cast<double>(m_unbounded.size()));
        const Vec2 extent{distance, distance};
        point.box = pixelsBetween(point.centre - extent, point.centre + extent, m_area.grown(Block::side));
        m_boxes[index] = point.box;
    }
}

void Sources::fitArcs(FunctionRef<double(const RingSource&)> toleranceOf)
{
    m_arcs.clear();
    m_arcEnds.clear();
    m_arcEnds.reserve(m_rings.capacity());
    for (RingSource& ring : m_rings) {
        const Vec2 size{static_cast<double>(ring.box.width()), static_cast<double>(ring.box.height())};
        const double range = ring.profile.range() + 1.0;
        const double floatNoise = 5e-7 * (size.x + size.y + range);
        ring.arcTolerance = std::max(toleranceOf(ring), floatNoise);
        if (!ring.blurred)
            appendArcs(ring.outline, {size, range, ring.arcTolerance}, m_arcs);
        m_arcEnds.push_back(m_arcs.size());
    }
    if (m_arcs.capacity() < m_arcs.size() * 5 / 4)
        m_arcs.reserve(2 * m_arcs.size()); // wobbling rings need a few more arcs now and then

    for (std::size_t i = 0, first = 0; i < m_rings.size(); first = m_arcEnds[i++])
        m_rings[i].arcs = std::span(m_arcs).subspan(first, m_arcEnds[i] - first);
}

} // namespace metablobs
