#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"
#include "tests/bench/contest.h"
#include "tests/core/field/brute_force.h"

#include <QImage>

#include <memory>

namespace metablobs::bench {

/// A frame to draw. Its sources lie at seeded, uniform places and share the falloff "drawn".
struct Workload {
    Scene scene;
    Pose pose;
    View view;

    /// The falloff times the first blob's weight, at `count` + 1 even steps of t.
    std::vector<float> levelTable(int count) const;

    /// The worst pixel of an 8-bit image against the brute force, which sees every third row of a large one.
    double errorOf(const QImage& levels) const;

    mutable std::vector<test::TrueRow> truth; ///< filled by the first `errorOf`
};

using SharedWorkload = std::shared_ptr<const Workload>;

constexpr Canvas smallFrame{320, 200};
constexpr Canvas fullHd{1920, 1080};

/// Radius 64 and weight 96, on whole pixels. P1 is 21 in a small frame, and P2 1000 in full HD.
SharedWorkload equalPoints(Canvas canvas, int count);

/// Radius 32 to 96 and weight 96, between pixels. P3 is 1000 in full HD.
SharedWorkload mixedPoints(Canvas canvas, int count);

/// Weight 128, 16 nodes and no inset. R1 is 8 of radius 18 to 22 with reach 16 in a small frame.
SharedWorkload smallRings();

/// The same with radius 40 to 80 and reach 48. R2 is 100 in full HD.
SharedWorkload largeRings(Canvas canvas, int count);

/// U1: 50 points of k / distance, with k from 300 to 1800, in full HD.
SharedWorkload unboundedPoints();

/// The product's own Renderer. Its error is only worth the brute force's time beside a peer's.
Method rendering(const std::string& name, const SharedWorkload& work, int threads = 1);
Method checkedRendering(const SharedWorkload& work);

/// Draws a workload's levels into a Grayscale8 image. Sprites and tables are made beforehand.
using Painter = std::function<void(QImage& levels)>;
Method peer(const std::string& name, const SharedWorkload& work, Painter (*makePainter)(const Workload&));

} // namespace metablobs::bench
