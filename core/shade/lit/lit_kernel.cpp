// Lit shading. Each pixel finds its normal from the field's slope and the surface profile, turns that into
// one light level, and looks the level up in its tint's row of the light table.
// Only exact operations are used (no reciprocal estimates, no fused multiply-adds), so every instruction
// set gives the same bytes. Vectors that hold only background or glow skip the lighting.

#include "core/shade/lit/lit.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/lit/lit_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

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

    float threshold, perDepth, steepness, shineRim, perShine;
    float ambient, intensity, gloss, translucency, glow, fade, lastTint, commonTint;
    Triple sun{}, shine{}, away{}, sunPlace{};
    Profile profile;
    bool byHeight, antialias;
    const std::int32_t* cells;
};

struct LitRow {
    int y;
    const float* level;
    std::ptrdiff_t stride;
    const float* tint; ///< null when all blobs have the same
    const std::int32_t* thresholds;
    std::uint8_t* indices;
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

/// The light level for a field that changes by `slopeX` and `slopeY` levels a pixel.
template <class D, class V>
HWY_INLINE V lightOn(D d, const Terms& terms, V u, V slopeX, V slopeY, V strength)
{
    const V zero = hn::Zero(d);
    V x = slopeX * hn::Set(d, terms.steepness);
    V y = slopeY * hn::Set(d, terms.steepness);
    V rise;
    V run;
    profileSlope(d, terms.profile, u, x * x + y * y, rise, run);
    x = x * rise;
    y = y * rise;
    const V perLength = hn::Set(d, 1.0F) / hn::Sqrt(x * x + y * y + run * run);
    x = x * perLength;
    y = y * perLength;
    const V z = run * perLength;

    const V farSide = hn::Max(along(d, terms.away, x, y, z), zero);
    const V gathered = farSide * farSide * farSide * z * hn::Set(d, 3.0F * terms.translucency);
    const V light =
        hn::Set(d, terms.ambient) + strength * (hn::Max(along(d, terms.sun, x, y, z), zero) + gathered);

    const V aim = saturate(d, (along(d, terms.shine, x, y, z) - hn::Set(d, terms.shineRim))
                                  * hn::Set(d, terms.perShine));
    const V highlight = aim * aim * hn::Set(d, terms.gloss) * saturate(d, strength + strength);
    return light + (hn::Set(d, float{brightestLight}) - light) * highlight;
}

/// The place in a row of the light table.
template <class D, class V>
HWY_INLINE V columnFor(D d, const Terms& terms, const LitRow& row, int x, V level, V u)
{
    const V threshold = hn::Set(d, terms.threshold);
    const V glowColumn =
        hn::Min(hn::Max(level, hn::Zero(d)) * hn::Set(d, LightTable::glowSteps / terms.threshold),
                hn::Set(d, LightTable::glowSteps - 1.0F));
    const float* centre = row.level + x;
    const V slopeX = (hn::LoadU(d, centre + 1) - hn::LoadU(d, centre - 1)) * hn::Set(d, 0.5F);
    const V slopeY =
        (hn::LoadU(d, centre + row.stride) - hn::LoadU(d, centre - row.stride)) * hn::Set(d, 0.5F);

    // With soft edges, a pixel is touched once the edge is within half a pixel of its centre.
    const V fringe = terms.antialias ? (hn::Abs(slopeX) + hn::Abs(slopeY)) * hn::Set(d, 0.5F) : hn::Zero(d);
    const auto outside = hn::Lt(level + hn::Min(fringe, threshold * hn::Set(d, 0.5F)), threshold);
    if (hn::AllTrue(d, outside))
        return glowColumn;

    V light = lightOn(d, terms, u, slopeX, slopeY, sunStrength(d, terms, x, row.y));
    if (terms.antialias) {
        const V uncovered = saturate(d, (threshold + fringe - level) / (fringe + fringe + hn::Set(d, 1e-6F)));
        light = light + (hn::Set(d, terms.glow) - light) * uncovered;
    }
    const V column = light * hn::Set(d, LightTable::stepsPerLight) + hn::Set(d, LightTable::glowSteps + 0.5F);
    return hn::IfThenElse(outside, glowColumn, hn::Min(column, hn::Set(d, LightTable::rowSize - 1.0F)));
}

template <class D>
HWY_INLINE void lightPixels(D d, const Terms& terms, const LitRow& row, int x)
{
    const hn::RebindToSigned<D> whole;
    const hn::Rebind<std::uint8_t, D> bytes;
    const auto byte = hn::Set(whole, 255);
    const auto level = hn::LoadU(d, row.level + x);
    if (hn::AllTrue(d, hn::Lt(level, hn::Set(d, terms.threshold / LightTable::glowSteps)))) {
        hn::StoreU(hn::DemoteTo(bytes, hn::And(hn::Set(whole, terms.cells[0]), byte)), bytes,
                   row.indices + x);
        return;
    }

    // A floor on u keeps the normal's length above zero where a round edge has no slope.
    const auto u =
        hn::Max((level - hn::Set(d, terms.threshold)) * hn::Set(d, terms.perDepth), hn::Set(d, 1e-6F));
    const auto dither = hn::LoadU(whole, row.thresholds + (x & (DitherGrid::period - 1)));
    auto tint = row.tint ? hn::LoadU(d, row.tint + x) : hn::Set(d, terms.commonTint);
    if (terms.byHeight)
        tint = u * hn::Set(d, terms.lastTint);
    tint = hn::Min(tint + hn::ConvertTo(d, byte - dither) * hn::Set(d, 1.0F / 256.0F),
                   hn::Set(d, terms.lastTint));

    static_assert(LightTable::rowSize == 1 << 9);
    const auto cell = hn::ShiftLeft<9>(hn::ConvertTo(whole, hn::Max(tint, hn::Zero(d))))
                      + hn::ConvertTo(whole, columnFor(d, terms, row, x, level, u));
    const auto mix = hn::GatherIndex(whole, terms.cells, cell);
    const auto useHigh = hn::Gt(hn::ShiftRight<16>(mix), dither);
    const auto index = hn::And(hn::IfThenElse(useHigh, hn::ShiftRight<8>(mix), mix), byte);
    hn::StoreU(hn::DemoteTo(bytes, index), bytes, row.indices + x);
}

} // namespace

void lightRows(const Lighting& lighting, const FieldStrip& strip, Plane<std::uint8_t> indices)
{
    const hn::CappedTag<float, 2 * DitherGrid::period> wide;
    const hn::CappedTag<float, 1> single;
    const auto lanes = static_cast<int>(hn::Lanes(wide));
    const Terms terms(lighting);
    for (int i = 0; i < strip.level.height; ++i) {
        const int y = strip.top + i;
        const LitRow row{y,
                         strip.level.row(i),
                         strip.level.stride,
                         lighting.tints.varies ? strip.tint.row(i) : nullptr,
                         lighting.dither.row(y).data(),
                         indices.row(y)};
        int x = 0;
        for (; x + lanes <= indices.width; x += lanes)
            lightPixels(wide, terms, row, x);
        for (; x < indices.width; ++x)
            lightPixels(single, terms, row, x);
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(lightRows);

void lightStrip(const Lighting& lighting, const FieldStrip& strip, Plane<std::uint8_t> indices)
{
    HWY_DYNAMIC_DISPATCH(lightRows)(lighting, strip, indices);
}

} // namespace metablobs
#endif
