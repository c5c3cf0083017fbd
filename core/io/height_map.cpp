#include "core/io/height_map.h"

#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/field/field.h"
#include "core/geometry/stored_picture.h"
#include "core/io/files.h"
#include "core/render/renderer.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImage>
#include <QImageReader>

namespace metablobs {
namespace {

constexpr auto blackLevelKey = "Level at black";
constexpr auto whiteLevelKey = "Level at white";
constexpr double whiteSample = 65535.0;

QByteArray toPng(const QImage& image)
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!image.save(&buffer, "PNG"))
        throw Error("the height map could not be encoded as PNG");
    return bytes;
}

QImage readPicture(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead())
        throw Error("is not a picture that can be read; use PNG, JPEG, BMP, GIF or PGM");
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::side) {
        throw Error("is " + std::to_string(size.width()) + "x" + std::to_string(size.height())
                    + " pixels; a height map may have at most " + std::to_string(limits::side) + " a side");
    }
    QImage picture = reader.read();
    if (picture.isNull())
        throw Error("is damaged, or too large to read (" + reader.errorString().toStdString() + ")");
    return picture;
}

/// Brightness alone, with no colour profile or text. What is transparent counts as black.
QImage brightnessOf(QImage picture)
{
    const bool deep = picture.format() == QImage::Format_Grayscale16 || picture.depth() > 32;
    picture.setColorSpace({}); // else Qt would convert through it, and heights are not light
    if (std::max(picture.width(), picture.height()) > largestStoredPicture) {
        const QSize size =
            picture.size().scaled(largestStoredPicture, largestStoredPicture, Qt::KeepAspectRatio);
        picture = picture.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    picture.convertTo(QImage::Format_RGBA64_Premultiplied);

    QImage grey(picture.size(), deep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y) {
        const auto* colors = reinterpret_cast<const QRgba64*>(picture.constScanLine(y));
        uchar* row = grey.scanLine(y);
        for (int x = 0; x < grey.width(); ++x) {
            const int luma =
                (299 * colors[x].red() + 587 * colors[x].green() + 114 * colors[x].blue() + 500) / 1000;
            if (deep)
                reinterpret_cast<quint16*>(row)[x] = static_cast<quint16>(luma);
            else
                row[x] = static_cast<uchar>((luma + 128) / 257);
        }
    }
    setFixedResolution(grey);
    return grey;
}

double recordedLevel(const QImage& picture, const char* key, double otherwise)
{
    const double level = parseNumber(picture.text(key).toStdString()).value_or(otherwise);
    return std::clamp(level, -reliefLevelLimit, reliefLevelLimit);
}

} // namespace

Relief reliefFromPicture(const QString& path)
{
    const QByteArray bytes = readFile(path, 4 * limits::fileBytes);
    const QImage picture = within(path.toStdString(), [&] { return readPicture(bytes); });
    Relief relief{.type = ReliefType::Picture};
    relief.low = recordedLevel(picture, blackLevelKey, relief.low);
    relief.high = recordedLevel(picture, whiteLevelKey, relief.high);
    relief.picture = std::string(pictureUrlPrefix) + toPng(brightnessOf(picture)).toBase64().toStdString();
    return relief;
}

QByteArray encodeHeightMap(const Scene& scene, const Pose& pose, const View& view)
{
    const std::vector<float> levels = sampleField(scene, pose, view);
    const auto [lowest, highest] = std::ranges::minmax(levels);
    constexpr double noise = 1e-3; // a field that peaks at 255 may come out a hair above it
    const double black = std::clamp(std::floor(lowest + noise), -reliefLevelLimit, 0.0);
    const double white = std::clamp(std::ceil(highest - noise), 255.0, reliefLevelLimit);

    QImage image(view.width, view.height, QImage::Format_Grayscale16);
    if (image.isNull())
        throw Error("there is not enough memory for the height map");
    for (int y = 0; y < view.height; ++y) {
        auto* row = reinterpret_cast<quint16*>(image.scanLine(y));
        for (int x = 0; x < view.width; ++x) {
            const double share = std::clamp((levels[y * view.width + x] - black) / (white - black), 0.0, 1.0);
            row[x] = static_cast<quint16>(std::lround(share * whiteSample));
        }
    }
    setFixedResolution(image);
    image.setText(blackLevelKey, QString::fromStdString(toText(black)));
    image.setText(whiteLevelKey, QString::fromStdString(toText(white)));
    return toPng(image);
}

} // namespace metablobs
