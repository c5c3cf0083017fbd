#include "core/render/renderer.h"

#include "core/base/error.h"
#include "core/field/field.h"
#include "core/shade/shader.h"

#include <optional>

namespace metablobs {
namespace {

/// An image that someone else still holds is replaced: writing to it would first copy its pixels.
void makeFramebuffer(QImage& image, const View& view)
{
    const QSize size(view.width, view.height);
    if (image.size() == size && image.format() == QImage::Format_Indexed8 && image.isDetached())
        return;
    image = QImage(size, QImage::Format_Indexed8);
    if (image.isNull())
        throw Error("there is not enough memory for the picture");
    setFixedResolution(image);
}

using ScreenColors = std::array<QRgb, paletteSize>;

ScreenColors toScreenColors(const ColorTable& colors, int clearIndex)
{
    ScreenColors entries;
    std::ranges::transform(colors, entries.begin(),
                           [](Rgb color) { return qRgb(color.r, color.g, color.b); });
    if (clearIndex >= 0)
        entries[clearIndex] &= RGB_MASK;
    return entries;
}

void setColors(QImage& image, const ScreenColors& entries)
{
    // Taken out of the image, the list is not shared, and can be changed without allocating.
    QList<QRgb> table = image.colorTable();
    if (std::ranges::equal(std::as_const(table), entries))
        return;
    image.setColorTable({});
    table.resize(paletteSize);
    std::ranges::copy(entries, table.begin());
    image.setColorTable(table);
}

} // namespace

struct Renderer::State {
    Field field;
    Shader shader;
    std::optional<Palette> palette; ///< the one that `rest` was made from
    ColorTable rest;

    ColorTable colorsOf(const Scene& scene, const Clock& clock)
    {
        if (palette != scene.palette) {
            palette = scene.palette;
            rest = restColors(scene.palette);
        }
        return isAnimated(scene.palette) ? animateColors(scene.palette, rest, clock, scene.fps) : rest;
    }
};

Renderer::Renderer() : m_state(std::make_unique<State>()) {}
Renderer::~Renderer() = default;

void Renderer::render(const Scene& scene, const Pose& pose, const View& view, QImage& image)
{
    checkView(view);
    makeFramebuffer(image, view);
    m_state->shader.shade(scene, pose, view, m_state->field,
                          {image.bits(), view.width, view.height, image.bytesPerLine()});
    setColors(image, toScreenColors(m_state->colorsOf(scene, pose.clock), scene.look.clearIndex));
}

QImage render(const Scene& scene, const Pose& pose)
{
    QImage image;
    Renderer().render(scene, pose, ownView(scene.canvas), image);
    return image;
}

void setFixedResolution(QImage& image)
{
    constexpr int dotsPerMeter = 3780;
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
}

} // namespace metablobs
