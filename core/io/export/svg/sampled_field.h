#pragma once

#include "core/field/view.h"
#include "core/io/export/svg/curve_fit.h"

#include <QRectF>

namespace metablobs {

/// A value at each pixel of a view, from which edges are traced for fitting.
struct SampledField {
    /// How far a curve may stray from a smooth edge, in samples.
    static constexpr double tolerance = 0.12;

    View view;
    std::vector<float> samples; ///< row by row

    /// The edges of the region that is at least `level`, closed along the border. Where the samples jump,
    /// they tell only between which two the edge lies, and it is put `jumpShare` of the way out.
    std::vector<Edge> edgesAt(double level, double jumpShare = 0.5) const;
};

/// How far each place is from the region where a field is at least some level.
class Clearance {
public:
    Clearance(const SampledField& field, double level);

    /// For an edge that matters only within the region: lets the rest of it move, but not into the region.
    void loosen(Edge& edge) const;

private:
    int m_width;
    int m_height;
    std::vector<float> m_distances;
};

QRectF boundsOf(const Edge& edge);

} // namespace metablobs
