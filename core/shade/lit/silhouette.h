#pragma once

#include "core/field/field.h"

#include <array>
#include <vector>

namespace metablobs {

/// Where the field reaches the threshold, on a coarse grid over the canvas and a margin around it.
/// The grid is tied to the scene and not to a picture, so every view sees the same one.
class Silhouette {
public:
    enum Side { Right, Left, Down, Up };

    struct Node {
        /// How far the inside reaches toward each neighbour, in cells: 1 all the way, and 0 from outside.
        std::array<float, 4> arms{};
        float outside = 1.0F; ///< the share of its cell that is outside
    };

    /// This many nodes along each side of the grid count as outside, whatever the field.
    static constexpr int border = 4;

    /// Prepares `field` for a view of its own.
    void trace(const Scene& scene, const Pose& pose, Field& field);

    int columns() const { return m_columns; } ///< always odd
    int rows() const { return m_rows; }
    double cell() const { return m_cell; }   ///< canvas pixels from one node to the next
    Vec2 origin() const { return m_origin; } ///< the scene point of the first node
    const std::vector<Node>& nodes() const { return m_nodes; }

private:
    void layOut(const Canvas& canvas);

    int m_columns = 0;
    int m_rows = 0;
    double m_cell = 1.0;
    Vec2 m_origin;
    std::vector<Node> m_nodes;
};

} // namespace metablobs
