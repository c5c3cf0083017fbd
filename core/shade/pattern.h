#pragma once

#include "core/base/clock.h"
#include "core/scene/view.h"

#include <cstdint>
#include <span>

namespace metablobs {

/// A fill that depends on the place and the time: x xor y, or one of the plasmas.
class Pattern {
public:
    Pattern(const Fill& fill, const Clock& clock, const View& view);

    /// Draws every `step`th pixel of picture row `y`, from `from` up to but not including `to`.
    void paint(std::uint8_t* row, int y, int from, int to, int step) const;

private:
    template <typename Value>
    void paintWith(const Value& valueAt, std::uint8_t* row, int from, int to, int step) const;

    FillType m_type;
    int m_phase;
    int m_first;
    int m_direction; ///< from `m_first` through the fill's entries: 1 or -1
    int m_count;
    Vec2 m_origin;  ///< the centre of picture pixel (0, 0), in pattern pixels
    double m_pitch; ///< pattern pixels to a picture pixel
};

bool isPattern(const Fill& fill);

} // namespace metablobs
