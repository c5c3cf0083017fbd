// What the kernels that work on a Run share. Highway includes this once for each instruction set, hence the
// toggling guard.
#if defined(METABLOBS_RUN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef METABLOBS_RUN_INL_H
#undef METABLOBS_RUN_INL_H
#else
#define METABLOBS_RUN_INL_H
#endif

#include "core/field/kernels/lanes-inl.h"
#include "core/shade/smooth/run.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {

static_assert(Run::step == widestLanes);

struct Colors {
    Floats red;
    Floats green;
    Floats blue;
};

HWY_INLINE Colors colorsOf(Ints pixels)
{
    const Ints byte = hn::Set(ints, 255);
    return {hn::ConvertTo(floats, hn::And(hn::ShiftRight<16>(pixels), byte)),
            hn::ConvertTo(floats, hn::And(hn::ShiftRight<8>(pixels), byte)),
            hn::ConvertTo(floats, hn::And(pixels, byte))};
}

HWY_INLINE Floats toShare(Floats value)
{
    return hn::Clamp(value, splat(0), splat(1));
}

/// How much of the span from `low` to `high` lies above `edge`.
HWY_INLINE Floats shareAbove(Floats edge, Floats low, Floats high)
{
    return toShare((high - edge) / hn::Max(high - low, splat(1e-9)));
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
