#pragma once

#include "core/field/field.h"

#include <vector>

namespace metablobs::test {

/// What `Field::writeLevels` gives, with no padding. Throws Error if it writes outside its rows.
std::vector<std::uint8_t> levelsOf(Field& field, const View& view);
std::vector<std::uint8_t> levelsOf(const Scene& scene, const Pose& pose, const View& view);

/// The strips of a prepared field, put together. A sample that no strip held is NaN.
struct Samples {
    std::vector<float> level;
    std::vector<float> tint;

    bool operator==(const Samples&) const = default;
};

Samples samplesOf(Field& field, const View& view, const StripRequest& request);

} // namespace metablobs::test
