#include "ui/panels/falloff/falloff_previews.h"

#include "core/geometry/falloff/curve.h"
#include "ui/panels/falloff/falloff_model.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QPainter>

namespace metablobs {
namespace {

constexpr int lightmapSide = 64;
constexpr int previewGap = 2;

uchar levelIndex(double level)
{
    return static_cast<uchar>(std::clamp(std::nearbyint(level), 0.0, 255.0));
}

/// The t, in radii, out to which one blob alone is above the threshold; a half when it never is.
double edgeOf(const Curve& curve, double share)
{
    for (int percent = 99; percent > 10; --percent) {
        if (curve(percent / 100.0) >= share)
            return percent / 100.0;
    }
    return 0.5;
}

} // namespace

FalloffPreviews::FalloffPreviews(FalloffModel& model) : m_model(model)
{
    nameControl(this, "previews", tr("Falloff previews"),
                tr("Above: the curve as a 64x64 lightmap.\nBelow: two blobs meeting, with their edge at the "
                   "threshold."));
    connect(&model, &FalloffModel::changed, this, qOverload<>(&QWidget::update));
}

int FalloffPreviews::widthFor(int height)
{
    // Whole multiples keep the lightmap's pixels even.
    const int fitting = height * 5 / 8;
    return fitting < lightmapSide ? std::max(fitting, 32) : fitting / lightmapSide * lightmapSide;
}

QImage FalloffPreviews::lightmap() const
{
    const Curve curve(m_model.falloff());
    QImage image(lightmapSide, lightmapSide, QImage::Format_Indexed8);
    for (int index = 0; index < paletteSize; ++index)
        image.setColor(index, toQColor(m_model.levelColors()[index]).rgb());
    constexpr double radius = lightmapSide / 2.0;
    for (int y = 0; y < lightmapSide; ++y) {
        for (int x = 0; x < lightmapSide; ++x)
            image.scanLine(y)[x] = levelIndex(255.0 * curve(length({x - radius, y - radius}) / radius));
    }
    return image;
}

QImage FalloffPreviews::meeting(QSize size) const
{
    const Curve curve(m_model.falloff());
    // Just too far apart to touch, so that any neck between them is the curve's doing.
    const double apart = 1.15 * edgeOf(curve, m_model.thresholdLevel() / m_model.weight());
    const double radius = std::min(size.width() / (2.0 * apart + 1.6), size.height() / 1.6);
    const auto levelAt = [&](int x, int y) {
        const Vec2 place = Vec2{x + 0.5 - size.width() / 2.0, y + 0.5 - size.height() / 2.0} / radius;
        return m_model.weight()
               * (curve(distance(place, {-apart, 0.0})) + curve(distance(place, {apart, 0.0})));
    };
    QImage image(size, QImage::Format_RGB32);
    const auto inside = [&](double level) { return level >= m_model.thresholdLevel(); };
    std::vector<double> above(size.width());
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const double level = levelAt(x, y);
            const bool edge = x > 0 && y > 0
                              && (inside(level) != inside(above[x]) || inside(level) != inside(above[x - 1]));
            above[x] = level; // so that for the next pixel, the entry before it is the level on its left
            image.setPixelColor(
                x, y, edge ? QColor(Qt::white) : toQColor(m_model.levelColors()[levelIndex(level)]));
        }
    }
    return image;
}

void FalloffPreviews::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawImage(QRect(0, 0, width(), width()), lightmap());
    const QRect below = rect().adjusted(0, width() + previewGap, 0, 0);
    if (!below.isEmpty())
        painter.drawImage(below, meeting(below.size()
                                             .scaled(below.size().boundedTo({192, 192}), Qt::KeepAspectRatio)
                                             .expandedTo({1, 1})));
}

} // namespace metablobs
