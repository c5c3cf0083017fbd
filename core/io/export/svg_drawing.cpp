#include "core/io/export/svg_drawing.h"

#include "core/base/number_text.h"
#include "core/field/particle_points.h"
#include "core/io/export/svg_path.h"
#include "core/io/export/tint_regions.h"

#include <QRectF>

namespace metablobs {
namespace {

/// An SVG gets enlarged, so a sprite is traced more finely than its own pixels.
int finenessFor(const View& view)
{
    constexpr int leastSamples = 256;
    return std::max(1, leastSamples / std::max(view.width, view.height));
}

QRectF boundsOf(const Contour& contour)
{
    const auto [left, right] = std::ranges::minmax(contour, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(contour, {}, &Vec2::y);
    return {QPointF(left.x, top.y), QPointF(right.x, bottom.y)};
}

/// The contours that may show inside `region`.
std::vector<Contour> contoursNear(std::vector<Contour> contours, const TintRegion& region)
{
    QRectF bounds;
    for (const Contour& edge : region.edges)
        bounds |= boundsOf(edge);
    std::erase_if(contours, [&](const Contour& contour) { return !bounds.intersects(boundsOf(contour)); });
    return contours;
}

class SvgDrawing {
public:
    SvgDrawing(const Scene& scene, std::span<const Layers> layers, const Pose& pose, const View& view,
               std::string idSuffix)
        : m_scene(scene), m_tinted(layers), m_pose(pose),
          m_fineness(finenessFor(view)), m_view{view.width * m_fineness, view.height * m_fineness,
                                                view.scale * m_fineness, view.origin},
          m_idSuffix(std::move(idSuffix)), m_colors(colorsAt(scene.palette, pose.clock, scene.fps)),
          m_tints(tintsInUse(pose)), m_layers(layersFor(m_tints.first))
    {
    }

    std::string draw()
    {
        const Look& look = m_scene.look;
        const auto& stack = m_layers.stack;
        const double edge = look.threshold - 0.5; // where levels are rounded, the body starts this low
        const auto body = static_cast<std::size_t>(
            std::ranges::lower_bound(stack, edge, {}, &Layers::Layer::level) - stack.begin());

        drawBackground();
        for (std::size_t layer = 0; layer < body; ++layer)
            drawLayer(layer);
        if (!look.outline.inside)
            drawOutline(); // the layers above cover the inner half of its stroke
        for (std::size_t layer = body; layer < stack.size(); ++layer)
            drawLayer(layer);
        drawContourLines();
        if (look.outline.inside)
            drawOutline();
        return std::move(m_text);
    }

private:
    std::string pathData(std::span<const Contour> contours) const
    {
        std::string data;
        for (const Contour& contour : contours)
            data += smoothPath(contour, m_fineness);
        return data;
    }

    std::vector<Contour> trace(double level) const { return traceEdge(m_scene, m_pose, m_view, level); }

    /// Traced beyond the picture, so that the stretches which close a line along the border are not seen.
    std::string linePath(double level, double width) const
    {
        const int margin = static_cast<int>(std::ceil(std::min(width, 256.0))) + 1;
        const Vec2 shift{1.0 * margin, 1.0 * margin};
        const View wider{m_view.width + 2 * margin, m_view.height + 2 * margin, m_view.scale,
                         m_view.toScene(-shift)};
        std::vector<Contour> lines = traceEdge(m_scene, m_pose, wider, level);
        for (Contour& line : lines) {
            for (Vec2& point : line)
                point -= shift;
        }
        return pathData(lines);
    }

    /// Paint cannot be taken away, so a clear layer is cut out of those below it.
    std::vector<Contour> clearFrom(std::size_t layer) const
    {
        const auto above = std::span(m_layers.stack).subspan(layer);
        const auto clear = std::ranges::find(above, m_scene.look.clearIndex, &Layers::Layer::index);
        return clear == above.end() ? std::vector<Contour>() : trace(clear->level);
    }

    const Layers& layersFor(int tint) const
    {
        return m_tinted[std::min<std::size_t>(tint, m_tinted.size() - 1)];
    }

    /// Tints may cut a gradient at different levels, so each is asked what it shows at this one.
    int indexAt(double level, int tint) const
    {
        const Layers& layers = layersFor(tint);
        const auto above = std::ranges::upper_bound(layers.stack, level, {}, &Layers::Layer::level);
        return above == layers.stack.begin() ? layers.background : std::prev(above)->index;
    }

    bool variesWithTint(double level) const
    {
        for (int tint = m_tints.first + 1; tint <= m_tints.second; ++tint) {
            if (indexAt(level, tint) != indexAt(level, m_tints.first))
                return true;
        }
        return false;
    }

    /// Writes the regions' clip paths when they are first needed.
    const std::vector<TintRegion>& tintRegions()
    {
        if (m_regions.empty()) {
            m_regions = traceTintRegions(m_scene, m_pose, m_view);
            for (const TintRegion& region : m_regions)
                addClipPath("tint-" + std::to_string(region.tint), pathData(region.edges));
        }
        return m_regions;
    }

    void addClipPath(const std::string& id, const std::string& data)
    {
        m_text += R"(<clipPath id=")" + id + m_idSuffix + R"("><path d=")" + data + "\"/></clipPath>\n";
    }

    std::string clippedTo(const std::string& id) const
    {
        return " clip-path=\"url(#" + id + m_idSuffix + ")\"";
    }

    std::string filledPath(const std::string& data, int index, const std::string& attributes = {}) const
    {
        if (data.empty() || index == m_scene.look.clearIndex)
            return {};
        return R"(<path fill=")" + toHex(m_colors[index]) + '"' + attributes + R"( d=")" + data + "\"/>\n";
    }

