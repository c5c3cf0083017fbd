#include "core/io/height_map.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/field/field.h"
#include "core/io/deep_heights.h"
#include "core/io/files.h"
#include "core/io/picture_decoding.h"
#include "core/io/picture_file.h"
#include "core/render/renderer.h"

#include <QColorSpace>
#include <QFileInfo>
#include <QImage>
#include <QImageReader>

namespace metablobs {
namespace {

constexpr auto blackLevelKey = "Level at black";
constexpr auto whiteLevelKey = "Level at white";
constexpr double whiteSample = 65535.0;

/// Calls `add` with each of `to` places that `source`, one of `from`, overlaps, and a weight. The weights
/// of each place come to `from` in all.
template <typename Add>
void spreadOver(int source, int from, int to, const Add& add)
{
    const int place = source * to / from;
    const int share = std::min(to, (place + 1) * from - source * to);
    add(place, share);
    if (share < to)
        add(place + 1, to - share);
}

/// Brightness alone, with no colour profile or text. What is transparent counts as black. Pixels are
/// averaged here, as Qt would scale a grey picture in 8 bits.
QImage brightnessOf(QImage picture)
{
    const bool deep = picture.format() == QImage::Format_Grayscale16 || picture.depth() > 32;
    picture.setColorSpace({}); // else Qt would convert through it, and heights are not light
    const QSize size = sizeInPreset(picture.size());
    std::vector<qint64> sums(static_cast<std::size_t>(size.width()) * size.height());
    std::vector<qint64> across(size.width());
    for (int y = 0; y < picture.height(); ++y) {
        const QImage row =
            picture.copy(0, y, picture.width(), 1).convertToFormat(QImage::Format_RGBA64_Premultiplied);
        const auto* colors = reinterpret_cast<const QRgba64*>(row.constBits());
        std::ranges::fill(across, 0);
        for (int x = 0; x < picture.width(); ++x) {
            const qint64 luma =
                (299 * colors[x].red() + 587 * colors[x].green() + 114 * colors[x].blue() + 500) / 1000;
            spreadOver(x, picture.width(), size.width(),
                       [&](int column, int weight) { across[column] += weight * luma; });
        }
        spreadOver(y, picture.height(), size.height(), [&](int line, int weight) {
            for (int x = 0; x < size.width(); ++x)
                sums[line * size.width() + x] += weight * across[x];
        });
    }

    const qint64 weights = qint64{picture.width()} * picture.height();
    QImage grey(size, deep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y) {
        uchar* row = grey.scanLine(y);
        for (int x = 0; x < grey.width(); ++x) {
            const qint64 luma = (sums[y * size.width() + x] + weights / 2) / weights;
            if (deep)
                reinterpret_cast<quint16*>(row)[x] = static_cast<quint16>(luma);
            else
                row[x] = static_cast<uchar>((luma + 128) / 257);
        }
    }
    setFixedResolution(grey);
    return grey;
}

bool hasRawName(const QString& path)
{
    return path.endsWith(".r16", Qt::CaseInsensitive) || path.endsWith(".raw", Qt::CaseInsensitive);
}

QImage readHeights(const QString& path, std::vector<std::string>& notices)
{
    const QByteArray bytes = readFile(path, mostPictureBytes);
    return within(path.toStdString(), [&] {
        if (hasRawName(path))
            return readRawHeights(bytes, notices);
        std::optional<QImage> deep = readDeepNetpbm(bytes);
        return deep ? *std::move(deep) : decodePicture(bytes);
    });
}

double recordedLevel(const QImage& picture, const char* key, double otherwise)
{
    const double level = parseNumber(picture.text(key).toStdString()).value_or(otherwise);
    return std::clamp(level, -reliefLevelLimit, reliefLevelLimit);
}

} // namespace

QStringList heightMapWildcards()
{
    return QString("*.png *.tif *.tiff *.pgm *.ppm *.r16 *.raw *.webp *.jpg *.jpeg *.bmp *.gif").split(' ');
}

bool isLikelyHeightMap(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return false;
    if (hasRawName(path))
        return file.suffix().toLower() == "r16" || rawHeightsSide(file.size());
    const QImageReader reader(path);
    return reader.format().startsWith("pgm") || reader.imageFormat() == QImage::Format_Grayscale16;
}

Relief reliefFromPicture(const QString& path)
{
    std::vector<std::string> unheard;
    return reliefFromPicture(path, unheard);
}

Relief reliefFromPicture(const QString& path, std::vector<std::string>& notices)
{
    QImage picture = readHeights(path, notices);
    if (const QSize size = sizeInPreset(picture.size()); size != picture.size())
        notices.push_back("it was made smaller, to the " + std::to_string(size.width()) + "x"
                          + std::to_string(size.height()) + " pixels that a preset holds");
    Relief relief{.type = ReliefType::Picture};
    relief.low = recordedLevel(picture, blackLevelKey, relief.low);
    relief.high = recordedLevel(picture, whiteLevelKey, relief.high);
    relief.picture = toPictureUrl(brightnessOf(std::move(picture)));
    return relief;
}

QByteArray encodeHeightMap(const Scene& scene, const Pose& pose, const View& view)
{
    HeightSpan span;
    return encodeHeightMap(scene, pose, view, span);
}

QByteArray encodeHeightMap(const Scene& scene, const Pose& pose, const View& view, HeightSpan& span)
{
    const std::vector<float> levels = sampleField(scene, pose, view);
    const auto [lowest, highest] = std::ranges::minmax(levels);
    constexpr double noise = 1e-3; // a field that peaks at 255 may come out a hair above it
    const double black = std::clamp(std::floor(lowest + noise), -reliefLevelLimit, 0.0);
    const double white = std::clamp(std::ceil(highest - noise), 255.0, reliefLevelLimit);
    span = {black, white};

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
