// TintBlend's functions, for a vector of them. Highway includes this once for each instruction set, hence the
// toggling guard.
#if defined(METABLOBS_TINT_BLEND_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef METABLOBS_TINT_BLEND_INL_H
#undef METABLOBS_TINT_BLEND_INL_H
#else
#define METABLOBS_TINT_BLEND_INL_H
#endif

#include "core/field/tint_blend.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <int Part, class D, class V>
HWY_INLINE V tintOfPart(D d, V blend)
{
    return hn::And(hn::ShiftRight<Part * TintBlend::tintBits>(blend), hn::Set(d, TintBlend::tintMask));
}

/// For the second part or the third.
template <int Part, class D, class V>
HWY_INLINE V shareOfPart(D d, V blend)
{
    return hn::And(hn::ShiftRight<TintBlend::shareShift(Part)>(blend), hn::Set(d, TintBlend::whole - 1));
}

template <class D, class V>
HWY_INLINE V pickTint(D d, V blend, V threshold)
{
    const V place = hn::ShiftLeft<2>(threshold) + hn::Set(d, 2);
    const V firstOrSecond = hn::IfThenElse(place < hn::Set(d, TintBlend::whole) - shareOfPart<1>(d, blend),
                                           tintOfPart<0>(d, blend), tintOfPart<1>(d, blend));
    return hn::IfThenElse(place < shareOfPart<2>(d, blend), tintOfPart<2>(d, blend), firstOrSecond);
}

template <class D, class V>
HWY_INLINE hn::Vec<hn::RebindToSigned<D>> blendOfNumber(D d, V tint)
{
    const hn::RebindToSigned<D> whole;
    const auto fixed = hn::ConvertTo(whole, tint * hn::Set(d, float{TintBlend::whole}));
    const auto first = hn::ShiftRight<TintBlend::shareBits>(fixed);
    const auto second = hn::And(first + hn::Set(whole, 1), hn::Set(whole, TintBlend::tintMask));
    return first + hn::ShiftLeft<TintBlend::tintBits>(second)
           + hn::ShiftLeft<TintBlend::shareShift(1)>(hn::And(fixed, hn::Set(whole, TintBlend::whole - 1)));
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
