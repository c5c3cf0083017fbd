// The steps of a smooth picture that every shading shares.

#include "core/field/kernels/targets.h"
#include "core/shade/contour_lines.h"
#include "core/shade/smooth/run.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/smooth/run_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/shade/smooth/run-inl.h"
#include "core/shade/tints/tint_blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

/// The length of the field's gradient, in levels a pixel.
HWY_INLINE Floats slopeAt(const float* level, std::ptrdiff_t stride)
{
    const Floats across = load(level + 1) - load(level - 1);
    const Floats down = load(level + stride) - load(level - stride);
    return hn::Sqrt(across * across + down * down) * splat(0.5);
}

HWY_INLINE void measureLevels(const RunPlan& plan, Run& run)
{
    // With this, a plateau at exactly an edge's level is inside it, as it is among indices.
    const Floats sliver = splat(1e-3);
    const Floats halfPixel = splat(plan.pixelSize / 2.0F);
    const float* levels = run.levels();
    const std::ptrdiff_t stride = run.strip->level.stride;
    for (int x = 0, count = run.count; x < count; x += lanes) {
        const Floats level = load(levels + x);
        const Floats half = slopeAt(levels + x, stride) * halfPixel;
        store(level - half, &run.low[x]);
        store(level + half + sliver, &run.high[x]);
    }
}

HWY_INLINE void readTints(const TintPlan& plan, Run& run)
{
    const FieldStrip& strip = *run.strip;
    if (!plan.varies) {
        run.tints.fill(TintBlend::ofNumber(plan.common));
    } else if (strip.blend.origin) {
        std::copy_n(strip.blend.row(run.row) + run.left, Run::wholeSteps(run.count), run.tints.begin());
    } else {
        const float* tints = strip.tint.row(run.row) + run.left;
        for (int x = 0; x < run.count; x += lanes)
            hn::StoreU(blendOfNumber(floats, load(tints + x)), ints, &run.tints[x].bits);
    }
}

HWY_INLINE void measureContours(const RunPlan& plan, Run& run)
{
    const Floats first = splat(plan.look.threshold);
    const Floats spacing = splat(plan.look.contours.spacing);
    for (int x = 0; x < run.count; x += lanes) {
        const Floats level = load(run.levels() + x);
        const Floats slope = slopeAt(run.levels() + x, run.strip->level.stride);
        const Floats line = first + roundWhole((level - first) / spacing) * spacing;
        const Floats distance = hn::Abs(level - line) / hn::Max(slope, splat(1e-6));
        const Floats cover = toShare(splat(plan.contourWidth / 2.0F + 0.5F) - distance);
        const auto isDrawn = hn::And(slope > splat(0), hn::Abs(line) >= splat(lowestContourLine));
        store(hn::IfThenElseZero(isDrawn, cover), &run.contour[x]);
    }
}

// A pixel on the edge is part outline and part the other side. So the shading is asked for that side alone,
// or a little of what the outline hides would show as a seam.
HWY_INLINE void measureOutline(const RunPlan& plan, Run& run)
{
    const hn::Rebind<std::uint8_t, FloatTag> bytes;
    const Floats edge = splat(plan.edge);
    const std::uint8_t* nearEdge = plan.nearEdge.row(run.y()) + run.left;
    for (int x = 0; x < run.count; x += lanes) {
        const Floats low = load(&run.low[x]);
        const Floats high = load(&run.high[x]);
        const Floats near = hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(bytes, nearEdge + x)));
        const auto onEdge = hn::And(near > splat(0), hn::And(low < edge, edge < high));
        const Floats cover = hn::IfThenElse(onEdge, splat(1), near / splat(255));
        const Floats inside = shareAbove(edge, low, high);
        if (plan.look.outline.inside) {
            store(cover * inside, &run.outline[x]);
            store(hn::IfThenElse(onEdge, edge, high), &run.high[x]);
        } else {
            store(cover * (splat(1) - inside), &run.outline[x]);
            store(hn::IfThenElse(onEdge, edge, low), &run.low[x]);
        }
    }
}

HWY_INLINE void drawInk(const Paint& ink, const Run::Values<float>& cover, Run& run)
{
    const auto draw = [&](float value, Run::Values<float>& values) HWY_ATTR {
        for (int x = 0; x < run.count; x += lanes) {
            const Floats share = load(&cover[x]);
            store(load(&values[x]) * (splat(1) - share) + splat(value) * share, &values[x]);
        }
    };
    draw(ink.red, run.red);
    draw(ink.green, run.green);
    draw(ink.blue, run.blue);
    draw(ink.alpha, run.alpha);
    draw(ink.ground, run.ground);
}

