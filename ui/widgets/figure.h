#pragma once

#include <QList>
#include <QPicture>

namespace metablobs {

/// Saves the parts one below another, each as large as its bounding rectangle: as SVG or, for any other
/// extension, as a PNG of twice that size. Throws Error.
void saveFigure(const QList<QPicture>& parts, const QString& path);

} // namespace metablobs
