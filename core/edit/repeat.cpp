#include "core/edit/repeat.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/edit/blob_copies.h"
#include "core/edit/blob_edits.h"
#include "core/param/param.h"
#include "core/scene/owners.h"

#include <algorithm>
#include <complex>

namespace metablobs {
namespace {

/// Sines leave digits that would only clutter a preset.
double toSixPlaces(double value)
{
    constexpr double grid = 1e6;
    return std::round(value * grid) / grid + 0.0;
}

Vec2 toSixPlaces(Vec2 point)
{
    return {toSixPlaces(point.x), toSixPlaces(point.y)};
}

Vec2 middleOfPart(const Scene& part)
{
    Vec2 sum;
    for (const Blob& blob : part.blobs)
        sum += blob.position;
    for (const Emitter& emitter : part.emitters)
        sum += emitter.position;
    return sum / std::max(1.0, static_cast<double>(part.blobs.size() + part.emitters.size()));
}

/// Two sines of one frequency make an ellipse, which turns as their complex amplitudes do. Any other figure
/// cannot be turned.
void turnOrbit(Orbit& orbit, double radians)
{
    if (orbit.frequency.x != orbit.frequency.y)
        return;
    const std::complex x = std::polar(orbit.amplitude.x, toRadians(orbit.phase.x));
    const std::complex y = std::polar(orbit.amplitude.y, toRadians(orbit.phase.y));
    const std::complex newX = x * std::cos(radians) - y * std::sin(radians);
    const std::complex newY = x * std::sin(radians) + y * std::cos(radians);
    orbit.amplitude = toSixPlaces({std::abs(newX), std::abs(newY)});
    orbit.phase = toSixPlaces({toDegrees(std::arg(newX)), toDegrees(std::arg(newY))});
}

/// A path that is keyed on one axis alone cannot be turned.
void turnKeys(Track& track, std::string_view path, Vec2 centre, double degrees)
{
    const double radians = toRadians(degrees);
    if (path == "position") {
        for (Key& key : track.keys) {
            key.value = toSixPlaces(centre + rotated(std::get<Vec2>(key.value) - centre, radians));
            key.in = toSixPlaces(rotated(key.in, radians));
            key.out = toSixPlaces(rotated(key.out, radians));
        }
    } else if (path == "direction") {
        for (Key& key : track.keys)
            key.value = toSixPlaces(std::get<double>(key.value) - std::remainder(degrees, 360.0));
    } else if (path == "angle") {
        // Of the two ways round, it takes the one that stays in the setting's range, if either does.
        const auto passes = [degrees](const Key& key) {
            return std::abs(std::get<double>(key.value) + degrees) > 360.0;
        };
        const double turn =
            std::ranges::any_of(track.keys, passes) ? degrees - std::copysign(360.0, degrees) : degrees;
        for (Key& key : track.keys)
            key.value = std::clamp(toSixPlaces(std::get<double>(key.value) + turn), -360.0, 360.0);
    }
}

void turnPart(Scene& part, Vec2 centre, double degrees)
{
    const double radians = toRadians(degrees);
    const auto carry = [&](Vec2& point) { point = toSixPlaces(centre + rotated(point - centre, radians)); };
    const auto turn = [](double& angle, double by) {
        angle = toSixPlaces(std::remainder(angle + by, 360.0));
    };
    for (Blob& blob : part.blobs) {
        carry(blob.position);
        blob.velocity = toSixPlaces(rotated(blob.velocity, radians));
        if (blob.kind == BlobKind::Ring && blob.shape.type != ShapeType::Circle)
            turn(blob.shape.angle, degrees);
        if (blob.kind == BlobKind::Point)
            turn(blob.emission.angle, degrees);
        if (blob.kind == BlobKind::Stencil)
            turn(blob.stencil.angle, degrees);
        if (blob.motion.type == MotionType::Orbit)
            turnOrbit(blob.motion.orbit, radians);
        if (blob.motion.type == MotionType::Homing) {
            turn(blob.motion.homing.heading, degrees);
            carry(blob.motion.homing.target);
        }
    }
    for (Emitter& emitter : part.emitters) {
        carry(emitter.position);
        turn(emitter.direction, -degrees); // which counts anticlockwise
    }
    for (Track& track : part.tracks)
        turnKeys(track, ownedAddress(part, track.setting).path, centre, degrees);
}

/// A whole circle ends one place short of where it began; an arc has a copy at its end.
double degreesBetweenCopies(const Repeat& repeat)
{
    return repeat.sweep / (std::abs(repeat.sweep) == 360.0 ? repeat.count : repeat.count - 1);
}

} // namespace

void describe(ParamVisitor& visitor, Repeat& repeat)
{
    const auto place = [](std::string_view key, double sliderMin, std::string_view help) {
        return Param{.key = key,
                     .unit = "px",
                     .min = -limits::coordinate,
                     .max = limits::coordinate,
                     .sliderMin = sliderMin,
                     .sliderMax = sliderMin + 320.0,
                     .help = help};
    };
    visitor.choice(repeat.layout, {"circle", "line"},
                   {.key = "layout",
                    .role = Role::Variant,
                    .help = "Whether the copies go round a circle or along a line."});
    visitor.integer(repeat.count, {.key = "count",
                                   .min = 2,
                                   .max = 360,
                                   .sliderMin = 2,
                                   .sliderMax = 24,
                                   .help = "How many there are in all, with the original."});
    if (repeat.layout == Repeat::Layout::Line)
        return visitor.vector(repeat.step,
                              place("step", -160.0, "How far each copy is from the one before."));
    visitor.vector(repeat.center,
                   place("centre", 0.0, "The middle of the circle, which passes through the selection."));
    visitor.real(repeat.sweep, {.key = "sweep",
                                .unit = "°",
                                .min = -360.0,
                                .max = 360.0,
                                .help = "How much of the circle they take up, clockwise."});
    visitor.toggle(repeat.turn, {.key = "turn",
                                 .label = "turn the copies",
                                 .help = "Turns each copy, with its velocity, as it goes round."});
}

Repeat repeatSuiting(const Scene& scene, std::span<const BlobId> ids)
{
    const Vec2 middle = middleOfPart(extractBlobs(scene, ids));
    const double room = std::round(std::min(scene.canvas.width, scene.canvas.height) / 5.0);
    Repeat repeat{.center = {scene.canvas.width / 2.0, scene.canvas.height / 2.0}};
    const double across = middle.x > repeat.center.x ? -middle.x : scene.canvas.width - middle.x;
    repeat.step = {std::round(across / repeat.count), 0.0};
    if (distance(middle, repeat.center) < room / 2.0)
        repeat.center = toSixPlaces(middle + Vec2{0.0, room});
    return repeat;
}

std::vector<BlobId> repeatBlobs(Scene& scene, std::span<const BlobId> ids, const Repeat& repeat)
{
    const Scene original = extractBlobs(scene, ids);
    if (std::ssize(original.blobs) * repeat.count > limits::points + limits::rings)
        throw Error("count", "so many copies are past the limit of a scene's blobs");
    const Vec2 middle = middleOfPart(original);
    std::vector<BlobId> added;
    for (int copy = 1; copy < repeat.count; ++copy) {
        Scene part = original;
        Vec2 offset = repeat.step * copy;
        if (repeat.layout == Repeat::Layout::Circle) {
            const double degrees = copy * degreesBetweenCopies(repeat);
            offset = repeat.turn
                         ? Vec2{}
                         : toSixPlaces(repeat.center + rotated(middle - repeat.center, toRadians(degrees))
                                       - middle);
            if (repeat.turn)
                turnPart(part, repeat.center, degrees);
        }
        std::ranges::copy(insertBlobs(scene, part, offset), std::back_inserter(added));
    }
    return added;
}

} // namespace metablobs
