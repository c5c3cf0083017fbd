#pragma once

#include "core/field/view.h"
#include "core/shade/lit/sunlight.h"

namespace metablobs {

/// The landscape's camera. Its space is the scene's, in canvas pixels, with z as height above the water.
class Projection {
public:
    Projection(const Scene& scene, const View& view);

    /// The height of a level. Far from the water it grows ever more slowly, so that a heap of blobs makes a
    /// mountain and not a tower, and it is capped, so that no peak can reach the camera.
    double heightOf(double level) const
    {
        const double rise = std::abs(level - m_waterLevel);
        const double excess = std::max(0.0, rise - m_knee);
        const double eased = rise - excess + excess * m_knee / (m_knee + excess);
        return std::copysign(std::min(eased * m_perLevel, m_tallest), level - m_waterLevel);
    }

    double tallest() const { return m_tallest; }
    Vec3 eye() const { return m_eye; }

    Vec2 toPicture(Vec3 point) const
    {
        const Vec3 offset = point - m_eye;
        const double depth = std::max(dot(offset, m_forward), m_nearest);
        return m_centre + Vec2{dot(offset, m_right), dot(offset, m_down)} * (m_focus / depth);
    }

    /// The direction, of length 1, in which the eye looks through a picture point.
    Vec3 rayThrough(Vec2 picturePoint) const;

private:
    double m_waterLevel;
    double m_knee; ///< levels from the water up to which heights are true
    double m_perLevel;
    double m_tallest;
    double m_nearest;
    double m_focus; ///< in picture pixels
    Vec2 m_centre;  ///< of the canvas, in the picture
    Vec3 m_eye;
    Vec3 m_right;
    Vec3 m_down;
    Vec3 m_forward;
};

} // namespace metablobs
