#include "core/io/stencil/logo_file.h"

#include "core/io/files.h"
#include "core/io/palette/picture_palette.h"
#include "core/io/picture_file.h"
#include "core/io/stencil/fonts.h"
#include "core/io/stencil/masking_canvas.h"
#include "core/io/stencil/plain_svg.h"
#include "core/io/stencil/silhouette_picture.h"

#include <QFileInfo>
#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>

namespace metablobs {
namespace {

constexpr double tracedPixels = 4e6;
constexpr std::size_t mostSvgBytes = std::size_t{8} << 20;

bool isSvgName(const QString& path)
{
    return path.endsWith(".svg", Qt::CaseInsensitive);
}

/// As large as `pixels` allow, and at most `longest` a side.
double enlargementOf(QSizeF size, double pixels, double longest)
{
    return std::min(std::sqrt(pixels / (size.width() * size.height())),
                    longest / std::max(size.width(), size.height()));
}

/// `part` of a drawing that lies on a page of that size.
QImage paintPart(QSvgRenderer& drawing, QSize page, QRect part, double enlargement)
{
    MaskingCanvas picture((QSizeF(part.size()) * enlargement).toSize().expandedTo({1, 1}));
    QPainter painter(&picture);
    painter.scale(1.0 * picture.width() / part.width(), 1.0 * picture.height() / part.height());
    painter.translate(-part.topLeft());
    drawing.render(&painter, QRectF({}, page));
    painter.end();
    return picture.picture();
}

QRect coveredPart(const QImage& picture, const Ground& ground)
{
    const std::vector<float> cover = ground.cover(picture);
    QRect part;
    for (int y = 0; y < picture.height(); ++y) {
        const float* row = &cover[static_cast<std::size_t>(y) * picture.width()];
        int left = 0;
        int right = picture.width();
        while (left < right && row[left] == 0.0F)
            ++left;
        while (left < right && row[right - 1] == 0.0F)
            --right;
        if (left < right)
            part |= QRect(left - 1, y - 1, right - left + 2, 3);
    }
    return part & picture.rect();
}

/// Qt paints the drawing and its edge is traced, to a small part of a pixel. Overlaps, strokes and fill rules
/// then need no code here.
void traceSvg(const QByteArray& bytes, Logo& logo)
{
    constexpr double pageSide = 640.0;
    constexpr double shapesAtFullSize = 500.0;
    const PlainSvg plain = makePlain(bytes);
    logo.notices = plain.notices;
    if (plain.hasText)
        requireFonts();
    QSvgRenderer drawing(plain.bytes);
    const QSizeF box = drawing.viewBoxF().size();
    if (plain.shapes > 0.0 && (!drawing.isValid() || !std::isfinite(box.width() + box.height())))
        throw Error("is damaged: Qt cannot draw it");

    // A first look finds the part of the page that is drawn on.
    const double fit = box.isEmpty() ? 0.0 : enlargementOf(box, tracedPixels, pageSide);
    const QSize page = (box * fit).toSize().expandedTo({1, 1});
    const QImage sketch = paintPart(drawing, page, {{}, page}, 1.0);
    Ground ground = Ground::of(sketch);
    if (ground.paper && coveredPart(sketch, ground).isEmpty())
        ground = {}; // one colour fills the page, and is the logo
    const QRect part = coveredPart(sketch, ground);
    if (part.isEmpty() || box.isEmpty())
        throw Error("shows nothing to make a stencil of"
                    + (logo.notices.empty() ? "" : " (" + logo.notices.front() + ')'));

    const double pixels = tracedPixels * std::min(1.0, shapesAtFullSize / plain.shapes);
    const QImage picture = paintPart(drawing, page, part, enlargementOf(part.size(), pixels, 8192.0));
    logo.contours = traceSilhouette(picture, ground, logo.notices);

    // Whole pixels stretched the page a little.
    const Vec2 unit{box.width() / page.width() * part.width() / picture.width(),
                    box.height() / page.height() * part.height() / picture.height()};
    for (std::vector<Vec2>& contour : logo.contours) {
        for (Vec2& corner : contour)
            corner.y *= unit.y / unit.x;
    }
}

void tracePicture(QImage picture, Logo& logo)
{
    if (const double share = enlargementOf(picture.size(), tracedPixels, HUGE_VAL); share < 1.0)
        picture = picture.scaled((picture.size() * share).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
    logo.contours = traceSilhouette(picture, Ground::of(picture), logo.notices);
}

} // namespace

bool isLogoName(const QString& path)
{
    return isSvgName(path) || path.endsWith(".png", Qt::CaseInsensitive);
}

bool isLikelyLogo(const QString& path)
{
    try {
        if (isSvgName(path) || !isLogoName(path))
            return isSvgName(path);
        const QImage picture = readPictureFile(path);
        return looksLikeSilhouette(picture) && !showsSwatches(picture);
    } catch (const Error&) {
        return false; // whoever opens it next says what is wrong
    }
}

Logo loadLogo(const QString& path)
{
    constexpr int longestName = 60;
    Logo logo{.name = QFileInfo(path).completeBaseName().left(longestName).toStdString()};
    if (isSvgName(path)) {
        const QByteArray bytes = readFile(path, mostSvgBytes);
        within(path.toStdString(), [&] { traceSvg(bytes, logo); });
    } else {
        const QImage picture = readPictureFile(path);
        within(path.toStdString(), [&] { tracePicture(picture, logo); });
    }
    return logo;
}

} // namespace metablobs
