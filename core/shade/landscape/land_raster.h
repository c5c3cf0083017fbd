#pragma once

#include "core/base/plane.h"
#include "core/shade/landscape/terrain.h"

namespace metablobs {

/// Draws triangles and lines into some rows of a picture. What a pixel gets does not depend on which rows
/// those are. `shade(const LandVertex& at, int x, int y)` gives a pixel.
template <typename Pixel>
class LandRaster {
public:
    LandRaster(Plane<Pixel> pixels, int top, int bottom, int lineWidth)
        : m_pixels(pixels), m_top(top), m_bottom(bottom), m_lineWidth(lineWidth)
    {
    }

    /// Whether anything within those corners could show.
    bool reaches(const LandVertex& a, const LandVertex& b, const LandVertex& c, const LandVertex& d) const
    {
        const auto spare = static_cast<float>(m_lineWidth);
        const auto meets = [&](float LandVertex::*axis, int first, int end) {
            return std::max({a.*axis, b.*axis, c.*axis, d.*axis}) + spare >= static_cast<float>(first)
                   && std::min({a.*axis, b.*axis, c.*axis, d.*axis}) - spare <= static_cast<float>(end);
        };
        return meets(&LandVertex::y, m_top, m_bottom) && meets(&LandVertex::x, 0, m_pixels.width);
    }

    /// Fills the pixels whose centres lie inside, unless the corners run anticlockwise, which is a face seen
    /// from behind. Triangles that share an edge leave no gap.
    template <typename Shade>
    void triangle(const LandVertex& a, const LandVertex& b, const LandVertex& c, const Shade& shade) const
    {
        const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        if (area <= 0.0F)
            return;
        const LandVertex* top = &a;
        const LandVertex* middle = &b;
        const LandVertex* bottom = &c;
        if (middle->y < top->y)
            std::swap(top, middle);
        if (bottom->y < middle->y)
            std::swap(middle, bottom);
        if (middle->y < top->y)
            std::swap(top, middle);

        const int end = firstPixelFrom(bottom->y, m_top, m_bottom);
        for (int y = firstPixelFrom(top->y, m_top, m_bottom); y < end; ++y) {
            const float centre = static_cast<float>(y) + 0.5F;
            const LandVertex one = crossing(*top, *bottom, centre);
            const LandVertex other =
                centre < middle->y ? crossing(*top, *middle, centre) : crossing(*middle, *bottom, centre);
            span(one.x < other.x ? one : other, one.x < other.x ? other : one, y, shade);
        }
    }

    template <typename Shade>
    void line(const LandVertex& from, const LandVertex& to, const Shade& shade) const
    {
        const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
        const float start = steep ? from.y : from.x;
        const float stop = steep ? to.y : to.x;
        const int limit = steep ? m_pixels.height : m_pixels.width;
        const int end = firstPixelFrom(std::max(start, stop), 0, limit);
        for (int step = firstPixelFrom(std::min(start, stop), 0, limit); step < end; ++step) {
            const LandVertex at =
                between(from, to, (static_cast<float>(step) + 0.5F - start) / (stop - start));
            for (int across = -m_lineWidth / 2; across <= m_lineWidth / 2; ++across) {
                LandVertex beside = at;
                (steep ? beside.x : beside.y) += static_cast<float>(across);
                dot(beside, shade);
            }
        }
    }

private:
    template <typename Shade>
    void dot(const LandVertex& at, const Shade& shade) const
    {
        if (at.x < 0.0F || at.x >= static_cast<float>(m_pixels.width) || at.y < static_cast<float>(m_top)
            || at.y >= static_cast<float>(m_bottom))
            return;
        const auto x = static_cast<int>(at.x);
        const auto y = static_cast<int>(at.y);
        m_pixels.row(y)[x] = shade(at, x, y);
    }

    /// The first pixel whose centre is not before `place`, kept from `low` to `high`.
    static int firstPixelFrom(float place, int low, int high)
    {
        const float clamped = std::clamp(place - 0.5F, static_cast<float>(low), static_cast<float>(high));
        const auto whole = static_cast<int>(clamped);
        return whole + (static_cast<float>(whole) < clamped ? 1 : 0);
    }

    static LandVertex between(const LandVertex& from, const LandVertex& to, float share)
    {
        const auto mixed = [&](float LandVertex::*member) {
            return from.*member + (to.*member - from.*member) * share;
        };
        return {mixed(&LandVertex::x), mixed(&LandVertex::y), mixed(&LandVertex::level),
                mixed(&LandVertex::light), mixed(&LandVertex::waterLight)};
    }

    static LandVertex crossing(const LandVertex& upper, const LandVertex& lower, float y)
    {
        return between(upper, lower, (y - upper.y) / (lower.y - upper.y));
    }

    template <typename Shade>
    void span(const LandVertex& left, const LandVertex& right, int y, const Shade& shade) const
    {
        Pixel* row = m_pixels.row(y);
        const int end = firstPixelFrom(right.x, 0, m_pixels.width);
        for (int x = firstPixelFrom(left.x, 0, m_pixels.width); x < end; ++x)
            row[x] = shade(between(left, right, (static_cast<float>(x) + 0.5F - left.x) / (right.x - left.x)),
                           x, y);
    }

    Plane<Pixel> m_pixels;
    int m_top;
    int m_bottom;    ///< the first row that is not drawn
    int m_lineWidth; ///< odd
};

} // namespace metablobs
