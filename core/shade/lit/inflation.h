#pragma once

#include "core/shade/lit/membrane.h"

namespace metablobs {

/// The surface along one row of a picture, as a weighted sum of three lines.
struct InflatedRow {
    /// Each holds a Patch's x for every pixel of the row, then `stride` later its y, and then its radius.
    std::array<const float*, 3> lines{};
    std::array<float, 3> weights{};
    std::ptrdiff_t stride = 0;
    float cell = 0.0F; ///< in picture pixels
};

/// The surface of the profile `inflate`, ready to be read at each pixel of a picture. It keeps its buffers.
class Inflation {
public:
    /// Finds the surface, if the scene's look has one. It prepares `field` for a view of its own.
    void build(const Scene& scene, const Pose& pose, Field& field);

    /// Makes `row` that of a picture of `view`. Rows can be read in whole vectors, past the picture's width.
    void project(const View& view);

    const InflatedRow& row(int y) const { return m_rows[y]; }

private:
    /// Three neighbouring nodes and their weights in a quadratic B-spline. It has no kinks for a
    /// highlight to show, and it keeps a sphere's normals exact, because they are linear.
    struct Taps {
        int first = 0;
        std::array<float, 3> weights{};
    };

    static Taps tapsAt(double place, int nodes);
    Taps tapsOfRow(int y) const;
    void spreadLine(int line);
    InflatedRow makeRow(int y) const;

    Silhouette m_silhouette;
    Membrane m_membrane;
    View m_view;
    std::vector<Taps> m_columnTaps;
    std::vector<int>
        m_firstPixels; ///< for each column of nodes, the first pixel whose taps start there or later
    int m_firstRow = 0;
    std::vector<float> m_lines; ///< the rows of nodes from m_firstRow on, each spread to the picture's width
    std::vector<InflatedRow> m_rows;
};

} // namespace metablobs
