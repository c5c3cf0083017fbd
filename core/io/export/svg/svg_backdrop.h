#pragma once

#include "core/field/view.h"

#include <string>

namespace metablobs {

/// The look's backdrop as SVG elements, in the view's pixels; nothing when it shows none.
std::string backdropAsSvg(const Scene& scene, const View& view);

} // namespace metablobs