HWY_INLINE Ints pixelsOver(Ints ground, const Run& run, int x)
{
    const Floats shown =
        hn::IfThenZeroElse(hn::RebindMask(floats, ground == hn::Zero(ints)), load(&run.ground[x]));
    const Colors under = colorsOf(ground);
    const Floats alpha = load(&run.alpha[x]) + shown;
    const Floats perAlpha = splat(1) / hn::Max(alpha, splat(1e-6));
    const auto toByte = [](Floats value) HWY_ATTR { return roundToInts(hn::Min(value, splat(255))); };
    const Ints red = toByte((load(&run.red[x]) + under.red * shown) * perAlpha);
    const Ints green = toByte((load(&run.green[x]) + under.green * shown) * perAlpha);
    const Ints blue = toByte((load(&run.blue[x]) + under.blue * shown) * perAlpha);
    const Ints opacity = toByte(alpha * splat(255));
    const Ints pixels = hn::Or(hn::Or(hn::ShiftLeft<24>(opacity), hn::ShiftLeft<16>(red)),
                               hn::Or(hn::ShiftLeft<8>(green), blue));
    return hn::IfThenZeroElse(opacity == hn::Zero(ints), pixels);
}

HWY_INLINE void writePixels(const Run& run, int count, const Argb* ground, Argb* pixels)
{
    for (int x = 0; x < count; x += lanes) {
        const Ints under = hn::LoadU(ints, reinterpret_cast<const std::int32_t*>(ground + x));
        hn::StoreU(pixelsOver(under, run, x), ints, reinterpret_cast<std::int32_t*>(pixels + x));
    }
}

} // namespace

bool isBare(const RunPlan& plan, const Run& run)
{
    // Where the field begins, a pixel with a level of 0 may still have a slope, so its neighbours count too.
    const float* levels = run.levels();
    const std::ptrdiff_t stride = run.strip->level.stride;
    if (run.count < Run::longest || levels[-1] != 0.0F || levels[Run::longest] != 0.0F)
        return false;
    Floats any = splat(0);
    for (int x = 0; x < Run::longest; x += lanes)
        any = hn::Or(hn::Or(any, load(levels + x)),
                     hn::Or(load(levels + x - stride), load(levels + x + stride)));
    if (!hn::AllTrue(ints, hn::BitCast(ints, any) == hn::Zero(ints)))
        return false;
    return !plan.nearEdge.origin
           || std::ranges::max(std::span(plan.nearEdge.row(run.y()) + run.left, Run::longest)) == 0;
}

void measureRun(const RunPlan& plan, Run& run)
{
    measureLevels(plan, run);
    readTints(plan.tints, run);
    if (plan.look.contours.show)
        measureContours(plan, run);
    if (plan.nearEdge.origin)
        measureOutline(plan, run);
}

void finishRun(const RunPlan& plan, Run& run)
{
    if (plan.look.contours.show)
        drawInk(plan.contourInk, run.contour, run);
    if (plan.nearEdge.origin)
        drawInk(plan.outlineInk, run.outline, run);

    const Argb* ground = plan.ground.row(run.y()) + run.left;
    Argb* pixels = plan.pixels.row(run.y()) + run.left;
    if (run.count == Run::longest) {
        writePixels(run, Run::longest, ground, pixels);
        return;
    }
    Run::Values<Argb> padded{};
    std::copy_n(ground, run.count, padded.begin());
    writePixels(run, run.count, padded.data(), padded.data());
    std::copy_n(padded.begin(), run.count, pixels);
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(isBare);
bool isBare(const RunPlan& plan, const Run& run)
{
    return HWY_DYNAMIC_DISPATCH(isBare)(plan, run);
}

HWY_EXPORT(measureRun);
void measureRun(const RunPlan& plan, Run& run)
{
    HWY_DYNAMIC_DISPATCH(measureRun)(plan, run);
}

HWY_EXPORT(finishRun);
void finishRun(const RunPlan& plan, Run& run)
{
    HWY_DYNAMIC_DISPATCH(finishRun)(plan, run);
}

} // namespace metablobs
#endif
