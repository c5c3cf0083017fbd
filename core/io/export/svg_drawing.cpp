#include "core/io/export/svg_drawing.h"

#include "core/base/number_text.h"
#include "core/base/polygon.h"
#include "core/field/contour.h"
#include "core/io/export/svg_path.h"
#include "core/shade/layers.h"

#include <map>

namespace metablobs {
namespace {

std::string pathData(std::span<const Contour> contours)
{
    std::string data;
    for (const Contour& contour : contours)
        data += smoothPath(contour);
    return data;
}

/// A point just inside a contour. Its corners will not do: along the picture's border they lie on others.
Vec2 innerPoint(const Contour& contour)
{
    constexpr double depth = 1e-3;
    const Vec2 next = contour[1 % contour.size()];
    const Vec2 inward =
        normalized(perpendicular(next - contour.front())) * std::copysign(depth, signedArea(contour));
    return lerp(contour.front(), next, 0.5) + inward;
}

/// Each outer edge, followed by the contours that are cut out of it.
std::vector<std::vector<Contour>> islandsOf(const std::vector<Contour>& edges,
                                            const std::vector<Contour>& cuts)
{
    std::vector<std::vector<Contour>> islands;
    std::vector<Contour> holes = cuts;
    for (const Contour& edge : edges) {
        if (signedArea(edge) > 0.0)
            islands.push_back({edge});
        else if (!edge.empty())
            holes.push_back(edge);
    }
    // An island may lie in another's hole, so the smallest that encloses a hole is its owner.
    std::ranges::stable_sort(islands, {}, [](const auto& island) { return signedArea(island.front()); });
    for (const Contour& hole : holes) {
        const Vec2 inside = innerPoint(hole);
        const double area = std::abs(signedArea(hole));
        const auto owner = std::ranges::find_if(islands, [&](const auto& island) {
            return encloses(island.front(), inside) && signedArea(island.front()) >= area;
        });
        if (owner != islands.end())
            owner->push_back(hole);
    }
    return islands;
}

class SvgDrawing {
public:
    SvgDrawing(const Scene& scene, const Pose& pose, const View& view, std::string idSuffix)
        : m_scene(scene), m_pose(pose), m_view(view), m_idSuffix(std::move(idSuffix)),
          m_colors(colorsAt(scene.palette, pose.clock, scene.fps)), m_layers(layersOf(scene))
    {
    }

    std::string draw()
    {
        const Look& look = m_scene.look;
        const auto& stack = m_layers.stack;
        const auto body = static_cast<std::size_t>(
            std::ranges::lower_bound(stack, look.threshold, {}, &Layers::Layer::level) - stack.begin());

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

    /// A path has one colour, so where blobs of two tints have fused, the nearer to its middle decides.
    int indexOf(const Contour& edge, std::size_t layer)
    {
        Vec2 middle;
        for (const Vec2 point : edge)
            middle += m_view.toScene(point) / static_cast<double>(edge.size());
        const auto nearest = std::ranges::min_element(m_pose.blobs, {}, [&](const BlobPose& blob) {
            return std::pair(blob.emission.weight <= 0.0, distance(blob.position, middle) - blob.radius);
        });
        const double tint = nearest == m_pose.blobs.end() ? 0.0 : nearest->emission.tint;
        if (!m_tinted.contains(tint))
            m_tinted[tint] = layersOf(m_scene, tint);
        return m_tinted[tint].stack.at(layer).index;
    }

    std::string filledPath(const std::string& data, int index) const
    {
        if (data.empty() || index == m_scene.look.clearIndex)
            return {};
        return R"(<path fill=")" + toHex(m_colors[index]) + R"(" d=")" + data + "\"/>\n";
    }

    void drawBackground()
    {
        const std::string frame = "M0 0H" + toText(m_view.width) + 'V' + toText(m_view.height) + "H0Z";
        if (m_layers.background != m_scene.look.clearIndex)
            addGroup("background", "", filledPath(frame + pathData(clearFrom(0)), m_layers.background));
    }

    void drawLayer(std::size_t layer)
    {
        const Layers::Layer& own = m_layers.stack[layer];
        if (own.index == m_scene.look.clearIndex)
            return;
        std::string paths;
        for (const std::vector<Contour>& island : islandsOf(trace(own.level), clearFrom(layer)))
            paths += filledPath(pathData(island), indexOf(island.front(), layer));
        addGroup("layer-" + std::to_string(layer), R"( data-level=")" + toText(own.level, 3) + '"', paths);
    }

    void drawOutline()
    {
        const Outline& outline = m_scene.look.outline;
        const double width = 2.0 * outline.width * m_view.scale;
        const std::string data = outline.width > 0 ? linePath(m_scene.look.threshold, width) : "";
        std::string clip;
        if (outline.inside && !data.empty()) {
            m_text += R"(<clipPath id="inside)" + m_idSuffix + R"("><path d=")" + data + "\"/></clipPath>\n";
            clip = " clip-path=\"url(#inside" + m_idSuffix + ")\"";
        }
        addStroke("outline", clip, data, outline.index, width);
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
                         + R"(" stroke-width=")" + toText(width, 3) + R"(" d=")" + data + "\"/>\n");
    }

    void addGroup(const std::string& id, const std::string& attributes, const std::string& content)
    {
        if (!content.empty())
            m_text += R"(<g id=")" + id + m_idSuffix + '"' + attributes + ">\n" + content + "</g>\n";
    }

    const Scene& m_scene;
    const Pose& m_pose;
    View m_view;
    std::string m_idSuffix;
    ColorTable m_colors;
    Layers m_layers;
    std::map<double, Layers> m_tinted;
    std::string m_text;
};

} // namespace

std::string drawAsSvg(const Scene& scene, const Pose& pose, const View& view, const std::string& idSuffix)
{
    return SvgDrawing(scene, pose, view, idSuffix).draw();
}

} // namespace metablobs
