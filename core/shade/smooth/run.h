#pragma once

#include "core/field/field.h"
#include "core/shade/smooth/paint.h"
#include "core/shade/tints/tint_plan.h"

/// A smooth picture is drawn in short runs of a row, each in three steps: `measureRun` finds the levels that
/// each pixel spans, the shading paints their mean, and `finishRun` adds the lines and the ground.
namespace metablobs {

struct Run {
    static constexpr int longest = 64;
    static constexpr int step =
        8; ///< kernels work on to a multiple of this, and what they find there is dropped

    template <typename Value>
    using Values = std::array<Value, longest>;

    const FieldStrip* strip = nullptr; ///< with a margin, and with tints if they vary
    int row = 0;                       ///< of the strip
    int left = 0;
    int count = 0;

    /// A pixel is taken to span these levels evenly.
    alignas(64) Values<float> low;
    Values<float> high;
    Values<TintBlend> tints;
    Values<float> contour; ///< the share that a contour line covers
    Values<float> outline;

    // The members of each pixel's Paint.
    Values<float> red;
    Values<float> green;
    Values<float> blue;
    Values<float> alpha;
    Values<float> ground;

    static int wholeSteps(int pixels) { return (pixels + step - 1) / step * step; }

    int y() const { return strip->top + row; }
    const float* levels() const { return strip->level.row(row) + left; }

    void set(int x, const Paint& paint)
    {
        red[x] = paint.red;
        green[x] = paint.green;
        blue[x] = paint.blue;
        alpha[x] = paint.alpha;
        ground[x] = paint.ground;
    }
};

/// What the runs of a frame have in common.
struct RunPlan {
    const Look& look;
    float edge = 0.0F;         ///< the level at which the shading's bodies begin
    float pixelSize = 1.0F;    ///< 0 samples the centres of pixels alone
    float contourWidth = 1.0F; ///< pixels
    bool startsBare = true;    ///< whether the shading leaves the ground alone at level 0
    TintPlan tints;
    Paint contourInk;
    Paint outlineInk;
    Plane<const std::uint8_t> nearEdge; ///< see OutlineCover; null without an outline
    Plane<const Argb> ground;           ///< each pixel is opaque or 0
    Plane<Argb> pixels;
};

/// Whether there is no field in the run, nor any line.
bool isBare(const RunPlan& plan, const Run& run);

void measureRun(const RunPlan& plan, Run& run);

/// Writes the run's pixels. Those with no alpha are 0.
void finishRun(const RunPlan& plan, Run& run);

/// Draws a strip, with `paint` as the second step.
void paintRuns(const RunPlan& plan, const FieldStrip& strip, FunctionRef<void(Run&)> paint);

} // namespace metablobs
