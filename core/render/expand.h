#pragma once

#include <QImage>

namespace metablobs {

/// Looks every index up in the image's colour table, into `screen`, which is reused when it fits.
/// It is RGB32, or premultiplied ARGB32 when an entry is clear. QPainter is several times slower at this.
void expandToScreen(const QImage& indexed, QImage& screen);

} // namespace metablobs
