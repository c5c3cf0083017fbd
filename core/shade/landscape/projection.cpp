#include "core/shade/landscape/projection.h"

namespace metablobs {

Projection::Projection(const Scene& scene, const View& view)
    : m_waterLevel(scene.look.threshold), m_knee(std::max(scene.look.landscape.snowLine, 192.0))
{
    // In lengths of the canvas's longer side. At zoom 1, the near edge of the land just fits the picture.
    constexpr double eyeDistance = 1.8;
    constexpr double magnification = 0.78;
    const Camera& camera = scene.look.camera;
    const double side = std::max(scene.canvas.width, scene.canvas.height);
    m_perLevel = side * scene.look.landscape.height / (100.0 * 255.0);
    m_tallest = 0.9 * side;
    m_nearest = 0.05 * side;
    m_focus = eyeDistance * magnification * side * camera.zoom * view.scale;

    const Vec2 middle{scene.canvas.width / 2.0, scene.canvas.height / 2.0};
    m_centre = view.toPicture(middle);

    const Vec2 right = rotated({1.0, 0.0}, -toRadians(camera.yaw));
    const Vec2 toward = perpendicular(right);
    const double sine = std::sin(toRadians(camera.pitch));
    const double cosine = std::cos(toRadians(camera.pitch));
    m_right = {right.x, right.y, 0.0};
    m_down = {toward.x * sine, toward.y * sine, -cosine};
    m_forward = {-toward.x * cosine, -toward.y * cosine, -sine};
    m_eye = Vec3{middle.x, middle.y, 0.0} - m_forward * (eyeDistance * side);
}

Vec3 Projection::rayThrough(Vec2 picturePoint) const
{
    const Vec2 offset = (picturePoint - m_centre) / m_focus;
    return normalized(m_forward + m_right * offset.x + m_down * offset.y);
}

} // namespace metablobs
