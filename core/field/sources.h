#pragma once

#include "core/base/function_ref.h"
#include "core/clip/pose.h"
#include "core/field/arcs.h"
#include "core/field/box.h"
#include "core/field/curve_table.h"
#include "core/field/liquid_source.h"
#include "core/field/ring_profile.h"
#include "core/field/stencil/stencil_store.h"
#include "core/field/view.h"

namespace metablobs {

/// A point, in picture pixels.
struct PointSource {
    Box box; ///< the pixels that it reaches; for an unbounded point, those that are near it
    Vec2 centre;
    double radius = 0.0;
    double weight = 0.0;
    double tint = 0.0;
    const CurveTable* curve = nullptr; ///< null when it is unbounded
    bool wholeLevels = false;
    double core = 0.0; ///< the distance within which an unbounded point is flat

    /// An offset from the centre measures dot(offset, along) and dot(offset, across) in the point's frame.
    Vec2 along{1.0, 0.0};
    Vec2 across{0.0, 1.0};
    double stretch = 1.0;
    double exponent = 2.0;

    bool isRound() const { return stretch == 1.0 && exponent == 2.0; }
    bool isOval() const { return curve && !wholeLevels && (exponent == 2.0 || exponent == 4.0); }
};

/// A ring, in picture pixels. Its outline and arcs count from its box's corner, which keeps floats precise.
struct RingSource {
    Box box;
    double weight = 0.0;
    double tint = 0.0;
    const CurveTable* curve = nullptr;
    RingProfile profile;
    bool blurred = false;
    std::span<const Bezier> outline;
    std::span<const ArcGroup> arcs; ///< empty until they are fitted
    double arcTolerance = 0.0;      ///< how far they may stray from the outline

    /// The most levels by which its share changes over one pixel.
    double steepness() const { return std::abs(weight) * curve->steepness / profile.span(); }
};

/// The blobs of a pose that reach a view. Refilling it allocates only when it has to grow.
class Sources {
public:
    /// Keeps the blobs that reach the picture, or `margin` pixels around it.
    void collect(const Scene& scene, const Pose& pose, const View& view, int margin);

    /// Finds where unbounded points are near: elsewhere they may be interpolated, to within `levels` in all.
    void findNearZones(double levels);

    /// Gives each ring its arcs. `toleranceOf` says how many pixels they may stray from its outline.
    void fitArcs(FunctionRef<double(const RingSource&)> toleranceOf);

    /// Gives each stencil the distances that are kept for it.
    void lendDistances(const StencilStore::Layout& layout) { m_stencilStore.lend(m_stencils, layout); }

    std::span<const PointSource> points() const { return m_points; }
    std::span<const RingSource> rings() const { return m_rings; }
    std::span<const LiquidSource> liquids() const { return m_liquids; }
    std::span<const StencilSource> stencils() const { return m_stencils; }

    /// Those of `points` that are unbounded, by index.
    std::span<const int> unbounded() const { return m_unbounded; }

    /// The boxes of the points, then those of the rings, then those of the stencils.
    std::span<const Box> boxes() const { return m_boxes; }

    /// Whether no share is negative anywhere.
    bool onlyAdd() const { return m_onlyAdd; }

    /// Around those that have a step in their falloff, fall all the way within three pixels, or add only
    /// whole levels.
    Box aroundSteps() const;

    double coveredPixels() const { return m_coveredPixels; }

private:
    void addPoint(const BlobPose& blob, const View& view);
    void addRing(const BlobPose& blob, const View& view);
    void addStencil(const BlobPose& blob, const View& view);
    void note(Box box, double weight, const CurveTable* curve);

    CurveTables m_curves;
    Box m_area;
    double m_coveredPixels = 0.0;
    bool m_onlyAdd = true;
    std::vector<PointSource> m_points;
    std::vector<RingSource> m_rings;
    std::vector<LiquidSource> m_liquids;
    std::vector<StencilSource> m_stencils;
    StencilStore m_stencilStore;
    std::vector<Shared<StencilPose>> m_stencilPoses; ///< which the stencils point into
    std::vector<int> m_unbounded;
    std::vector<Box> m_boxes;
    std::vector<Bezier> m_outlines;
    std::vector<ArcGroup> m_arcs;
    std::vector<std::size_t> m_arcEnds;
};

} // namespace metablobs
