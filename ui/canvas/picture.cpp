#include "ui/canvas/picture.h"

#include "core/render/expand.h"
#include "ui/widgets/style.h"

#include <QPainter>

namespace metablobs {
namespace {

QImage withOnlyOneIndexLit(QImage indexed, int index)
{
    QList<QRgb> colors = indexed.colorTable();
    for (QRgb& color : colors)
        color = qRgb(qRed(color) / 4, qGreen(color) / 4, qBlue(color) / 4);
    if (index < colors.size())
        colors[index] = qRgb(255, 255, 255);
    indexed.setColorTable(colors);
    QImage screen;
    expandToScreen(indexed, screen);
    return screen;
}

} // namespace

bool isPixelArt(const Scene& scene)
{
    constexpr int largestPixelArt = 400 * 240;
    return !scene.look.smooth && scene.canvas.width * scene.canvas.height <= largestPixelArt;
}

bool showsOwnPixels(Resolution resolution, const Scene& scene)
{
    return resolution == Resolution::Automatic ? isPixelArt(scene) : resolution == Resolution::Scene;
}

void paintPicture(QPainter& painter, const Stage& stage, Matte matte, std::optional<int> highlighted)
{
    const Frame& frame = stage.frame();
    const QRectF target = stage.viewport().rectOf(frame.view);
    if (frame.screen.hasAlphaChannel())
        painter.fillRect(target, matte == Matte::Checks
                                     ? checkerboard()
                                     : QBrush(matte == Matte::White ? Qt::white : Qt::black));
    // Enlarged pixels stay square; shrunken ones are averaged, or thin lines would flicker.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, stage.viewport().zoom() < frame.view.scale);
    painter.drawImage(target, highlighted ? withOnlyOneIndexLit(frame.image, *highlighted) : frame.screen);
    painter.drawImage(target, frame.onionSkin);
}

std::optional<int> indexAt(const Stage& stage, QPointF widget)
{
    const QImage& image = stage.frame().image;
    const Vec2 at = stage.frame().view.toPicture(stage.viewport().toCanvas(widget));
    if (at.x < 0.0 || at.y < 0.0 || at.x >= image.width() || at.y >= image.height())
        return std::nullopt;
    return image.pixelIndex(static_cast<int>(at.x), static_cast<int>(at.y));
}

} // namespace metablobs