    void drawBackground()
    {
        const std::string frame = "M0 0H" + toText(1.0 * m_view.width / m_fineness) + 'V'
                                  + toText(1.0 * m_view.height / m_fineness) + "H0Z";
        const Look& look = m_scene.look;
        const bool isReplaced = showsBackdrop(look) && m_layers.background == groundEntry(look);
        if (m_layers.background != look.clearIndex && !isReplaced)
            addGroup("background", "", filledPath(frame + pathData(clearFrom(0)), m_layers.background));
    }

    void drawLayer(std::size_t layer)
    {
        const Layers::Layer& own = m_layers.stack[layer];
        if (own.index == m_scene.look.clearIndex)
            return;
        std::vector<Contour> edges = trace(own.level);
        std::ranges::move(clearFrom(layer), std::back_inserter(edges));

        std::string paths;
        if (variesWithTint(own.level)) {
            for (const TintRegion& region : tintRegions())
                paths += filledPath(pathData(contoursNear(edges, region)), indexAt(own.level, region.tint),
                                    clippedTo("tint-" + std::to_string(region.tint)));
        } else {
            paths = filledPath(pathData(edges), own.index);
        }
        addGroup("layer-" + std::to_string(layer), R"( data-level=")" + toText(own.level, 3) + '"', paths);
    }

    void drawOutline()
    {
        const Outline& outline = m_scene.look.outline;
        const double width = 2.0 * outline.width * m_view.scale;
        const std::string data = outline.width > 0 ? linePath(m_scene.look.threshold, width) : "";
        if (outline.inside && !data.empty())
            addClipPath("inside", data);
        addStroke("outline", outline.inside ? clippedTo("inside") : "", data, outline.index, width);
    }

    void drawContourLines()
    {
        constexpr double lowest = -255.0;
        constexpr double highest = 510.0;
        const ContourLines& lines = m_scene.look.contours;
        std::string data;
        for (const double level : contourLevels(m_scene.look, lowest, highest))
            data += linePath(level, lines.width * m_view.scale);
        addStroke("contours", "", data, lines.index, lines.width * m_view.scale);
    }

    void addStroke(const std::string& id, const std::string& attributes, const std::string& data, int index,
                   double width)
    {
        if (!data.empty() && index != m_scene.look.clearIndex)
            addGroup(id, attributes,
                     R"(<path fill="none" stroke-linejoin="round" stroke=")" + toHex(m_colors[index])
                         + R"(" stroke-width=")" + toText(width / m_fineness, 3) + R"(" d=")" + data
                         + "\"/>\n");
    }

    void addGroup(const std::string& id, const std::string& attributes, const std::string& content)
    {
        if (!content.empty())
            m_text += R"(<g id=")" + id + m_idSuffix + '"' + attributes + ">\n" + content + "</g>\n";
    }

    const Scene& m_scene;
    std::span<const Layers> m_tinted;
    const Pose& m_pose;
    int m_fineness;
    View m_view; ///< that many times finer than the one asked for
    std::string m_idSuffix;
    ColorTable m_colors;
    std::pair<int, int> m_tints;
    const Layers& m_layers; ///< the lowest tint's, whose levels all tints are drawn at
    std::vector<TintRegion> m_regions;
    std::string m_text;
};

} // namespace

std::vector<Layers> layersByTint(const Scene& scene)
{
    double highest = 0.0;
    for (const Blob& blob : scene.blobs)
        highest = std::max(highest, blob.emission.tint);
    for (const Emitter& emitter : scene.emitters)
        highest = std::max(highest, emitter.look.highestTint());
    for (const Liquid& liquid : scene.liquids)
        highest = std::max(highest, liquid.look.tint);
    for (const Obstacle& obstacle : scene.world.obstacles)
        highest = std::max(highest, obstacle.tint);
    std::vector<Layers> layers;
    for (int tint = 0; tint <= std::lround(highest); ++tint)
        layers.push_back(layersOf(scene, tint));
    return layers;
}

std::string drawAsSvg(const Scene& scene, std::span<const Layers> layers, const Pose& pose, const View& view,
                      const std::string& idSuffix)
{
    return SvgDrawing(scene, layers, withParticlesAsPoints(scene, pose), view, idSuffix).draw();
}

} // namespace metablobs
