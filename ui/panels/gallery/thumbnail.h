#pragma once

#include <QImage>

#include <stop_token>

namespace metablobs {

struct Scene;

/// The scene as it opens paused, or else a moment after its start, no larger than `size`. A scene that is
/// slow to simulate is shown earlier. Throws Error, or Cancelled once `stop` is requested.
QImage renderThumbnail(const Scene& scene, QSize size, const std::stop_token& stop);

} // namespace metablobs
