#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"

#include <QByteArray>
#include <QString>

namespace metablobs {

/// A relief that holds the picture's brightness, made smaller if a preset cannot hold it whole.
/// Throws Error, naming the file, when it cannot be read or is larger than the limit of a frame.
Relief reliefFromPicture(const QString& path);

/// The field as a 16-bit grey PNG. Black is level 0 and white 255, or further out where the field goes
/// further. The file records both levels, so that `reliefFromPicture` gives the same field back.
QByteArray encodeHeightMap(const Scene& scene, const Pose& pose, const View& view);

} // namespace metablobs
