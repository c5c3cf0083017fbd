#include "core/scene/emitter/particle_count.h"

#include "core/base/limits.h"
#include "core/scene/emitter/emitter_tracks.h"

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

/// Frames that part a track into short pieces, over each of which it mostly only rises or only falls.
std::vector<int> cornersOf(const Track& track)
{
    const int pieces = std::clamp(1024 / static_cast<int>(track.keys.size()), 1, 64);
    std::vector<int> corners{track.keys.back().frame};
    for (std::size_t i = 0; i + 1 < track.keys.size(); ++i) {
        const std::int64_t frames = track.keys[i + 1].frame - track.keys[i].frame;
        for (int piece = 0; piece < pieces; ++piece)
            corners.push_back(track.keys[i].frame + static_cast<int>(frames * piece / pieces));
    }
    return corners;
}

double greatestOf(const KeyValue& value)
{
    const auto* pair = std::get_if<Vec2>(&value);
    return pair ? std::max(pair->x, pair->y) : std::get<double>(value);
}

double longestLife(const Scene& scene, std::size_t place)
{
    double longest = greatestOf(scene.emitters[place].lifetime);
    for (const Track& track : scene.tracks) {
        if (!settingOfEmitter(track.setting, place).starts_with("lifetime"))
            continue;
        for (const int frame : cornersOf(track))
            longest = std::max(longest, greatestOf(valueAt(track.keys, frame)));
    }
    return longest;
}

std::vector<Flow> flowsOf(const Scene& scene, std::size_t place)
{
    const Emitter& emitter = scene.emitters[place];
    const double life = std::ceil(longestLife(scene, place) * scene.fps);
    const int end = (emitter.last == Emitter::endless ? limits::frame : emitter.last) + 1;
    const Track* keyed = rateTrack(scene, place);
    std::vector<int> corners{emitter.first, end};
    for (const std::vector<int>& more :
         {keyed ? cornersOf(*keyed) : std::vector<int>(), freshStarts(scene.timeline)}) {
        std::ranges::copy_if(more, std::back_inserter(corners),
                             [&](int frame) { return keyed && frame > emitter.first && frame < end; });
    }
    std::ranges::sort(corners);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());

    std::vector<Flow> flows{{1.0 * emitter.first, emitter.first + 1.0, 1.0 * emitter.burst, life}};
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        const std::span<const Key> keys =
            keyed ? keysWithin(*keyed, runAround(scene.timeline, corners[i])) : std::span<const Key>();
        const auto rateAt = [&](int frame) {
            return keys.empty() ? emitter.rate : greatestOf(valueAt(keys, frame));
        };
        if (const double rate = std::max(rateAt(corners[i]), rateAt(corners[i + 1] - 1)); rate > 0.0)
            flows.push_back({1.0 * corners[i], 1.0 * corners[i + 1], rate / scene.fps, life});
    }
    return flows;
}

} // namespace

// The count is piecewise linear in time, so it peaks at one of the frames where its slope changes.
double mostLiveParticles(const Scene& scene)
{
    std::vector<std::pair<double, double>> bends;
    for (std::size_t place = 0; place < scene.emitters.size(); ++place) {
        if (scene.emitters[place].pours())
            continue;
        for (const Flow& flow : flowsOf(scene, place)) {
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

std::optional<FrameRange> framesToPlayOut(const Scene& scene, std::size_t place)
{
    const Flow last = flowsOf(scene, place).back();
    const double gone = last.to - 1.0 + last.life;
    if (gone > limits::frame)
        return std::nullopt;
    return FrameRange{scene.emitters[place].first, static_cast<int>(gone)};
}

} // namespace metablobs
