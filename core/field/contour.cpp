#include "core/field/contour.h"

#include "core/field/field.h"

namespace metablobs {
namespace {

struct Sample {
    int x = 0;
    int y = 0;

    Sample operator+(Sample step) const { return {x + step.x, y + step.y}; }
    bool operator==(const Sample&) const = default;
};

/// Marching squares. The tracer stands between two neighbouring samples, with the one that is inside on
/// its right, and steps through the cell ahead to the next such pair. Samples off the picture are outside.
class EdgeTracer {
public:
    EdgeTracer(std::vector<float> samples, int width, int height, double level)
        : m_samples(std::move(samples)), m_width(width), m_height(height), m_level(level),
          m_passed(m_samples.size())
    {
    }

    /// Every closed edge has a sample inside it with an outside one to the left, so those are the starts.
    std::vector<Contour> traceAll()
    {
        std::vector<Contour> contours;
        for (int y = 0; y < m_height; ++y) {
            for (int x = 0; x < m_width; ++x) {
                if (isInside({x, y}) && !isInside({x - 1, y}) && !m_passed[indexOf({x, y})])
                    contours.push_back(trace({x, y}));
            }
        }
        std::erase_if(contours, [](const Contour& contour) { return contour.size() < 3; });
        return contours;
    }

private:
    Contour trace(Sample start)
    {
        Contour contour;
        Sample inside = start;
        Sample outside{start.x - 1, start.y};
        do {
            if (outside.x < inside.x)
                m_passed[indexOf(inside)] = true;
            append(contour, crossing(inside, outside));
            step(inside, outside, contour);
        } while (inside != start || outside.x >= inside.x);

        if (contour.front() == contour.back())
            contour.pop_back();
        return contour;
    }

    void step(Sample& inside, Sample& outside, Contour& contour) const
    {
        const Sample ahead{inside.y - outside.y, outside.x - inside.x};
        const Sample right = inside + ahead;
        const Sample left = outside + ahead;
        if (isInside(left) && (isInside(right) || joins(inside, left, outside, right))) {
            inside = left;
        } else if (isInside(right)) {
            inside = right;
            outside = left;
        } else {
            if (!exists(outside) && !exists(right))
                append(contour, (centreOf(outside) + centreOf(right)) / 2.0); // a corner of the picture
            outside = right;
        }
    }

    /// At a saddle: whether the inside samples `a` and `b` are joined across the cell's bilinear surface.
    bool joins(Sample a, Sample b, Sample c, Sample d) const
    {
        return excess(a) * excess(b) >= excess(c) * excess(d);
    }

    Vec2 crossing(Sample inside, Sample outside) const
    {
        const double share = exists(outside) ? excess(inside) / (excess(inside) - excess(outside)) : 0.5;
        return lerp(centreOf(inside), centreOf(outside), share);
    }

    /// A sample exactly at the level is the crossing of several pairs.
    static void append(Contour& contour, Vec2 point)
    {
        if (contour.empty() || contour.back() != point)
            contour.push_back(point);
    }

    static Vec2 centreOf(Sample sample) { return {sample.x + 0.5, sample.y + 0.5}; }
    int indexOf(Sample sample) const { return sample.y * m_width + sample.x; }
    double excess(Sample sample) const { return m_samples[indexOf(sample)] - m_level; }
    bool isInside(Sample sample) const { return exists(sample) && excess(sample) >= 0.0; }
    bool exists(Sample sample) const
    {
        return sample.x >= 0 && sample.y >= 0 && sample.x < m_width && sample.y < m_height;
    }

    std::vector<float> m_samples;
    int m_width;
    int m_height;
    double m_level;
    std::vector<bool> m_passed;
};

} // namespace

std::vector<Contour> traceEdge(const Scene& scene, const Pose& pose, const View& view, double level)
{
    return traceEdge(sampleField(scene, pose, view), view, level);
}

std::vector<Contour> traceEdge(std::vector<float> samples, const View& view, double level)
{
    return EdgeTracer(std::move(samples), view.width, view.height, level).traceAll();
}

} // namespace metablobs
