// How much light falls on a pixel, for the indexed and the smooth kernel alike. Each pixel finds its normal
// from the field's slope and the surface profile, and turns that into one light level. Only exact operations
// are used (no reciprocal estimates, no fused multiply-adds), so every instruction set gives the same bytes.
// Highway includes this once for each of them, hence the toggling guard.
#if defined(METABLOBS_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef METABLOBS_LIGHT_INL_H
#undef METABLOBS_LIGHT_INL_H
#else
#define METABLOBS_LIGHT_INL_H
#endif

#include "core/shade/lit/inflation-inl.h"
#include "core/shade/lit/lit.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A frame's settings, in the units that the inner loop wants.
struct Terms {
    explicit Terms(const Lighting& lighting)
    {
        const Surface& surface = lighting.look.surface;
        const Vec3 halfway = normalized(lighting.sun.direction + Vec3{0.0, 0.0, 1.0});
        const double rim = std::cos(toRadians(surface.highlightSize));
        const auto narrow = [](double value) { return static_cast<float>(value); };

        threshold = narrow(lighting.look.threshold);
        perDepth = narrow(1.0 / surface.depth);
        steepness = narrow(-surface.height / surface.depth * lighting.view.scale);
        perHeight = narrow(1.0 / (std::max(surface.height, 1e-3) * lighting.view.scale));
        inflation = lighting.inflation;
        sun = {narrow(lighting.sun.direction.x), narrow(lighting.sun.direction.y),
               narrow(lighting.sun.direction.z)};
        shine = {narrow(halfway.x), narrow(halfway.y), narrow(halfway.z)};
        shineRim = narrow(rim);
        perShine = narrow(1.0 / (1.0 - rim));
        away = {narrow(-lighting.sun.bearing.x), narrow(-lighting.sun.bearing.y), 0.0F};
        ambient = narrow(lighting.look.sun.ambient);
        intensity = narrow(lighting.sun.intensity);
        gloss = narrow(surface.gloss);
        translucency = narrow(surface.translucency);
        glow = narrow(lighting.look.glow);
        const Vec2 place = lighting.view.toPicture(lighting.sun.place) - Vec2{0.5, 0.5};
        sunPlace = {narrow(place.x), narrow(place.y), 0.0F};
        fade = narrow(lighting.sun.fade / (lighting.view.scale * lighting.view.scale));
        lastTint = narrow(lighting.table.rows() - 1);
        commonTint = lighting.tints.common;
        profile = surface.profile;
        byHeight = surface.color == BaseColor::Height;
        antialias = surface.antialias;
        cells = reinterpret_cast<const std::int32_t*>(lighting.table.cells());
    }

    using Triple = std::array<float, 3>;

    float threshold, perDepth, steepness, perHeight, shineRim, perShine;
    float ambient, intensity, gloss, translucency, glow, fade, lastTint, commonTint;
    Triple sun{}, shine{}, away{}, sunPlace{};
    Profile profile;
    const Inflation* inflation;
    bool byHeight, antialias;
    const std::int32_t* cells;
};

template <class D, class V>
HWY_INLINE V saturate(D d, V value)
{
    return hn::Min(hn::Max(value, hn::Zero(d)), hn::Set(d, 1.0F));
}

template <class D, class V>
HWY_INLINE V along(D d, const Terms::Triple& direction, V x, V y, V z)
{
    return x * hn::Set(d, direction[0]) + y * hn::Set(d, direction[1]) + z * hn::Set(d, direction[2]);
}

/// The profile's u at a level. Its floor keeps the normal's length above zero where a round edge has no
/// slope.
template <class D, class V>
HWY_INLINE V depthAt(D d, const Terms& terms, V level)
{
    return hn::Max((level - hn::Set(d, terms.threshold)) * hn::Set(d, terms.perDepth), hn::Set(d, 1e-6F));
}

/// The profile's slope at `u` is `rise` / `run`. They stay apart because it is infinite at a round edge.
/// `steepness` is the square of the slope that the linear profile would have.
template <class D, class V>
HWY_INLINE void profileSlope(D d, Profile profile, V u, V steepness, V& rise, V& run)
{
    const V one = hn::Set(d, 1.0F);
    const V left = hn::Max(one - u, hn::Zero(d));
    rise = run = one;
    if (profile == Profile::Round) {
        rise = left;
        // Droplets are held to about a ball's height, where the full height would make spikes of them.
        run = hn::Sqrt((one - left * left) * (one + steepness * hn::Set(d, 0.4F)));
    } else if (profile == Profile::Dome) {
        run = hn::Sqrt(u) * hn::Set(d, 2.0F);
    } else if (profile == Profile::Cushion) {
        rise = hn::Min(u, one) * left * hn::Set(d, 6.0F);
    }
}

template <class D>
HWY_INLINE hn::Vec<D> sunStrength(D d, const Terms& terms, int x, int y)
{
    if (terms.fade == 0.0F)
        return hn::Set(d, terms.intensity);
    const auto across = hn::Iota(d, static_cast<float>(x)) - hn::Set(d, terms.sunPlace[0]);
    const auto down = hn::Set(d, static_cast<float>(y) - terms.sunPlace[1]);
    return hn::Set(d, terms.intensity)
           / (hn::Set(d, 1.0F) + hn::Set(d, terms.fade) * (across * across + down * down));
}

/// The unit normal, for a profile that follows the field's level.
template <class D, class V>
HWY_INLINE void profileNormal(D d, const Terms& terms, V u, V slopeX, V slopeY, V& x, V& y, V& z)
{
    x = slopeX * hn::Set(d, terms.steepness);
    y = slopeY * hn::Set(d, terms.steepness);
    V rise;
    V run;
    profileSlope(d, terms.profile, u, x * x + y * y, rise, run);
    x = x * rise;
    y = y * rise;
    const V perLength = hn::Set(d, 1.0F) / hn::Sqrt(x * x + y * y + run * run);
    x = x * perLength;
    y = y * perLength;
    z = run * perLength;
}

/// The light level from pixel (`column`, `row`) on, where the field changes by `slopeX` and `slopeY` levels a
/// pixel. An inflated surface replaces `u` with its own share of the full height.
template <class D, class V>
HWY_INLINE V lightOn(D d, const Terms& terms, int column, int row, V& u, V slopeX, V slopeY)
{
    V x;
    V y;
    V z;
    if (terms.profile == Profile::Inflate) {
        V height;
        inflatedSurface(d, terms.inflation->row(row), column, u / hn::Set(d, terms.perDepth), slopeX, slopeY,
                        x, y, z, height);
        u = height * hn::Set(d, terms.perHeight);
    } else {
        profileNormal(d, terms, u, slopeX, slopeY, x, y, z);
    }

    const V zero = hn::Zero(d);
    const V strength = sunStrength(d, terms, column, row);
    const V farSide = hn::Max(along(d, terms.away, x, y, z), zero);
    const V gathered = farSide * farSide * farSide * z * hn::Set(d, 3.0F * terms.translucency);
    const V light =
        hn::Set(d, terms.ambient) + strength * (hn::Max(along(d, terms.sun, x, y, z), zero) + gathered);

    const V aim = saturate(d, (along(d, terms.shine, x, y, z) - hn::Set(d, terms.shineRim))
                                  * hn::Set(d, terms.perShine));
    const V highlight = aim * aim * hn::Set(d, terms.gloss) * saturate(d, strength + strength);
    return light + (hn::Set(d, float{brightestLight}) - light) * highlight;
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
