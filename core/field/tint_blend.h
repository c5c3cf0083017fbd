#pragma once

#include "core/scene/blob/emission.h"

#include <cstdint>

namespace metablobs {

/// Up to three whole tints and their shares of a pixel. Kernels read it as one word: from the lowest bit, the
/// three tints, and then the shares of the second and the third. The first has the rest.
struct TintBlend {
    static constexpr int parts = 3;
    static constexpr int tintBits = 4;
    static constexpr int shareBits = 10;
    static constexpr int tintMask = (1 << tintBits) - 1;
    static constexpr int whole = 1 << shareBits; ///< what the shares add up to
    static_assert(largestTint <= tintMask);

    static constexpr int shareShift(int part) { return parts * tintBits + (part - 1) * shareBits; }

    /// A fractional tint is a blend of the whole ones on either side.
    static TintBlend ofNumber(float tint)
    {
        const auto fixed = static_cast<int>(tint * whole);
        const int first = fixed >> shareBits;
        return {first | ((first + 1) & tintMask) << tintBits | (fixed & (whole - 1)) << shareShift(1)};
    }

    int tint(int part) const { return bits >> part * tintBits & tintMask; }
    int share(int part) const
    {
        const auto stored = [this](int later) { return bits >> shareShift(later) & (whole - 1); };
        return part == 0 ? whole - stored(1) - stored(2) : stored(part);
    }

    int shareOf(int wanted) const
    {
        int sum = 0;
        for (int part = 0; part < parts; ++part)
            sum += tint(part) == wanted ? share(part) : 0;
        return sum;
    }

    /// One of the tints, by a dither's threshold from 0 to 255. Halfway, it is the strongest.
    int pick(int threshold) const
    {
        const int place = threshold * 4 + 2;
        return tint(place < share(2) ? 2 : place < whole - share(1) ? 0 : 1);
    }

    std::int32_t bits = 0;
};

} // namespace metablobs
