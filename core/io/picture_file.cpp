#include "core/io/picture_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/geometry/stored_picture.h"
#include "core/io/files.h"
#include "core/render/renderer.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

namespace metablobs {
namespace {

QImage decodePicture(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead())
        throw Error("is not a picture that can be read; use PNG, JPEG, BMP, GIF or PGM");
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::side) {
        throw Error("is " + std::to_string(size.width()) + "x" + std::to_string(size.height())
                    + " pixels; a picture may have at most " + std::to_string(limits::side) + " a side");
    }
    QImage picture = reader.read();
    if (picture.isNull())
        throw Error("is damaged, or too large to read (" + reader.errorString().toStdString() + ")");
    return picture;
}

} // namespace

QImage readPictureFile(const QString& path)
{
    const QByteArray bytes = readFile(path, 4 * limits::fileBytes);
    return within(path.toStdString(), [&] { return decodePicture(bytes); });
}

QImage fittedToPreset(const QImage& picture)
{
    if (std::max(picture.width(), picture.height()) <= largestStoredPicture)
        return picture;
    const QSize size = picture.size().scaled(largestStoredPicture, largestStoredPicture, Qt::KeepAspectRatio);
    return picture.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray toPng(const QImage& image)
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!image.save(&buffer, "PNG"))
        throw Error("the picture could not be encoded as PNG");
    return bytes;
}

std::string toPictureUrl(const QImage& image)
{
    return std::string(pictureUrlPrefix) + toPng(image).toBase64().toStdString();
}

std::string backdropFromPicture(const QString& path)
{
    QImage picture = fittedToPreset(readPictureFile(path)).convertToFormat(QImage::Format_ARGB32);
    if (picture.colorSpace().isValid())
        picture.convertToColorSpace(QColorSpace::SRgb);
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);

    // A picture made anew has none of the file's text, such as where a photograph was taken.
    QImage plain(picture.size(), QImage::Format_RGB32);
    for (int y = 0; y < plain.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        std::transform(from, from + plain.width(), reinterpret_cast<QRgb*>(plain.scanLine(y)),
                       [](QRgb color) { return qRgb(qRed(color), qGreen(color), qBlue(color)); });
    }
    setFixedResolution(plain);
    return toPictureUrl(plain);
}

} // namespace metablobs
