#pragma once

#include "core/base/limits.h"

#include <QByteArray>
#include <QImage>

namespace metablobs {

/// Throws Error for a picture that is larger.
void checkPictureSize(QSize size, int mostSide = limits::side);

/// Any picture that Qt reads, upright as its camera held it. Every picture of the user's is decoded here.
/// Throws Error when it is damaged, of an unknown kind or too large.
QImage decodePicture(const QByteArray& bytes, int mostSide = limits::side);

} // namespace metablobs
