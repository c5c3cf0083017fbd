#pragma once

#include "core/field/field.h"
#include "core/shade/landscape/projection.h"

#include <vector>

namespace metablobs {

/// The mean of the normals of triangles `abc` and `acd`, of length 1. Four corners need not lie in a plane.
/// They run clockwise as seen from the side that the normal points to.
Vec3 quadNormal(Vec3 a, Vec3 b, Vec3 c, Vec3 d);

/// A place on the land as the picture shows it. The rasterizer interpolates all of it.
struct LandVertex {
    float x = 0.0F;
    float y = 0.0F;
    float level = 0.0F;
    float light = 0.0F;      ///< on the ground
    float waterLight = 0.0F; ///< on the water over it
};

/// The field, sampled on a grid of square quads, lit and projected. It keeps its buffers between frames.
class Terrain {
public:
    void build(const Scene& scene, const Pose& pose, const Projection& projection, Field& field);

    /// Moves the corners to where another view of the same scene shows them.
    void project(const Look& look, const Projection& projection);

    int columns() const { return m_columns; } ///< of quads; there is one more of corners
    int rows() const { return m_rows; }
    double lowestLevel() const { return m_lowestLevel; }

    /// A place in the scene as a fractional column and row, and back.
    Vec2 toGrid(Vec2 scenePoint) const { return (scenePoint - m_origin) / m_pitch; }
    Vec2 toScene(int column, int row) const { return m_origin + Vec2{1.0 * column, 1.0 * row} * m_pitch; }

    /// With the light of the mean normal of the quads that meet there.
    const LandVertex& corner(int column, int row) const { return m_corners[at(column, row)]; }

    /// The light on the quad whose top left corner that is.
    float quadLight(int column, int row) const { return m_quadLights[at(column, row)]; }

private:
    std::size_t at(int column, int row) const
    {
        return static_cast<std::size_t>(row) * (m_columns + 1) + column;
    }
    Vec3 groundAt(int column, int row) const;

    void layOut(const Scene& scene);
    void sample(const Scene& scene, const Pose& pose, const Projection& projection, Field& field);
    void castShadows(const Sunlight& sun, bool water);
    void lightQuads(const Look& look, const Sunlight& sun, int row);
    void lightCorners(const Look& look, const Sunlight& sun, const Projection& projection, int row);

    int m_columns = 0;
    int m_rows = 0;
    double m_pitch = 1.0; ///< a quad's side, in canvas pixels
    Vec2 m_origin;
    double m_lowestLevel = 0.0;

    // One for each corner; those of quads leave the last row and column unused.
    std::vector<LandVertex> m_corners;
    std::vector<double> m_heights;
    std::vector<double> m_shadowTops; ///< the height below which the sun is hidden
    std::vector<double> m_sunShares;  ///< 0 in shadow to 1
    std::vector<Vec3> m_quadNormals;
    std::vector<float> m_quadLights;
};

} // namespace metablobs
