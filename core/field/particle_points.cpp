#include "core/field/particle_points.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr double smallestDrawnRadius = 0.01;

double curveAt(const CurveTable& curve, double t)
{
    const double place = std::clamp(t, 0.0, 1.0) * CurveTable::pieces;
    const CurveTable::Piece piece = curve.byDistance[static_cast<std::size_t>(place)];
    return piece.value + piece.rise * (place - std::floor(place));
}

} // namespace

void forEachParticlePoint(const Spray& spray, CurveTables& curves, FunctionRef<void(const BlobPose&)> visit)
{
    constexpr double longest = 10.0; // times its width
    const ParticleLook& look = spray.look;
    const CurveTable* size = look.size.empty() ? nullptr : &curves.find(look.size);
    BlobPose point{.id = spray.nozzle.handle,
                   .origin = spray.nozzle.handle,
                   .kind = BlobKind::Point,
                   .emission = {.weight = look.weight, .falloff = look.falloff},
                   .scenery = true};
    for (const Particle& particle : spray.particles) {
        const double scale = size ? curveAt(*size, particle.age / particle.lifetime) : 1.0;
        const double smear = look.stretch * stretchSeconds * length(particle.velocity);
        const double stretch = std::min(1.0 + smear / particle.radius, longest);
        point.position = particle.position;
        point.velocity = particle.velocity;
        point.radius = particle.radius * scale / std::sqrt(stretch); // it keeps its area
        point.emission.stretch = stretch;
        point.emission.angle =
            stretch > 1.0 ? toDegrees(std::atan2(particle.velocity.y, particle.velocity.x)) : 0.0;
        point.emission.tint = look.tint + (look.highestTint() - look.tint) * particle.shade;
        if (point.radius > smallestDrawnRadius)
            visit(point);
    }
}

Pose withParticlesAsPoints(const Scene& scene, Pose pose)
{
    CurveTables curves;
    curves.update(scene.falloffs);
    for (const Spray& spray : pose.sprays)
        forEachParticlePoint(spray, curves, [&pose](const BlobPose& point) { pose.blobs.push_back(point); });
    pose.sprays.clear();
    return pose;
}

} // namespace metablobs
