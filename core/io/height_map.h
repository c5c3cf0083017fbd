#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"

#include <QByteArray>
#include <QStringList>

namespace metablobs {

/// A relief that holds the picture's brightness, made smaller if a preset cannot hold it whole.
/// Throws Error, naming the file, when it cannot be read or is larger than the limit of a frame.
Relief reliefFromPicture(const QString& path);
/// The same, adding to `notices` what was changed or guessed.
Relief reliefFromPicture(const QString& path, std::vector<std::string>& notices);

/// Wildcards, such as `*.png`, for the files that it reads.
QStringList heightMapWildcards();

/// Whether the file is of a kind that holds heights rather than colours: raw samples, PGM, or 16-bit grey.
bool isLikelyHeightMap(const QString& path);

/// The field as a 16-bit grey PNG. Black is level 0 and white 255, or further out where the field goes
/// further. The file records both levels, so that `reliefFromPicture` gives the same field back.
QByteArray encodeHeightMap(const Scene& scene, const Pose& pose, const View& view);

/// The levels of black and white in such a picture.
using HeightSpan = std::pair<double, double>;
/// The same, saying which they were.
QByteArray encodeHeightMap(const Scene& scene, const Pose& pose, const View& view, HeightSpan& span);

} // namespace metablobs
