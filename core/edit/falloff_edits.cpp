#include "core/edit/falloff_edits.h"

#include "core/base/error.h"
#include "core/base/function_ref.h"
#include "core/base/spelling.h"
#include "core/geometry/falloff/curve.h"

#include <algorithm>
#include <set>

namespace metablobs {
namespace {

/// Visits the name of each curve that a blob, a liquid or an emitter uses.
void forEachFalloffName(Scene& scene, FunctionRef<void(std::string&)> visit)
{
    for (Blob& blob : scene.blobs)
        visit(blob.emission.falloff);
    for (Liquid& liquid : scene.liquids)
        visit(liquid.look.falloff);
    for (Emitter& emitter : scene.emitters) {
        visit(emitter.look.falloff);
        visit(emitter.look.size);
    }
}

void repointBlobs(Scene& scene, const std::string& name, const std::string& newName)
{
    forEachFalloffName(scene, [&](std::string& used) {
        if (used == name)
            used = newName;
    });
}

void eraseOwnFalloff(Scene& scene, const std::string& name)
{
    std::erase_if(scene.falloffs, [&](const Falloff& own) { return own.name == name; });
}

/// Rounded to numbers that a person would type.
std::vector<Vec2> samplesToFit(const Curve& curve)
{
    constexpr int steps = 500;
    std::vector<Vec2> samples;
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const double value = curve(std::min(t, 1.0 - 1e-9)); // at 1 itself every curve is cut to 0
        samples.push_back({t, std::round(value * 1e4) / 1e4});
    }
    return samples;
}

struct PointFit {
    Falloff falloff;
    double error = 0.0; ///< 0 when it is within the tolerance
};

/// Starts from the two ends, and keeps adding the sample that is missed by most.
PointFit fitPoints(std::span<const Vec2> samples, Interpolation interpolation)
{
    constexpr std::size_t mostPoints = 48;
    constexpr double tolerance = 0.9 / 255.0;
    Falloff falloff{.points = {samples.front(), samples.back()}, .interpolation = interpolation};
    while (true) {
        const Curve curve(falloff);
        const auto miss = [&](Vec2 sample) { return std::abs(curve.raw(sample.x) - sample.y); };
        const Vec2 worst = *std::ranges::max_element(samples, {}, miss);
        if (miss(worst) <= tolerance)
            return {falloff, 0.0};
        if (falloff.points.size() == mostPoints)
            return {falloff, miss(worst)};
        falloff.points.insert(std::ranges::upper_bound(falloff.points, worst.x, {}, &Vec2::x), worst);
    }
}

} // namespace

bool usesFalloff(const Blob& blob)
{
    return blob.kind != BlobKind::Point || blob.emission.pointField != PointField::Unbounded;
}

std::vector<BlobId> usersOfFalloff(const Scene& scene, std::string_view name)
{
    std::vector<BlobId> ids;
    for (const Blob& blob : scene.blobs) {
        if (blob.emission.falloff == name && usesFalloff(blob))
            ids.push_back(blob.id);
    }
    for (int liquid = 0; liquid < std::ssize(scene.liquids); ++liquid) {
        if (scene.liquids[liquid].look.falloff == name)
            ids.push_back(liquidHandle(liquid));
    }
    return ids;
}

void useFalloff(Scene& scene, std::span<const BlobId> ids, const std::string& name)
{
    const std::set<BlobId> chosen(ids.begin(), ids.end());
    for (const BlobId id : ids) {
        if (Liquid* liquid = findLiquid(scene, id))
            liquid->look.falloff = name;
    }
    const bool anyShows = std::ranges::any_of(
        scene.blobs, [&](const Blob& blob) { return chosen.contains(blob.id) && usesFalloff(blob); });
    for (Blob& blob : scene.blobs) {
        if (!chosen.contains(blob.id))
            continue;
        Emission& emission = blob.emission;
        emission.falloff = name;
        if (anyShows)
            continue;
        // The edge stays at the threshold's distance, where a symmetric curve is at half its weight.
        const double edge = std::abs(emission.weight) * blob.radius / scene.look.threshold;
        blob.radius = std::clamp(std::round(2.0 * edge), smallestPointRadius, largestRadius);
        emission.weight = std::copysign(2.0 * scene.look.threshold, emission.weight);
        emission.pointField = PointField::Bounded;
    }
}

bool isOwnFalloff(const Scene& scene, std::string_view name)
{
    return std::ranges::find(scene.falloffs, name, &Falloff::name) != scene.falloffs.end();
}

bool isBuiltInFalloff(std::string_view name)
{
    return findFalloff({}, name) != nullptr;
}

void respellFalloffs(Scene& scene)
{
    const std::vector<std::string_view> known = falloffNames(scene.falloffs);
    forEachFalloffName(scene, [&](std::string& used) {
        if (findFalloff(scene.falloffs, used))
            return;
        if (const std::optional<std::size_t> meant = findChoice(used, known))
            used = known[*meant];
    });
}

void storeFalloff(Scene& scene, Falloff falloff)
{
    const auto own = std::ranges::find(scene.falloffs, falloff.name, &Falloff::name);
    if (own != scene.falloffs.end())
        *own = std::move(falloff);
    else if (const Falloff* builtIn = findFalloff({}, falloff.name); !builtIn || *builtIn != falloff)
        scene.falloffs.push_back(std::move(falloff));
}

std::string addFalloff(Scene& scene, Falloff falloff)
{
    const std::string stem = falloff.name;
    for (int copy = 2; findFalloff(scene.falloffs, falloff.name); ++copy)
        falloff.name = stem + " " + std::to_string(copy);
    scene.falloffs.push_back(falloff);
    return falloff.name;
}

void renameFalloff(Scene& scene, const std::string& name, const std::string& newName)
{
    const Falloff* present = findFalloff(scene.falloffs, name);
    if (!present || newName == name)
        return;
    if (newName.empty())
        throw Error("a falloff needs a name");
    if (findFalloff(scene.falloffs, newName))
        throw Error("there is already a falloff called \"" + newName + '"');
    if (!isOwnFalloff(scene, name))
        scene.falloffs.push_back(*present);
    std::ranges::find(scene.falloffs, name, &Falloff::name)->name = newName;
    repointBlobs(scene, name, newName);
}

std::string deleteFalloff(Scene& scene, const std::string& name)
{
    std::string heir = isBuiltInFalloff(name) ? name : Emission().falloff;
    repointBlobs(scene, name, heir);
    eraseOwnFalloff(scene, name);
    return heir;
}

Falloff asPoints(const Falloff& falloff)
{
    if (falloff.formula.empty())
        return falloff;
    const std::vector<Vec2> samples = samplesToFit(Curve(falloff));
    const PointFit smooth = fitPoints(samples, Interpolation::Smooth);
    const PointFit linear = fitPoints(samples, Interpolation::Linear);
    const auto cost = [](const PointFit& fit) { return std::pair(fit.error, fit.falloff.points.size()); };
    Falloff fitted = cost(linear) < cost(smooth) ? linear.falloff : smooth.falloff;
    fitted.name = falloff.name;
    return fitted;
}

Falloff asPoints(const Falloff& falloff, Interpolation interpolation)
{
    // Steps could follow a slope only with hundreds of points, so they take those of straight lines.
    const Interpolation fitted = interpolation == Interpolation::Step ? Interpolation::Linear : interpolation;
    return {.name = falloff.name,
            .points = falloff.formula.empty()
                          ? falloff.points
                          : fitPoints(samplesToFit(Curve(falloff)), fitted).falloff.points,
            .interpolation = interpolation};
}

} // namespace metablobs
