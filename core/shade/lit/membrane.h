#pragma once

#include "core/shade/lit/poisson.h"
#include "core/shade/lit/silhouette.h"

namespace metablobs {

/// A silhouette, blown up. Inside it laplacian(u) = -4, on its edge u = 0, and the height is sqrt(u).
/// That makes a disc a hemisphere and a neck a tube.
///
/// A true edge, however short, would pull the surface down to nothing, so the light would jump as a hole
/// or a gap closed. Here an edge holds only as firmly as there is outside near it.
class Membrane {
public:
    /// The surface at a node, as the sphere that has its height and slope there. All is 0 far from a blob.
    struct Patch {
        float x = 0.0F; ///< of the unit normal; beyond the edge, x and y go on growing past a length of 1
        float y = 0.0F;
        float radius = 0.0F; ///< in cells
    };

    void inflate(const Silhouette& silhouette);

    /// One for each node. They run on for two nodes outside each blob, so that they can be interpolated.
    const std::vector<Patch>& patches() const { return m_patches; }

private:
    void weighEdges(const Silhouette& silhouette);
    void writeEquations(const Silhouette& silhouette);
    void fitPatches(const Silhouette& silhouette, const std::vector<float>& u);
    void extendPatches(int columns);

    std::vector<float> m_blurredRows;
    std::vector<float> m_openness; ///< the share of a node's surroundings that is outside
    std::vector<PoissonSolver::Equation> m_equations;
    PoissonSolver m_solver;
    std::vector<Patch> m_patches;
    std::vector<int> m_known; ///< the nodes that have patches, in the order that they got them
    std::vector<float> m_weights;
};

} // namespace metablobs
