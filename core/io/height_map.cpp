#include "core/io/height_map.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/field/field.h"
#include "core/io/picture_file.h"
#include "core/render/renderer.h"

#include <QColorSpace>
#include <QImage>

namespace metablobs {
namespace {

constexpr auto blackLevelKey = "Level at black";
constexpr auto whiteLevelKey = "Level at white";
constexpr double whiteSample = 65535.0;

/// Brightness alone, with no colour profile or text. What is transparent counts as black.
QImage brightnessOf(QImage picture)
{
    const bool deep = picture.format() == QImage::Format_Grayscale16 || picture.depth() > 32;
    picture.setColorSpace({}); // else Qt would convert through it, and heights are not light
    picture = fittedToPreset(picture);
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
    const QImage picture = readPictureFile(path);
    Relief relief{.type = ReliefType::Picture};
    relief.low = recordedLevel(picture, blackLevelKey, relief.low);
    relief.high = recordedLevel(picture, whiteLevelKey, relief.high);
    relief.picture = toPictureUrl(brightnessOf(picture));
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
