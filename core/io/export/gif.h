#pragma once

namespace metablobs {

/// A GIF keeps one of this many frames that are `frameSeconds` long: 1, up to 50 frames a second.
int gifStride(double frameSeconds);

} // namespace metablobs
