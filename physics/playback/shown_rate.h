#pragma once

namespace metablobs {

/// Which frames are shown. Each stays until the next, so time passes as it does with all of them.
struct ShownRate {
    int every = 1;  ///< as for a passage
    int stride = 1; ///< of those that are left, as a GIF drops them

    int frames() const { return every * stride; }
    bool operator==(const ShownRate&) const = default;
};

} // namespace metablobs
