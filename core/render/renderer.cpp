#include "core/render/renderer.h"

#include "core/base/error.h"
#include "core/field/field.h"
#include "core/scene/keys/keyed_scene.h"
#include "core/shade/shader.h"

#include <optional>
#include <utility>

namespace metablobs {
namespace {

/// An image that someone else still holds is replaced: writing to it would first copy its pixels.
void makeFramebuffer(QImage& image, const View& view, QImage::Format format)
{
    const QSize size(view.width, view.height);
    if (image.size() == size && image.format() == format && image.isDetached())
        return;
    image = QImage(size, format);
    if (image.isNull())
        throw Error("there is not enough memory for the picture");
    setFixedResolution(image);
}

/// A scene's colours at one frame. They are worked out again only when they may have changed.
class ScreenColors {
public:
    void update(const Scene& scene, const Clock& clock)
    {
        const bool edited = m_palette != scene.palette;
        if (edited) {
            m_palette = scene.palette;
            m_rest = restColors(scene.palette);
        }
        const bool clearMoved = std::exchange(m_clearIndex, scene.look.clearIndex) != scene.look.clearIndex;
        if (edited || clearMoved || isAnimated(scene.palette))
            convert(animateColors(scene.palette, m_rest, clock, scene.fps));
    }

    const ColorTable& colors() const { return m_colors; }

    void applyTo(QImage& image) const
    {
        QList<QRgb> table = image.colorTable();
        if (table.size() == paletteSize
            && std::equal(m_entries.cbegin(), m_entries.cend(), table.constData()))
            return;
        // Taken out of the image, the list is not shared, and can be changed without allocating.
        image.setColorTable({});
        table.resize(paletteSize);
        std::ranges::copy(m_entries, table.begin());
        image.setColorTable(table);
    }

private:
    void convert(const ColorTable& colors)
    {
        m_colors = colors;
        std::ranges::transform(colors, m_entries.begin(),
                               [](Rgb color) { return qRgb(color.r, color.g, color.b); });
        if (m_clearIndex >= 0)
            m_entries[m_clearIndex] &= RGB_MASK;
    }

    std::optional<Palette> m_palette; ///< the one that m_rest was made from
    int m_clearIndex = -1;
    ColorTable m_rest;
    ColorTable m_colors;
    std::array<QRgb, paletteSize> m_entries{};
};

} // namespace

struct Renderer::State {
    Field field;
    Shader shader;
    ScreenColors colors;
    Scene keyed;
};

Renderer::Renderer() : m_state(std::make_unique<State>()) {}
Renderer::~Renderer() = default;

void Renderer::render(const Scene& saved, const Pose& pose, const View& view, QImage& image, ColorMode mode)
{
    checkView(view);
    const Scene& scene = withValues(saved, pose.look, m_state->keyed);
    ScreenColors& colors = m_state->colors;
    colors.update(scene, pose.clock);
    if (mode == ColorMode::Smooth) {
        makeFramebuffer(image, view, QImage::Format_ARGB32);
        m_state->shader.shade(scene, pose, view, m_state->field, colors.colors(),
                              {reinterpret_cast<Argb*>(image.bits()), view.width, view.height,
                               image.bytesPerLine() / qsizetype{sizeof(Argb)}});
        return;
    }
    makeFramebuffer(image, view, QImage::Format_Indexed8);
    m_state->shader.shade(scene, pose, view, m_state->field,
                          {image.bits(), view.width, view.height, image.bytesPerLine()});
    colors.applyTo(image);
}

QImage render(const Scene& scene, const Pose& pose, ColorMode mode)
{
    QImage image;
    Renderer().render(scene, pose, ownView(scene.canvas), image, mode);
    return image;
}

ColorTable colorsOf(const Scene& scene, const Pose& pose)
{
    Scene spare;
    return colorsAt(withValues(scene, pose.look, spare).palette, pose.clock, scene.fps);
}

bool hasChangingColors(const Scene& scene)
{
    return isAnimated(scene.palette) || std::ranges::any_of(scene.tracks, [](const Track& track) {
               return track.setting.path.starts_with("palette.");
           });
}

void setFixedResolution(QImage& image)
{
    constexpr int dotsPerMeter = 3780;
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
}

} // namespace metablobs
