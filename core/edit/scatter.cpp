#include "core/edit/scatter.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/base/rounding.h"
#include "core/edit/blob_copies.h"
#include "core/edit/blob_edits.h"
#include "core/param/param.h"

#include <algorithm>

namespace metablobs {
namespace {

bool hasSpeed(const Scatter& scatter)
{
    return scatter.kind == BlobKind::Ring || scatter.movement != Scatter::Movement::Still;
}

void describeScatterRanges(ParamVisitor& visitor, Scatter& scatter)
{
    const auto radius = [](std::string_view key, std::string_view help) {
        return Param{.key = key,
                     .unit = "px",
                     .min = smallestPointRadius,
                     .max = largestRadius,
                     .sliderMin = 3.0,
                     .sliderMax = 120.0,
                     .help = help};
    };
    visitor.real(scatter.minRadius, radius("min_radius", "The size of the smallest blobs."));
    visitor.real(scatter.maxRadius, radius("max_radius", "The size of the largest blobs."));

    const auto speed = [&](std::string_view key, std::string_view help) {
        return Param{.key = key,
                     .unit = "px/s",
                     .max = limits::speed,
                     .sliderMax = 600.0,
                     .active = hasSpeed(scatter),
                     .help = help};
    };
    visitor.real(scatter.minSpeed, speed("min_speed", "How fast the slowest blobs start."));
    visitor.real(scatter.maxSpeed, speed("max_speed", "How fast the fastest blobs start."));

    const auto tint = [](std::string_view key, std::string_view help) {
        return Param{.key = key, .max = largestTint, .role = Role::Tint, .help = help};
    };
    visitor.integer(scatter.firstTint, tint("first_tint", "The first of the tints that are handed out."));
    visitor.integer(scatter.lastTint, tint("last_tint", "The last of the tints that are handed out."));
}

/// Somewhere within the walls that leaves `margin` to each, as far as they are wide enough.
Vec2 randomPlace(const Scene& scene, double margin, Random& random)
{
    const Walls& walls = scene.world.walls;
    const Vec2 from = walls.custom ? walls.from : Vec2{};
    const Vec2 to = walls.custom ? walls.to : Vec2{1.0 * scene.canvas.width, 1.0 * scene.canvas.height};
    const auto along = [&](double low, double high) {
        const double inset = std::min(margin, (high - low) / 2.0);
        return std::round(random.between(low + inset, high - inset));
    };
    return {along(from.x, to.x), along(from.y, to.y)};
}

struct TakenDisc {
    Vec2 centre;
    double radius = 0.0;
};

/// The first of a few places that is clear of `taken`, or else the one that overlaps least.
Vec2 clearPlace(const Scene& scene, double radius, std::span<const TakenDisc> taken, Random& random)
{
    constexpr int tries = 24;
    Vec2 best;
    double leastOverlap = HUGE_VAL;
    for (int i = 0; i < tries && leastOverlap > 0.0; ++i) {
        const Vec2 place = randomPlace(scene, radius + 1.0, random);
        double overlap = 0.0;
        for (auto other = taken.begin(); other != taken.end() && overlap < leastOverlap; ++other)
            overlap = std::max(overlap, radius + other->radius - distance(place, other->centre));
        if (overlap < leastOverlap) {
            leastOverlap = overlap;
            best = place;
        }
    }
    return best;
}

/// A blob of random size, speed and tint, that has no place yet.
Blob randomBlob(const Scatter& scatter, Random& random)
{
    Blob blob{.kind = scatter.kind};
    blob.radius = toHundredths(random.between(scatter.minRadius, scatter.maxRadius));
    const double speed = random.between(scatter.minSpeed, scatter.maxSpeed);
    const Vec2 velocity =
        rotated({hasSpeed(scatter) ? speed : 0.0, 0.0}, toRadians(random.between(0.0, 360.0)));
    blob.velocity = toHundredths(velocity);
    blob.emission.tint = std::min(scatter.firstTint, scatter.lastTint)
                         + random.below(std::abs(scatter.lastTint - scatter.firstTint) + 1);
    blob.emission.weight = scatter.weight;
    blob.emission.falloff = scatter.falloff;

    if (scatter.kind == BlobKind::Ring) {
        blob.radius = std::max(blob.radius, smallestRingRadius);
        blob.emission.reach = toHundredths(Emission{}.reach * blob.radius / Blob{}.radius);
        blob.emission.inset = blob.emission.reach;
    } else if (scatter.movement != Scatter::Movement::Still) {
        blob.motion.type =
            scatter.movement == Scatter::Movement::Body ? MotionType::Body : MotionType::Bounce;
    }
    return blob;
}

} // namespace

void describe(ParamVisitor& visitor, Scatter& scatter)
{
    visitor.integer(scatter.count, {.key = "count",
                                    .min = 1,
                                    .max = limits::points,
                                    .sliderMin = 1,
                                    .sliderMax = 200,
                                    .help = "How many blobs to add."});
    visitor.choice(scatter.kind, {"ring", "point"},
                   {.key = "kind", .help = "Springy rings, or classic point metaballs."});
    visitor.choice(scatter.movement, {"still", "bounce", "body"},
                   {.key = "motion",
                    .active = scatter.kind == BlobKind::Point,
                    .help = "Whether the points stay put, bounce off the walls, or fall and collide."});
    describeScatterRanges(visitor, scatter);
    visitor.integer(scatter.variation,
                    {.key = "variation",
                     .max = 9999,
                     .sliderMax = 100,
                     .help = "Picks another arrangement without changing the scene's seed."});
    visitor.real(scatter.weight, {.key = "weight",
                                  .unit = "levels",
                                  .min = -largestWeight,
                                  .max = largestWeight,
                                  .sliderMin = -255.0,
                                  .sliderMax = 510.0,
                                  .advanced = true,
                                  .help = "What each blob adds to the field in its middle."});
    visitor.text(scatter.falloff, {.key = "falloff",
                                   .role = Role::FalloffName,
                                   .advanced = true,
                                   .help = "The curve by which each blob fades."});
}

std::vector<BlobId> scatterBlobs(Scene& scene, const Scatter& scatter)
{
    Random random((static_cast<std::uint64_t>(scene.seed) << 32)
                  + (static_cast<std::uint64_t>(scatter.variation) << 16) + scene.blobs.size());
    std::vector<TakenDisc> rings;
    for (const Blob& blob : scene.blobs) {
        if (blob.kind == BlobKind::Ring)
            rings.push_back({blob.position, blob.radius});
    }

    Scene crowd;
    for (int i = 0; i < scatter.count; ++i) {
        Blob& blob = crowd.blobs.emplace_back(randomBlob(scatter, random));
        blob.id = i;
        // Past the limit the scene will be refused, so nothing is spent on finding room.
        if (blob.kind == BlobKind::Ring && std::ssize(rings) < limits::rings) {
            blob.position = clearPlace(scene, blob.radius, rings, random);
            rings.push_back({blob.position, blob.radius});
        } else {
            blob.position = randomPlace(scene, blob.radius / 2.0, random);
        }
    }
    return insertBlobs(scene, crowd, {});
}

} // namespace metablobs
