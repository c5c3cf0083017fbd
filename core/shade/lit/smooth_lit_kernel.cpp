// Lit shading in true colour: a pixel is part body, in the blend of its tints at its light level, and the
// rest is glow over the ground.

#include "core/field/kernels/targets.h"
#include "core/shade/lit/lit.h"
#include "core/shade/smooth/light_colors.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/lit/smooth_lit_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/shade/lit/light-inl.h"
#include "core/shade/smooth/run-inl.h"
#include "core/shade/tints/tint_blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

class RunLighter {
public:
    HWY_INLINE RunLighter(const Lighting& lighting, const LightColors& colors)
        : m_terms(lighting), m_cells(reinterpret_cast<const std::int32_t*>(colors.cells())),
          m_lastRow(lighting.table.rows() - 1)
    {
    }

    HWY_INLINE void paint(Run& run, int x) const
    {
        const Floats threshold = splat(m_terms.threshold);
        const Floats low = load(&run.low[x]);
        const Floats high = load(&run.high[x]);
        const Floats body = shareAbove(threshold, low, high);
        const Ints tints = hn::LoadU(ints, &run.tints[x].bits);

        // Each part is shaded at the middle of its own levels.
        Colors sum{splat(0), splat(0), splat(0)};
        Floats alpha = body;
        if (!hn::AllTrue(floats, body == splat(1))) {
            const Floats nearness =
                toShare((low + hn::Min(high, threshold)) * splat(0.5F / m_terms.threshold));
            const Floats glow = nearness * nearness * nearness * splat(m_terms.glow) * (splat(1) - body);
            add(m_terms.byHeight ? hn::Zero(ints) : tints, hn::Set(ints, LightColors::glowCell), glow, sum);
            alpha = alpha + glow;
        }
        if (!hn::AllTrue(floats, body == splat(0))) {
            Floats u = depthAt(floats, m_terms, (hn::Max(low, threshold) + high) * splat(0.5));
            const Ints column = columnAt(run, x, u);
            const Ints own = m_terms.byHeight ? blendOfNumber(floats, toShare(u) * splat(m_lastRow)) : tints;
            add(own, column, body, sum);
        }
        store(sum.red, &run.red[x]);
        store(sum.green, &run.green[x]);
        store(sum.blue, &run.blue[x]);
        store(alpha, &run.alpha[x]);
        store(splat(1) - alpha, &run.ground[x]);
    }

private:
    HWY_INLINE Ints columnAt(const Run& run, int x, Floats& u) const
    {
        const float* centre = run.levels() + x;
        const std::ptrdiff_t stride = run.strip->level.stride;
        const Floats slopeX = (load(centre + 1) - load(centre - 1)) * splat(0.5);
        const Floats slopeY = (load(centre + stride) - load(centre - stride)) * splat(0.5);
        const Floats light = lightOn(floats, m_terms, run.left + x, run.y(), u, slopeX, slopeY);
        const Ints column = roundToInts(light * splat(LightColors::lightSteps / brightestLight));
        return hn::Clamp(column, hn::Zero(ints), hn::Set(ints, LightColors::lightSteps));
    }

    HWY_INLINE void addTint(Ints tint, Ints column, Floats share, Colors& sum) const
    {
        const Ints row = hn::Min(tint, hn::Set(ints, m_lastRow));
        const Colors colors =
            colorsOf(hn::GatherIndex(ints, m_cells, hn::ShiftLeft<LightColors::rowBits>(row) + column));
        sum = {sum.red + colors.red * share, sum.green + colors.green * share,
               sum.blue + colors.blue * share};
    }

    /// What is skipped would add exactly nothing, so the width of a vector changes no byte.
    HWY_INLINE void add(Ints tints, Ints column, Floats share, Colors& sum) const
    {
        const Ints second = shareOfPart<1>(ints, tints);
        const Ints third = shareOfPart<2>(ints, tints);
        const auto part = [&](Ints own) HWY_ATTR {
            return hn::ConvertTo(floats, own) * splat(1.0 / TintBlend::whole) * share;
        };
        addTint(tintOfPart<0>(ints, tints), column, part(hn::Set(ints, TintBlend::whole) - second - third),
                sum);
        if (!hn::AllTrue(ints, second == hn::Zero(ints)))
            addTint(tintOfPart<1>(ints, tints), column, part(second), sum);
        if (!hn::AllTrue(ints, third == hn::Zero(ints)))
            addTint(tintOfPart<2>(ints, tints), column, part(third), sum);
    }

    Terms m_terms;
    const std::int32_t* m_cells;
    int m_lastRow;
};

} // namespace

void lightRuns(const Lighting& lighting, const LightColors& colors, const RunPlan& plan,
               const FieldStrip& strip)
{
    const RunLighter lighter(lighting, colors);
    paintRuns(plan, strip, [&](Run& run) HWY_ATTR {
        for (int x = 0, count = run.count; x < count; x += lanes)
            lighter.paint(run, x);
    });
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(lightRuns);

void lightStrip(const Lighting& lighting, const LightColors& colors, const RunPlan& plan,
                const FieldStrip& strip)
{
    HWY_DYNAMIC_DISPATCH(lightRuns)(lighting, colors, plan, strip);
}

} // namespace metablobs
#endif
