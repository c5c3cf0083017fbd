#include "core/scene/emitter/particle_count.h"

#include "core/base/limits.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Particles that are born evenly over a span of frames, and each live for `life` frames.
struct Flow {
    double from = 0.0;
    double to = 0.0;
    double perFrame = 0.0;
    double life = 0.0;
};

std::vector<Flow> flowsOf(const Emitter& emitter, double fps)
{
    if (emitter.pours())
        return {};
    const double life = std::ceil(std::max(emitter.lifetime.x, emitter.lifetime.y) * fps);
    const double end = (emitter.last == Emitter::endless ? limits::frame : emitter.last) + 1.0;
    return {{1.0 * emitter.first, emitter.first + 1.0, 1.0 * emitter.burst, life},
            {1.0 * emitter.first, end, emitter.rate / fps, life}};
}

} // namespace

// The count is piecewise linear in time, so it peaks at one of the frames where its slope changes.
double mostLiveParticles(const Scene& scene)
{
    std::vector<std::pair<double, double>> bends;
    for (const Emitter& emitter : scene.emitters) {
        for (const Flow& flow : flowsOf(emitter, scene.fps)) {
            bends.insert(bends.end(), {{flow.from, flow.perFrame},
                                       {flow.to, -flow.perFrame},
                                       {flow.from + flow.life, -flow.perFrame},
                                       {flow.to + flow.life, flow.perFrame}});
        }
    }
    std::ranges::sort(bends);
    double most = 0.0;
    double live = 0.0;
    double slope = 0.0;
    double now = 0.0;
    for (const auto& [frame, change] : bends) {
        live += slope * (frame - now);
        most = std::max(most, live);
        slope += change;
        now = frame;
    }
    constexpr double rounding = 1e-3;
    return std::ceil(most - rounding) + 0.0;
}

} // namespace metablobs
