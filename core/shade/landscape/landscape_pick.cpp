#include "core/shade/landscape/landscape_pick.h"

#include "core/field/probe.h"
#include "core/shade/landscape/projection.h"

namespace metablobs {
namespace {

/// Distances along a ray.
struct Stretch {
    double near = 0.0;
    double far = HUGE_VAL;

    /// Keeps the part in which one coordinate lies from `low` to `high`.
    void clip(double start, double direction, double low, double high)
    {
        const double pace = std::abs(direction) > 1e-12 ? direction : 1e-12;
        const double one = (low - start) / pace;
        const double other = (high - start) / pace;
        near = std::max(near, std::min(one, other));
        far = std::min(far, std::max(one, other));
    }
};

} // namespace

Vec2 sceneToLandscape(const Scene& scene, const View& view, LandPoint point)
{
    const Projection projection(scene, view);
    return projection.toPicture({point.position.x, point.position.y, projection.heightOf(point.level)});
}

std::optional<Vec2> landscapeToScene(const Scene& scene, const View& view, Vec2 picturePoint, double level)
{
    const Projection projection(scene, view);
    const Vec3 ray = projection.rayThrough(picturePoint);
    const double rise = projection.heightOf(level) - projection.eye().z;
    if (std::abs(ray.z) < 1e-3 || rise / ray.z <= 0.0)
        return std::nullopt;
    const Vec3 point = projection.eye() + ray * (rise / ray.z);
    return Vec2{point.x, point.y};
}

std::optional<LandPoint> pickLandscape(const Scene& scene, const Pose& pose, const View& view,
                                       Vec2 picturePoint)
{
    const Projection projection(scene, view);
    const Vec3 eye = projection.eye();
    const Vec3 ray = projection.rayThrough(picturePoint);
    const bool water = scene.look.landscape.water;

    Stretch stretch;
    stretch.clip(eye.x, ray.x, 0.0, scene.canvas.width);
    stretch.clip(eye.y, ray.y, 0.0, scene.canvas.height);
    stretch.clip(eye.z, ray.z, (water ? 0.0 : -projection.tallest()) - 1.0, projection.tallest() + 1.0);
    if (stretch.near >= stretch.far)
        return std::nullopt;

    // March along the ray, then once more, finely, over the step in which it went under.
    constexpr int steps = 128;
    std::optional<LandPoint> hit;
    for (int pass = 0; pass < 2; ++pass) {
        const auto distanceAt = [stretch](int step) {
            return std::lerp(stretch.near, stretch.far, 1.0 * step / steps);
        };
        std::array<Vec2, steps + 1> points;
        for (int step = 0; step <= steps; ++step)
            points[step] = Vec2{eye.x, eye.y} + Vec2{ray.x, ray.y} * distanceAt(step);
        const std::vector<double> levels = probeField(scene, pose, points).sum;
        for (int step = 0; step <= steps; ++step) {
            const double level = water ? std::max(levels[step], scene.look.threshold) : levels[step];
            if (eye.z + ray.z * distanceAt(step) <= projection.heightOf(level)) {
                hit = {points[step], level};
                stretch = {distanceAt(std::max(step - 1, 0)), distanceAt(step)};
                break;
            }
        }
        if (!hit)
            break;
    }
    return hit;
}

} // namespace metablobs
