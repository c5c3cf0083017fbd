#pragma once

#include <QByteArray>
#include <QImage>

#include <optional>
#include <string>
#include <vector>

namespace metablobs {

/// The side of the square that `bytes` of 16-bit samples fill, if they fill one.
std::optional<int> rawHeightsSide(qint64 bytes);

/// A square of 16-bit samples with no header, as terrain tools write. They are little-endian unless the
/// other order is far smoother, which adds a notice. Throws Error for another size.
QImage readRawHeights(const QByteArray& bytes, std::vector<std::string>& notices);

/// A PGM or PPM of more than 8 bits, which Qt would cut to 8. Nothing for any other file.
/// Throws Error when it is cut short or too large.
std::optional<QImage> readDeepNetpbm(const QByteArray& bytes);

} // namespace metablobs
