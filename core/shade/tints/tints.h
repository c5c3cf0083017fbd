#pragma once

#include "core/scene/look/look.h"

#include <vector>

namespace metablobs {

/// The look's own tints or, when it has none, the most vivid of `colors`. There is always at least one.
/// A blob whose tint lies past the last has the last.
std::vector<Tint> tintsOf(const Look& look, const ColorTable& colors);

} // namespace metablobs
