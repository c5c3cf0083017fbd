#pragma once

#include <QByteArray>
#include <QImage>

/// An Indexed8 picture as DOS programs take it.
namespace metablobs {

/// The indices, row by row, with no padding.
QByteArray encodeRaw(const QImage& picture);

/// 768 bytes of red, green and blue from 0 to 63, ready for port 3C9h.
QByteArray encodeVgaPalette(const QImage& picture);

/// Version 5, run-length encoded, with the 256 colours at its end.
QByteArray encodePcx(const QImage& picture);

/// The low `width` bytes of `value`, lowest first.
void appendLittleEndian(QByteArray& bytes, int value, int width);

} // namespace metablobs
