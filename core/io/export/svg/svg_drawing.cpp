#include "core/io/export/svg/svg_drawing.h"

#include "core/base/number_text.h"
#include "core/field/field.h"
#include "core/field/particle_points.h"
#include "core/io/export/svg/tint_regions.h"

#include <QRectF>

#include <map>

namespace metablobs {
namespace {

/// The edges that may show inside `region`.
std::vector<Edge> edgesNear(std::vector<Edge> edges, const TintRegion& region)
{
    std::vector<QRectF> parts(region.edges.size());
    std::ranges::transform(region.edges, parts.begin(), [](const Edge& edge) { return boundsOf(edge); });
    std::erase_if(edges, [&](const Edge& edge) {
        return std::ranges::none_of(
            parts, [bounds = boundsOf(edge)](const QRectF& part) { return part.intersects(bounds); });
    });
    return edges;
}

class SvgDrawing {
public:
    SvgDrawing(const Scene& scene, std::span<const Layers> layers, const Pose& pose, const View& view,
               SvgShapes& shapes)
        : m_scene(scene), m_tinted(layers), m_pose(pose),
          m_shapes(shapes), m_view{view.width * shapes.fineness(), view.height * shapes.fineness(),
                                   view.scale * shapes.fineness(), view.origin},
          m_field{m_view, sampleField(scene, pose, m_view)},
          m_colors(colorsAt(scene.palette, pose.clock, scene.fps)), m_tints(tintsInUse(pose)),
          m_layers(layersFor(m_tints.first))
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
        drawLayers(0, body);
        if (!look.outline.inside)
            drawOutline(); // the layers above cover the inner half of its stroke
        drawLayers(body, stack.size());
        drawContourLines();
        if (look.outline.inside)
            drawOutline();
        return std::move(m_text);
    }

private:
    /// Traced beyond the picture, so that the stretches which close a line along the border are not seen.
    std::vector<std::vector<Edge>> traceLines(std::span<const double> levels, double width) const
    {
        const int margin = static_cast<int>(std::ceil(std::min(width, 256.0))) + 1;
        const Vec2 shift{1.0 * margin, 1.0 * margin};
        const View wider{m_view.width + 2 * margin, m_view.height + 2 * margin, m_view.scale,
                         m_view.toScene(-shift)};
        const SampledField field{wider, sampleField(m_scene, m_pose, wider)};
        std::vector<std::vector<Edge>> lines;
        for (const double level : levels) {
            for (Edge& line : lines.emplace_back(field.edgesAt(level))) {
                for (EdgePoint& point : line)
                    point.at -= shift;
            }
        }
        return lines;
    }

    /// Paint cannot be taken away, so a clear layer, from `layer` up, is cut out of those below it.
    std::vector<Edge> withClearCutOut(std::vector<Edge> edges, std::size_t layer) const
    {
        const auto above = std::span(m_layers.stack).subspan(layer);
        const auto clear = std::ranges::find(above, m_scene.look.clearIndex, &Layers::Layer::index);
        if (clear != above.end())
            std::ranges::move(m_field.edgesAt(clear->level), std::back_inserter(edges));
        return edges;
    }

    const std::vector<Edge>& edgesOf(std::size_t layer)
    {
        const auto [known, isNew] = m_edges.try_emplace(layer);
        const Layers::Layer& own = m_layers.stack[layer];
        if (isNew && own.index != m_scene.look.clearIndex)
            known->second = withClearCutOut(m_field.edgesAt(own.level), layer);
        return known->second;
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

    /// Names help whoever edits a still. An animation would repeat them in every frame.
    std::string named(const std::string& id, const std::string& attributes = {}) const
    {
        return m_shapes.isAnimated() ? "" : R"( id=")" + id + '"' + attributes;
    }

    static std::string group(const std::string& attributes, const std::string& content)
    {
        return content.empty() ? "" : "<g" + attributes + '>' + content + "</g>\n";
    }

    std::string filled(const std::string& name, int index, std::vector<Edge> edges)
    {
        if (index == m_scene.look.clearIndex)
            return {};
        return group(name + R"( fill=")" + toHex(m_colors[index]) + '"', m_shapes.elements(std::move(edges)));
    }

    std::string layerName(std::size_t layer, const std::string& suffix = {}) const
    {
        return named("layer-" + std::to_string(layer) + suffix,
                     R"( data-level=")" + toText(m_layers.stack[layer].level, 3) + '"');
    }

