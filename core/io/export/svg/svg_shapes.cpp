#include "core/io/export/svg/svg_shapes.h"

#include "core/geometry/polygon.h"
#include "core/io/export/svg/sampled_field.h"
#include "core/io/export/svg/svg_path.h"

#include <algorithm>
#include <numeric>

namespace metablobs {
namespace {

constexpr std::size_t mostKnownShapes = 1024;
constexpr std::size_t mostKnownPoints = 100'000;
constexpr std::size_t mostRememberedBytes = 1 << 20;

/// The share of a point's tolerance by which it may differ from a shape that stands in for its own.
constexpr double likeness = 0.7;

/// An SVG gets enlarged, so a sprite is traced more finely than its own pixels.
int finenessFor(const View& view)
{
    constexpr int leastSamples = 256;
    return std::max(1, leastSamples / std::max(view.width, view.height));
}

/// Of the outline, as if it were a wire.
Vec2 centreOfWire(const Edge& edge)
{
    Vec2 sum;
    double total = 1e-12;
    Vec2 before = edge.back().at;
    for (const EdgePoint& point : edge) {
        sum += (before + point.at) * (distance(before, point.at) / 2.0);
        total += distance(before, point.at);
        before = point.at;
    }
    return sum / total;
}

/// Whether all of `edge` lies along `other` once that is moved by `shift`. The two are walked side by side.
bool liesAlong(const Edge& edge, const Edge& other, Vec2 shift)
{
    constexpr std::size_t lookAhead = 6;
    std::size_t side = 0;
    std::size_t sides = other.size(); // the first point may be anywhere
    for (const EdgePoint& point : edge) {
        const Vec2 at = point.at - shift;
        const std::size_t first = side + other.size() - 1;
        double nearest = likeness * point.tolerance;
        bool found = false;
        for (std::size_t i = first; i < first + sides; ++i) {
            const double apart = distance(
                at, nearestOnSegment(other[i % other.size()].at, other[(i + 1) % other.size()].at, at));
            if (apart <= nearest) {
                nearest = apart;
                side = i % other.size();
                found = true;
            }
        }
        if (!found)
            return false;
        sides = lookAhead;
    }
    return true;
}

/// Marks the edges that may be inside another or hold one, and so can only be filled together.
std::vector<bool> findNested(std::span<const Edge> edges)
{
    std::vector<QRectF> bounds(edges.size());
    std::ranges::transform(edges, bounds.begin(), [](const Edge& edge) { return boundsOf(edge); });
    std::vector<std::size_t> byLeft(edges.size());
    std::iota(byLeft.begin(), byLeft.end(), 0);
    std::ranges::sort(byLeft, {}, [&](std::size_t i) { return bounds[i].left(); });

    const auto holds = [&](std::size_t outer, std::size_t inner) {
        return bounds[outer].adjusted(-1, -1, 1, 1).contains(bounds[inner]);
    };
    std::vector<bool> nested(edges.size());
    for (auto one = byLeft.begin(); one != byLeft.end(); ++one) {
        for (auto other = one + 1; other != byLeft.end() && bounds[*other].left() <= bounds[*one].right();
             ++other) {
            if (holds(*one, *other) || holds(*other, *one))
                nested[*one] = nested[*other] = true;
        }
    }
    return nested;
}

} // namespace

SvgShapes::SvgShapes(const View& view, bool animated) : m_fineness(finenessFor(view)), m_animated(animated) {}

std::string SvgShapes::elements(std::vector<Edge> edges)
{
    if (!m_animated)
        return pathElement(pathData(edges, m_fineness));
    const std::vector<bool> nested = findNested(edges);
    std::string text;
    std::vector<Edge> together;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (nested[i])
            together.push_back(std::move(edges[i]));
        else
            text += loneElement(std::move(edges[i]));
    }
    return text + pathElement(pathData(together, m_fineness));
}

std::string SvgShapes::clipTo(std::span<const Edge> edges)
{
    const std::string data = pathData(edges, m_fineness);
    const auto known = m_clipIds.find(data);
    const bool isNew = known == m_clipIds.end();
    const std::string id = isNew ? remember(m_clipIds, data) : known->second;
    if (isNew)
        m_clipPaths += R"(<clipPath id=")" + id + R"("><path d=")" + data + "\"/></clipPath>\n";
    return " clip-path=\"url(#" + id + ")\"";
}

std::string SvgShapes::loneElement(Edge edge)
{
    const Vec2 centre = centreOfWire(edge);
    const QSizeF size = boundsOf(edge).size();
    // An edge along the border must stay exactly there.
    const bool pinned = std::ranges::count(edge, EdgePoint::Kind::Corner, &EdgePoint::kind) > 0;
    if (pinned)
        return pathElement(pathData({&edge, 1}, m_fineness));
    const auto offset = [this](const std::string& name, double samples) {
        const std::string number = pathNumber(samples, m_fineness);
        return number == "0" ? "" : ' ' + name + "=\"" + number + '"';
    };
    for (const Known& known : m_known) {
        const Vec2 shift = centre - known.centre;
        if (std::abs(size.width() - known.size.width()) > 1.0
            || std::abs(size.height() - known.size.height()) > 1.0 || !liesAlong(edge, known.edge, shift)
            || !liesAlong(known.edge, edge, -shift))
            continue;
        return R"(<use href="#)" + known.id + '"' + offset("x", shift.x) + offset("y", shift.y) + "/>";
    }

    const std::string data = pathData({&edge, 1}, m_fineness);
    if (data.empty())
        return {};
    const std::string id = newId();
    m_knownPoints += edge.size();
    m_known.push_front({id, std::move(edge), centre, size});
    while (m_known.size() > mostKnownShapes || m_knownPoints > mostKnownPoints) {
        m_knownPoints -= m_known.back().edge.size();
        m_known.pop_back();
    }
    return R"(<path id=")" + id + R"(" d=")" + data + "\"/>";
}

std::string SvgShapes::pathElement(const std::string& data)
{
    if (data.empty())
        return {};
    if (!m_animated)
        return R"(<path d=")" + data + "\"/>";
    if (const auto known = m_pathIds.find(data); known != m_pathIds.end())
        return R"(<use href="#)" + known->second + "\"/>";
    return R"(<path id=")" + remember(m_pathIds, data) + R"(" d=")" + data + "\"/>";
}

/// Capitals keep these apart from the ids that are words.
std::string SvgShapes::newId()
{
    constexpr int letters = 26;
    std::string id;
    for (int rest = ++m_idCount; rest > 0; rest = (rest - 1) / letters)
        id += static_cast<char>('A' + (rest - 1) % letters);
    return id;
}

std::string SvgShapes::remember(IdsByData& ids, const std::string& data)
{
    if (m_rememberedBytes > mostRememberedBytes) {
        m_pathIds.clear();
        m_clipIds.clear();
        m_rememberedBytes = 0;
    }
    m_rememberedBytes += data.size();
    return ids[data] = newId();
}

} // namespace metablobs
