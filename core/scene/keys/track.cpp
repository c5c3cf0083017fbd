#include "core/scene/keys/track.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/color/color_space.h"
#include "core/param/param.h"
#include "core/param/reader.h"

#include <algorithm>

namespace metablobs {
namespace {

Json keyValueJson(const KeyValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return {*number};
    if (const auto* pair = std::get_if<Vec2>(&value))
        return {Json::Array{{pair->x}, {pair->y}}};
    if (const auto* color = std::get_if<Rgb>(&value))
        return {toHex(*color)};
    return {};
}

KeyValue keyValueFrom(const Json& json)
{
    if (const auto* number = json.as<double>())
        return *number;
    if (const auto* pair = json.as<Json::Array>();
        pair && pair->size() == 2 && pair->front().as<double>() && pair->back().as<double>())
        return Vec2{*pair->front().as<double>(), *pair->back().as<double>()};
    if (const std::optional<Rgb> color =
            json.as<std::string>() ? parseHex(*json.as<std::string>()) : std::nullopt)
        return *color;
    throw Error("must be a number, a pair of numbers or a colour, not " + described(json));
}

Param handleParam(std::string_view key, std::string_view help)
{
    return {.key = key, .unit = "px", .min = -limits::coordinate, .max = limits::coordinate, .help = help};
}

} // namespace

void describe(ParamVisitor& visitor, Key& key)
{
    visitor.integer(key.frame,
                    {.key = "frame", .max = limits::frame, .help = "When the setting has this value."});
    visitor.mixed({"a number, `[x, y]` or `\"#rrggbb\"`", [&] { return keyValueJson(key.value); },
                   [&](const Json& json) { key.value = keyValueFrom(json); }},
                  {.key = "value", .help = "A value that the setting itself could have."});
    visitor.mixed({"`hold`, `linear`, `smooth`, `in`, `out`, `overshoot`, `bounce`, `elastic`, `[x1, y1, x2, "
                   "y2]` as in CSS, or a curve's points",
                   [&] { return toJson(key.ease); }, [&](const Json& json) { key.ease = easeFrom(json); }},
                  {.key = "ease", .help = "The pace of the way to the next key."});
    if (std::holds_alternative<double>(key.value) || std::holds_alternative<Rgb>(key.value))
        return;
    visitor.vector(
        key.in,
        handleParam("in", "Where the value is a pair: the path's handle before the key, measured from it."));
    visitor.vector(key.out,
                   handleParam("out", "The handle after the key. Without handles the path is straight."));
    visitor.toggle(key.letsGo,
                   {.key = "let_go",
                    .help = "On a blob's position: the blob moves freely from this key until the next."});
}

void describe(ParamVisitor& visitor, Track& track)
{
    visitor.integer(track.setting.blob,
                    {.key = "blob",
                     .min = SettingAddress::wholeScene,
                     .max = limits::blobId,
                     .role = Role::BlobReference,
                     .help = "The id of the blob whose setting it is; -1 for one of the scene's."});
    visitor.text(track.setting.path,
                 {.key = "setting",
                  .help = "The setting's path, as for --set. It starts at the blob, if there is one."});
    visitor.list(track.keys, {.key = "keys",
                              .most = limits::keys,
                              .help = "The value holds before the first and after the last."});
}

bool movesBlob(const Track& track)
{
    const std::string& path = track.setting.path;
    return track.setting.blob != SettingAddress::wholeScene
           && (path == "position" || path.starts_with("position."));
}

void movePath(Track& track, Vec2 offset)
{
    if (!movesBlob(track))
        return;
    const bool across = track.setting.path.ends_with(".x") || track.setting.path.ends_with(".0");
    for (Key& key : track.keys) {
        if (auto* pair = std::get_if<Vec2>(&key.value))
            *pair += offset;
        else
            std::get<double>(key.value) += across ? offset.x : offset.y;
    }
}

std::span<const Key> keysWithin(const Track& track, FrameRange frames)
{
    return {std::ranges::lower_bound(track.keys, frames.first, {}, &Key::frame),
            std::ranges::upper_bound(track.keys, frames.last, {}, &Key::frame)};
}

const Key* keyBefore(std::span<const Key> keys, int frame)
{
    const auto next = std::ranges::upper_bound(keys, frame, {}, &Key::frame);
    return next == keys.begin() ? nullptr : &*(next - 1);
}

KeyValue valueAt(std::span<const Key> keys, int frame)
{
    if (keys.empty())
        return {};
    const Key* from = keyBefore(keys, frame);
    if (!from)
        return keys.front().value;
    if (from == &keys.back() || from->frame == frame)
        return from->value;
    const Key& to = *(from + 1);
    const double share = progressOf(from->ease, 1.0 * (frame - from->frame) / (to.frame - from->frame));
    if (!std::holds_alternative<Vec2>(to.value) || (from->out == Vec2{} && to.in == Vec2{}))
        return lerp(from->value, to.value, share);
    std::array<Vec2, 4> points = pathBetween(*from, to);
    for (std::size_t count = points.size() - 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i)
            points[i] = lerp(points[i], points[i + 1], share);
    }
    return points.front();
}

std::array<Vec2, 4> pathBetween(const Key& from, const Key& to)
{
    const Vec2 start = std::get<Vec2>(from.value);
    const Vec2 end = std::get<Vec2>(to.value);
    const Vec2 third = (end - start) / 3.0;
    return {start, from.out == Vec2{} ? start + third : start + from.out,
            to.in == Vec2{} ? end - third : end + to.in, end};
}

KeyValue lerp(const KeyValue& from, const KeyValue& to, double share)
{
    const auto between = [share](double a, double b) { return a + (b - a) * share; };
    if (const auto* number = std::get_if<double>(&from))
        return between(*number, std::get<double>(to));
    if (const auto* pair = std::get_if<Vec2>(&from))
        return Vec2{between(pair->x, std::get<Vec2>(to).x), between(pair->y, std::get<Vec2>(to).y)};
    if (const auto* color = std::get_if<Rgb>(&from)) {
        const auto channel = [&](std::uint8_t Rgb::*part) {
            return toChannel(between(color->*part, std::get<Rgb>(to).*part) / 255.0);
        };
        return Rgb{channel(&Rgb::r), channel(&Rgb::g), channel(&Rgb::b)};
    }
    return {};
}

} // namespace metablobs
