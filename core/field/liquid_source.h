#pragma once

#include "core/clip/liquid_pose.h"
#include "core/field/box.h"
#include "core/field/curve_table.h"
#include "core/field/ring_profile.h"
#include "core/field/view.h"

#include <array>

namespace metablobs {

/// A liquid as a view sees it: its falloff of how fully the drops cover each place.
///
/// Drops are blurred onto a grid of about their own spacing, which stands still in the scene. Each counts for
/// less the more it is crowded, so the cover is 1 throughout the liquid however that is squeezed, and a lone
/// drop still shows. Cubic B-splines carry it to the pixels. Refilling a source allocates only when it has to
/// grow.
class LiquidSource {
public:
    /// The falloff runs from t = 0 at a cover of 0.88 to t = 1 at 0.24, as if minus the cover were a
    /// distance.
    static constexpr RingProfile profile{.inset = 0.88, .reach = -0.24};

    /// The four rows or columns of the grid that a place depends on.
    struct Taps {
        int first = 0;
        std::array<float, 4> weights{};
    };

    /// Keeps what the picture needs, and `margin` pixels around it. `curve` must outlive the use of the
    /// source.
    void prepare(const Scene& scene, const LiquidPose& liquid, const CurveTable& curve, const View& view,
                 int margin);

    /// The pixels that it may reach.
    Box box() const { return m_box; }
    double weight() const { return m_weight; }
    double tint() const { return m_tint; }
    const CurveTable& curve() const { return *m_curve; }

    /// About the pixels in which it falls all the way.
    double edgeWidth() const { return 2.5 / m_cellsPerPixel; }

    /// For coordinates of the picture.
    Taps columnsAt(double x) const { return tapsAt(m_origin.x + x * m_cellsPerPixel, m_columns); }
    Taps rowsAt(double y) const { return tapsAt(m_origin.y + y * m_cellsPerPixel, m_rows); }
    const float* row(int index) const { return &m_cover[static_cast<std::size_t>(index) * m_columns]; }

    /// The least and the most cover that these pixels can have.
    std::pair<float, float> coverWithin(Box pixels) const;

    /// Where the falloff is read for a point of the picture.
    double tAt(Vec2 picturePoint) const;

private:
    struct Splat {
        float x = 0.0F; ///< in cells
        float y = 0.0F;
        float weight = 1.0F;
    };

    static Taps tapsAt(double place, int cells);

    void gather(const Scene& scene, const LiquidPose& liquid, double cell, Vec2 low, Vec2 high);
    void spread();
    float crowdAt(const Splat& splat) const;

    Box m_box;
    double m_weight = 0.0;
    double m_tint = 0.0;
    const CurveTable* m_curve = nullptr;
    Vec2 m_origin; ///< the picture's corner, in cells of the grid
    double m_cellsPerPixel = 1.0;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<Splat> m_splats;
    std::vector<float> m_cover;
    std::vector<float> m_scratch;
};

} // namespace metablobs
