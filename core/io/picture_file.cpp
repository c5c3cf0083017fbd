#include "core/io/picture_file.h"

#include "core/base/error.h"
#include "core/geometry/stored_picture.h"
#include "core/io/files.h"
#include "core/io/picture_decoding.h"
#include "core/render/renderer.h"

#include <QBuffer>
#include <QColorSpace>

namespace metablobs {

QImage readPictureFile(const QString& path)
{
    const QByteArray bytes = readFile(path, mostPictureBytes);
    return within(path.toStdString(), [&] { return decodePicture(bytes); });
}

QSize sizeInPreset(QSize size)
{
    if (std::max(size.width(), size.height()) <= largestStoredPicture)
        return size;
    return size.scaled(largestStoredPicture, largestStoredPicture, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QImage fittedToPreset(const QImage& picture)
{
    return picture.scaled(sizeInPreset(picture.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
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
