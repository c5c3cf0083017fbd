#include "core/geometry/figure/spread.h"

#include <algorithm>
#include <span>

namespace metablobs {
namespace {

/// The heights at which an upright line enters and leaves the figure, in turn.
std::vector<double> crossingsAt(const Figure& figure, double x)
{
    std::vector<double> heights;
    figure.forEachSide([x](const Bounds& box) { return box.low.x <= x && x < box.high.x; },
                       [&](const Figure::Side& side) {
                           if ((side.from.x <= x) != (side.to.x <= x))
                               heights.push_back(std::lerp(side.from.y, side.to.y,
                                                           (x - side.from.x) / (side.to.x - side.from.x)));
                       });
    std::ranges::sort(heights);
    return heights;
}

/// Cuts the samples into `count` equal heaps, always across the longer side, and gives a point of each.
void cutEvenly(std::span<Vec2> samples, std::size_t count, std::vector<Vec2>& points)
{
    Bounds bounds{samples.front(), samples.front()};
    for (const Vec2 sample : samples)
        bounds = bounds.with(sample);
    if (count == 1) {
        points.push_back(bounds.middle());
        return;
    }
    const bool wide = bounds.size().x > bounds.size().y;
    const std::size_t cut = samples.size() * (count / 2) / count;
    std::ranges::nth_element(
        samples, samples.begin() + static_cast<std::ptrdiff_t>(cut), {},
        [wide](Vec2 at) { return wide ? std::pair(at.x, at.y) : std::pair(at.y, at.x); });
    cutEvenly(samples.first(cut), count / 2, points);
    cutEvenly(samples.subspan(cut), count - count / 2, points);
}

/// `points` rise in x, so the search can stop early on either side.
std::size_t nearestAmong(std::span<const Vec2> points, Vec2 at)
{
    const std::ptrdiff_t middle = std::ranges::lower_bound(points, at.x, {}, &Vec2::x) - points.begin();
    std::ptrdiff_t nearest = 0;
    double least = HUGE_VAL;
    for (const std::ptrdiff_t step : {1, -1}) {
        for (std::ptrdiff_t i = step > 0 ? middle : middle - 1; i >= 0 && i < std::ssize(points); i += step) {
            const Vec2 gap = points[i] - at;
            if (gap.x * gap.x >= least)
                break;
            if (dot(gap, gap) < least) {
                least = dot(gap, gap);
                nearest = i;
            }
        }
    }
    return nearest;
}

/// A round of Lloyd's method: each point moves to the middle of the samples that are nearest to it.
void relax(std::vector<Vec2>& points, std::span<const Vec2> samples)
{
    std::ranges::stable_sort(points, {}, &Vec2::x);
    std::vector<std::pair<Vec2, int>> sums(points.size());
    for (const Vec2 sample : samples) {
        auto& [sum, count] = sums[nearestAmong(points, sample)];
        sum += sample;
        ++count;
    }
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] =
            sums[i].second > 0 ? sums[i].first / sums[i].second : samples[nearestAmong(samples, points[i])];
}

} // namespace

double areaOf(const Figure& figure)
{
    constexpr int columns = 1024;
    const double pitch = figure.bounds().size().x / columns;
    double area = 0.0;
    for (int column = 0; column < columns; ++column) {
        const std::vector<double> heights =
            crossingsAt(figure, figure.bounds().low.x + (column + 0.5) * pitch);
        for (std::size_t i = 0; i + 1 < heights.size(); i += 2)
            area += (heights[i + 1] - heights[i]) * pitch;
    }
    return area;
}

std::vector<Vec2> latticeIn(const Figure& figure, double spacing)
{
    constexpr double longPitch = 1.0745699318; // sqrt(2 / sqrt(3))
    const Vec2 size = figure.bounds().size();
    spacing = std::max(spacing, std::max(size.x, size.y) / 4096.0);
    const Vec2 pitch{spacing / longPitch, spacing * longPitch};
    std::vector<Vec2> points;
    for (int column = 0; (column + 0.5) * pitch.x < size.x; ++column) {
        const double x = figure.bounds().low.x + (column + 0.5) * pitch.x;
        const double top = figure.bounds().low.y + (column % 2 == 0 ? 0.25 : 0.75) * pitch.y;
        const std::vector<double> heights = crossingsAt(figure, x);
        for (std::size_t i = 0; i + 1 < heights.size(); i += 2) {
            for (auto row = static_cast<int>(std::ceil((heights[i] - top) / pitch.y));
                 top + row * pitch.y < heights[i + 1]; ++row)
                points.push_back({x, top + row * pitch.y});
        }
    }
    return points;
}

std::vector<Vec2> spreadThrough(const Figure& figure, int count)
{
    constexpr double samplesToAPoint = 24.0;
    constexpr int rounds = 6;
    std::vector<Vec2> samples = latticeIn(figure, std::sqrt(areaOf(figure) / (count * samplesToAPoint)));
    if (std::ssize(samples) <= count)
        return samples;

    std::vector<Vec2> points;
    std::vector<Vec2> heaps = samples;
    cutEvenly(heaps, count, points);
    for (int round = 0; round < rounds; ++round)
        relax(points, samples);
    // The middle of a bent or broken heap may lie outside it.
    for (Vec2& point : points)
        point = figure.encloses(point) ? point : samples[nearestAmong(samples, point)];
    return points;
}

} // namespace metablobs
