#pragma once

#include "core/base/limits.h"

#include <QImage>

#include <string>

/// Pictures on their way from a file into a preset.
namespace metablobs {

/// The largest picture, uncompressed at 16 bits in four channels, and a little more.
constexpr std::size_t mostPictureBytes = std::size_t{8} * limits::side * limits::side + limits::fileBytes;

/// Upright, as its camera held it. Throws Error, naming the file, when it cannot be read or is larger than
/// the limit of a frame.
QImage readPictureFile(const QString& path);

/// Made smaller, if a preset cannot hold it whole.
QSize sizeInPreset(QSize size);
QImage fittedToPreset(const QImage& picture);

QByteArray toPng(const QImage& image);

/// The text that a preset holds a picture as.
std::string toPictureUrl(const QImage& image);

/// A file's colours in sRGB, over black where it is transparent, for `Backdrop::picture`.
std::string backdropFromPicture(const QString& path);

} // namespace metablobs
