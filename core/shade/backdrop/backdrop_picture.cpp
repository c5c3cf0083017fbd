#include "core/shade/backdrop/backdrop_picture.h"

#include "core/shade/rows.h"

namespace metablobs {
namespace {

/// A tent filter along one axis of a picture. It interpolates when enlarging, and averages when shrinking.
struct Tent {
    /// `place` and `pitch`, the step from one output pixel to the next, are in the picture's pixels.
    Tent(double place, double pitch, int size)
        : centre(std::clamp(place - 0.5, 0.0, size - 1.0)), reach(std::clamp(pitch, 1.0, widest)),
          first(std::max(0, static_cast<int>(std::ceil(centre - reach)))),
          last(std::min(size - 1, static_cast<int>(centre + reach)))
    {
    }

    double weight(int pixel) const { return reach - std::abs(pixel - centre); }

    /// Bounds the work for a view that is zoomed far out.
    static constexpr double widest = 8.0;

    double centre;
    double reach;
    int first;
    int last;
};

Argb filtered(const ColorGrid& grid, const Tent& across, const Tent& down)
{
    std::array<double, 3> sum{};
    double total = 0.0;
    for (int y = down.first; y <= down.last; ++y) {
        for (int x = across.first; x <= across.last; ++x) {
            const double weight = across.weight(x) * down.weight(y);
            const Rgb color = grid.values[y * grid.width + x];
            sum = {sum[0] + weight * color.r, sum[1] + weight * color.g, sum[2] + weight * color.b};
            total += weight;
        }
    }
    const auto channel = [total](double value) {
        return static_cast<std::uint8_t>(std::lround(value / total));
    };
    return opaque({channel(sum[0]), channel(sum[1]), channel(sum[2])});
}

} // namespace

std::pair<Vec2, Vec2> gradientEnds(const Backdrop& backdrop, const Canvas& canvas)
{
    const Vec2 centre{canvas.width / 2.0, canvas.height / 2.0};
    if (backdrop.type == BackdropType::Radial)
        return {centre, {}};
    const Vec2 toStart = rotated({1.0, 0.0}, -toRadians(backdrop.angle));
    const Vec2 half = toStart * (std::abs(toStart.x) * centre.x + std::abs(toStart.y) * centre.y);
    return {centre + half, centre - half};
}

Plane<const Argb> BackdropPicture::seenThrough(const Backdrop& backdrop, const Canvas& canvas,
                                               const View& view)
{
    if (m_view != view || m_canvas != canvas || m_backdrop != backdrop) {
        m_view = {};
        if (backdrop.picture != m_backdrop.picture)
            m_decoded = decodeColors(backdrop.picture);
        m_backdrop = backdrop;
        m_canvas = canvas;
        m_pixels.resize(static_cast<std::size_t>(view.width) * view.height);
        m_view = view;
        const Plane<Argb> pixels{m_pixels.data(), view.width, view.height, view.width};
        if (backdrop.type == BackdropType::Picture)
            drawPicture(pixels);
        else
            drawGradient(pixels);
    }
    return {m_pixels.data(), view.width, view.height, view.width};
}

void BackdropPicture::drawGradient(Plane<Argb> pixels) const
{
    const std::pair<Vec2, Vec2> ends = gradientEnds(m_backdrop, m_canvas);
    const Vec2 start = m_view.toPicture(ends.first);
    const Vec2 way = m_view.toPicture(ends.second) - start;
    const double perSquare = 1.0 / dot(way, way);
    const bool radial = m_backdrop.type == BackdropType::Radial;
    forEachRow(pixels.height, [&](int y) {
        for (int x = 0; x < pixels.width; ++x) {
            const Vec2 offset = Vec2{x + 0.5, y + 0.5} - start;
            const double along =
                radial ? std::sqrt(dot(offset, offset) * perSquare) : dot(offset, way) * perSquare;
            const auto share = static_cast<int>(std::clamp(along * 256.0 + 0.5, 0.0, 256.0));
            pixels.row(y)[x] = between(opaque(m_backdrop.from), opaque(m_backdrop.to), share);
        }
    });
}

void BackdropPicture::drawPicture(Plane<Argb> pixels) const
{
    const Vec2 own{1.0 * m_decoded.width, 1.0 * m_decoded.height};
    const Vec2 centre = m_view.toPicture({m_canvas.width / 2.0, m_canvas.height / 2.0});
    const double pitch = std::min(own.x / m_canvas.width, own.y / m_canvas.height) / m_view.scale;
    forEachRow(pixels.height, [&](int y) {
        const Tent down(own.y / 2.0 + (y + 0.5 - centre.y) * pitch, pitch, m_decoded.height);
        for (int x = 0; x < pixels.width; ++x) {
            const Tent across(own.x / 2.0 + (x + 0.5 - centre.x) * pitch, pitch, m_decoded.width);
            pixels.row(y)[x] = filtered(m_decoded, across, down);
        }
    });
}

} // namespace metablobs
