#include "ui/panels/section/profile.h"

#include "core/field/probe.h"
#include "ui/document/scene_text.h"

#include <QObject>

#include <algorithm>

namespace metablobs {
namespace {

constexpr int profileSteps = 320;
constexpr std::size_t mostParts = 24;

double peakOf(const Probe::Share& share)
{
    const auto [low, high] = std::ranges::minmax(share.levels);
    return std::max(-low, high);
}

void keepStrongest(std::vector<Probe::Share>& shares)
{
    if (shares.size() <= mostParts)
        return;
    std::vector<double> peaks(shares.size());
    std::ranges::transform(shares, peaks.begin(), peakOf);
    std::ranges::nth_element(peaks, peaks.begin() + mostParts - 1, std::greater());
    std::erase_if(
        shares, [least = peaks[mostParts - 1]](const Probe::Share& share) { return peakOf(share) < least; });
    shares.resize(mostParts);
}

} // namespace

FieldProfile takeProfile(const Scene& scene, const Pose& pose, Vec2 from, Vec2 to)
{
    FieldProfile profile{.threshold = scene.look.threshold};
    for (int step = 0; step <= profileSteps; ++step)
        profile.places.push_back(lerp(from, to, 1.0 * step / profileSteps));

    Probe probe = probeField(scene, pose, profile.places);
    if (!scene.reliefs.empty())
        profile.parts.push_back({QObject::tr("Reliefs"), 35, probeField(scene, {}, profile.places).sum});
    keepStrongest(probe.shares);
    profile.sum = std::move(probe.sum);
    for (Probe::Share& share : probe.shares) {
        // Steps of the golden angle keep the hues of neighbouring ids far apart.
        const int hue = (210 + std::abs(share.blob % 360) * 137) % 360;
        profile.parts.push_back({blobTitle(scene, share.blob), hue, std::move(share.levels), share.blob});
    }
    return profile;
}

} // namespace metablobs
