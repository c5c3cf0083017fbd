#pragma once

#include "tests/bench/workloads.h"

/// Other ways to draw a workload, each with the fastest settings that we found for it.
namespace metablobs::bench {

/// The levels of one of a workload's equal points, in a square of twice its radius.
QImage pointSprite(const Workload& work);

/// Where a point's sprite lies in the frame.
QRect spriteRect(const BlobPose& point);

/// The pixels that a ring can reach, which may be off the frame.
QRect ringRect(const BlobPose& ring);

Painter qtSprites(const Workload& work);
Painter qtGradients(const Workload& work);

/// The classic method: each ring goes into its own bitmap, with one stroke for each pixel of reach.
Painter qtStrokes(const Workload& work);

Painter pixmanSprites(const Workload& work);
Painter openCvSprites(const Workload& work);

/// Each ring is filled, and its distance transform goes through a table.
Painter openCvPreciseDistance(const Workload& work);
Painter openCvRoughDistance(const Workload& work);

/// Plain loops, which the compiler vectorises for this very CPU, with fast-math.
Painter boundedLoop(const Workload& work);
Painter unboundedLoop(const Workload& work);

/// Not a picture: clears the frame, and does a 16-bit add in the first-level cache for each pixel of each
/// blob's box.
Method additionLimit(const SharedWorkload& work);

} // namespace metablobs::bench
