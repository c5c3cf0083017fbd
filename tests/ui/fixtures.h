#pragma once

#include "core/scene/scene.h"
#include "tests/support/driving.h"

namespace metablobs::test {

/// Two rings that differ in radius and in x, and a point, without gravity.
Scene threeBlobs();

/// The text of the refusal that is on show, if any.
QString refusalIn(const QWidget& parent);

} // namespace metablobs::test
