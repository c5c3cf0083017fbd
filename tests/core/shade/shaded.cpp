#include "tests/core/shade/shaded.h"

#include "core/base/random.h"
#include "core/render/renderer.h"

namespace metablobs::test {

Shaded::Shaded(Shading shading, Canvas canvas)
{
    scene.canvas = canvas;
    scene.look.shading = shading;
    scene.look.glow = 0.0;
    scene.look.dither = Dither::Off;
    for (int index = 0; index < paletteSize; ++index) {
        const auto grey = static_cast<std::uint8_t>(index);
        scene.palette.own.colors.push_back({grey, grey, grey});
    }
}

BlobPose& Shaded::addPoint(Vec2 position, double radius, double weight, double tint)
{
    const auto id = static_cast<BlobId>(pose.blobs.size());
    pose.blobs.push_back({.id = id,
                          .origin = id,
                          .kind = BlobKind::Point,
                          .position = position,
                          .radius = radius,
                          .emission = {.weight = weight, .tint = tint}});
    return pose.blobs.back();
}

void Shaded::scatter(int seed)
{
    Random random(seed);
    const double side = scene.canvas.height;
    for (int i = 0; i < 9; ++i) {
        const Vec2 position{random.between(0.0, scene.canvas.width), random.between(0.0, side)};
        addPoint(position, side * random.between(0.1, 0.4), i % 4 == 3 ? -150.0 : 255.0, i % 5);
    }
}

// The flank of a cone whose tip is so far away that it is flat across the canvas.
void Shaded::addPlane(double level, Vec2 slope)
{
    constexpr double away = 3000.0;
    const Vec2 centre{scene.canvas.width / 2.0, scene.canvas.height / 2.0};
    const double peak = level + length(slope) * away;
    addPoint(centre + normalized(slope) * away, peak / length(slope), peak).emission.falloff = "linear";
}

QImage Shaded::picture(const View& view) const
{
    QImage image;
    Renderer().render(scene, pose, view, image);
    return image;
}

QImage Shaded::smoothPicture(const View& view) const
{
    QImage image;
    Renderer().render(scene, pose, view, image, ColorMode::Smooth);
    return image;
}

QImage Shaded::levels() const
{
    Shaded plain = *this;
    plain.look() = {};
    return plain.picture();
}

std::set<int> indicesIn(const QImage& image)
{
    std::set<int> indices;
    for (int y = 0; y < image.height(); ++y)
        indices.insert(image.constScanLine(y), image.constScanLine(y) + image.width());
    return indices;
}

int channelDistance(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))});
}

std::vector<Rgb> eightColors()
{
    return {{90, 60, 110}, {250, 245, 230}, {60, 170, 80},  {20, 16, 30},
            {230, 70, 70}, {30, 100, 70},   {250, 200, 90}, {160, 220, 110}};
}

} // namespace metablobs::test
