#include "core/io/picture_decoding.h"

#include "core/base/error.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <mutex>

namespace metablobs {

void checkPictureSize(QSize size, int mostSide)
{
    if (std::max(size.width(), size.height()) > mostSide) {
        throw Error("is " + std::to_string(size.width()) + "x" + std::to_string(size.height())
                    + " pixels; a picture may have at most " + std::to_string(mostSide) + " a side");
    }
}

QImage decodePicture(const QByteArray& bytes, int mostSide)
{
    // Qt's own limit is for the whole program, and would refuse pictures well within ours.
    static std::once_flag raised;
    std::call_once(raised, [] {
        constexpr std::size_t deepestPixel = 4 * sizeof(float);
        QImageReader::setAllocationLimit(static_cast<int>(deepestPixel * limits::side * limits::side >> 20)
                                         + 1);
    });

    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead()) {
        throw Error(QImageReader::supportedImageFormats().contains("tiff")
                        ? "is not a picture that can be read; use PNG, JPEG, TIFF, WebP, BMP, GIF or PGM"
                        : "is not a picture that can be read; use PNG, JPEG, BMP, GIF or PGM, or install "
                          "qt6-image-formats-plugins for TIFF and WebP");
    }
    checkPictureSize(reader.size(), mostSide);
    QImage picture = reader.read();
    if (picture.isNull())
        throw Error("is damaged: its " + reader.format().toUpper().toStdString() + " data cannot be read ("
                    + reader.errorString().toStdString() + ")");
    checkPictureSize(picture.size(), mostSide); // some formats tell it only now
    return picture;
}

} // namespace metablobs
