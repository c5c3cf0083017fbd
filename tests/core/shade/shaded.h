#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"

#include <QImage>

#include <set>

namespace metablobs::test {

/// A scene, a pose of points in it, and the means to look at them.
struct Shaded {
    /// Entry i of the palette is grey i. There is no glow and no dither.
    explicit Shaded(Shading shading, Canvas canvas = {101, 77});

    BlobPose& addPoint(Vec2 position, double radius, double weight = 255.0, double tint = 0.0);

    /// A few seeded points of any tint, some of them negative.
    void scatter(int seed);

    /// Makes the level `level` at the centre of the canvas, rising by `slope` a pixel.
    void addPlane(double level, Vec2 slope);

    QImage picture() const { return picture(ownView(scene.canvas)); }
    QImage picture(const View& view) const;

    QImage smoothPicture() const { return smoothPicture(ownView(scene.canvas)); }
    QImage smoothPicture(const View& view) const;

    /// The same pose in plain field shading.
    QImage levels() const;

    Look& look() { return scene.look; }

    Scene scene;
    Pose pose;
};

std::set<int> indicesIn(const QImage& image);

/// The greatest difference in any of the four channels.
int channelDistance(QRgb a, QRgb b);

/// Eight colours in no useful order, as a downloaded palette has them.
std::vector<Rgb> eightColors();

} // namespace metablobs::test