    void drawBackground()
    {
        const Look& look = m_scene.look;
        const bool isReplaced = showsBackdrop(look) && m_layers.background == groundEntry(look);
        if (m_layers.background == look.clearIndex || isReplaced)
            return;
        const Vec2 size{1.0 * m_view.width, 1.0 * m_view.height};
        Edge frame;
        for (const Vec2 corner : {Vec2{}, Vec2{size.x, 0.0}, size, Vec2{0.0, size.y}})
            frame.push_back({corner, SampledField::tolerance, EdgePoint::Kind::Corner});
        m_text += filled(named("background"), m_layers.background, withClearCutOut({frame}, 0));
    }

    /// Those from `first` to just before `end`.
    void drawLayers(std::size_t first, std::size_t end)
    {
        while (first < end) {
            std::size_t alike = first;
            while (alike < end && variesWithTint(m_layers.stack[alike].level))
                ++alike;
            if (alike > first)
                drawByTint(first, alike);
            if (alike < end)
                m_text += filled(layerName(alike), m_layers.stack[alike].index, edgesOf(alike));
            first = alike + 1;
        }
    }

    /// Each tint has a group, which is clipped to its region.
    void drawByTint(std::size_t first, std::size_t end)
    {
        if (edgesOf(first).empty() && m_layers.stack[first].index != m_scene.look.clearIndex)
            return;
        if (m_regions.empty())
            m_regions = traceTintRegions(m_scene, m_pose, m_view);
        const Clearance clearance(m_field, m_layers.stack[first].level);
        for (TintRegion region : m_regions) {
            const std::string suffix = "-tint-" + std::to_string(region.tint);
            std::string layers;
            int below = -1;
            for (std::size_t layer = first; layer < end; ++layer) {
                const int index = indexAt(m_layers.stack[layer].level, region.tint);
                if (index != below)
                    layers += filled(layerName(layer, suffix), index, edgesNear(edgesOf(layer), region));
                below = edgesOf(layer).empty() ? -1 : index;
            }
            if (layers.empty())
                continue;
            for (Edge& edge : region.edges)
                clearance.loosen(edge);
            m_text += group(m_shapes.clipTo(region.edges), layers);
        }
    }

    void drawOutline()
    {
        const Outline& outline = m_scene.look.outline;
        if (outline.width <= 0 || outline.index == m_scene.look.clearIndex)
            return;
        const double width = 2.0 * outline.width * m_view.scale;
        std::vector<Edge> lines = traceLines({&m_scene.look.threshold, 1}, width).front();
        const std::string clip = outline.inside && !lines.empty() ? m_shapes.clipTo(lines) : "";
        m_text += group(named("outline") + clip + stroke(outline.index, width),
                        m_shapes.elements(std::move(lines)));
    }

    void drawContourLines()
    {
        constexpr double lowest = -255.0;
        constexpr double highest = 510.0;
        const ContourLines& contours = m_scene.look.contours;
        const std::vector<double> levels = contourLevels(m_scene.look, lowest, highest);
        if (levels.empty() || contours.index == m_scene.look.clearIndex)
            return;
        const double width = contours.width * m_view.scale;
        std::string elements;
        for (std::vector<Edge>& lines : traceLines(levels, width))
            elements += m_shapes.elements(std::move(lines));
        m_text += group(named("contours") + stroke(contours.index, width), elements);
    }

    std::string stroke(int index, double width) const
    {
        return R"( fill="none" stroke=")" + toHex(m_colors[index]) + R"(" stroke-width=")"
               + toText(width / m_shapes.fineness(), 3) + '"';
    }

    const Scene& m_scene;
    std::span<const Layers> m_tinted;
    const Pose& m_pose;
    SvgShapes& m_shapes;
    View m_view; ///< finer than the one asked for, by the shapes' fineness
    SampledField m_field;
    ColorTable m_colors;
    std::pair<int, int> m_tints;
    const Layers& m_layers; ///< the lowest tint's, whose levels all tints are drawn at
    std::map<std::size_t, std::vector<Edge>> m_edges; ///< of the layers that have been traced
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
                      SvgShapes& shapes)
{
    return SvgDrawing(scene, layers, withParticlesAsPoints(scene, pose), view, shapes).draw();
}

} // namespace metablobs
