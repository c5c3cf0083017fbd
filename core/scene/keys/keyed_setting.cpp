#include "core/scene/keys/keyed_setting.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/spelling.h"
#include "core/param/ranges.h"
#include "core/param/setting_path.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

namespace metablobs {
namespace {

/// Is shown one setting, and keeps it if it can be keyed.
class SettingCatcher final : public PartialVisitor {
public:
    void real(double& value, const Param& param) override { keep({param, &value}); }
    void integer(int& value, const Param& param) override { keep({param, &value}); }
    void vector(Vec2& value, const Param& param) override { keep({param, &value}); }
    void color(Rgb& value, const Param& param) override { keep({param, &value}); }
    void section(const Param& /*param*/, FunctionRef<void()> /*describeMembers*/) override {}
    void items(ParamList& /*list*/, const Param& /*param*/) override {}

    std::optional<KeyedSetting> caught;

private:
    void keep(const KeyedSetting& setting)
    {
        if (setting.param.keying != Keying::None)
            caught = setting;
    }
};

template <typename Owner>
KeyedSetting settingOf(Owner& owner, const std::string& path)
{
    SettingCatcher catcher;
    changeSetting([&](ParamVisitor& visitor) { describe(visitor, owner); }, path, ShowTo{&catcher},
                  Targets::One);
    if (!catcher.caught)
        throw Error(inQuotes(path) + " cannot be keyed");
    catcher.caught->param.key = {}; // a coordinate's key is a part of `path`
    return *catcher.caught;
}

/// Which colour schemes there are is not known to the setting's declaration.
KeyedSetting sceneSetting(Scene& scene, const std::string& path)
{
    KeyedSetting setting = settingOf(scene, path);
    if (setting.target == decltype(setting.target)(&scene.palette.scheme))
        setting.param.max = static_cast<double>(scene.palette.schemes.size());
    return setting;
}

std::string trackPlace(std::size_t index)
{
    return "tracks." + std::to_string(index);
}

std::string noSuchBlob(BlobId id)
{
    return "there is no blob with the id " + std::to_string(id);
}

void checkKeyValue(const KeyValue& value, const KeyedSetting& setting)
{
    constexpr std::array<const char*, 4> types{"nothing", "a number", "a pair of numbers", "a colour"};
    const std::size_t wanted = setting.get().index();
    if (value.index() != wanted)
        throw Error(std::string("must be ") + types[wanted] + ", not " + types[value.index()]);
    const auto checkNumber = [&](double number) {
        if (const std::optional<std::string> fault = rangeFault(number, setting.param))
            throw Error(*fault);
        if (std::holds_alternative<int*>(setting.target) && number != std::floor(number))
            throw Error("must be a whole number, not " + toText(number));
    };
    if (const auto* number = std::get_if<double>(&value))
        checkNumber(*number);
    if (const auto* pair = std::get_if<Vec2>(&value)) {
        checkNumber(pair->x);
        checkNumber(pair->y);
    }
}

void checkKeys(const std::string& place, const Track& track, const KeyedSetting& setting)
{
    if (track.keys.empty())
        throw Error(place + ".keys", "needs at least one key");
    std::set<int> frames;
    for (std::size_t i = 0; i < track.keys.size(); ++i) {
        const Key& key = track.keys[i];
        const std::string keyPlace = place + ".keys." + std::to_string(i);
        if (!frames.insert(key.frame).second)
            throw Error(keyPlace + ".frame",
                        "an earlier key is already at frame " + std::to_string(key.frame));
        within(keyPlace + ".value", [&] { checkKeyValue(key.value, setting); });
        within(keyPlace + ".ease", [&] { checkRules(key.ease); });
    }
}

/// The numbers that a setting is made of, so that a vector and one of its coordinates are seen to overlap.
std::vector<const void*> partsOf(const KeyedSetting& setting)
{
    if (Vec2* const* pair = std::get_if<Vec2*>(&setting.target))
        return {&(*pair)->x, &(*pair)->y};
    return {std::visit([](const void* target) { return target; }, setting.target)};
}

} // namespace

KeyValue KeyedSetting::get() const
{
    if (int* const* whole = std::get_if<int*>(&target))
        return static_cast<double>(**whole);
    if (double* const* number = std::get_if<double*>(&target))
        return **number;
    if (Vec2* const* pair = std::get_if<Vec2*>(&target))
        return **pair;
    return *std::get<Rgb*>(target);
}

void KeyedSetting::set(const KeyValue& value) const
{
    if (value.index() != get().index())
        return;
    const auto kept = [this](double number) { return std::clamp(number, param.min, param.max); };
    if (int* const* whole = std::get_if<int*>(&target))
        **whole = static_cast<int>(std::lround(kept(std::get<double>(value))));
    else if (double* const* number = std::get_if<double*>(&target))
        **number = kept(std::get<double>(value));
    else if (Vec2* const* pair = std::get_if<Vec2*>(&target))
        **pair = {kept(std::get<Vec2>(value).x), kept(std::get<Vec2>(value).y)};
    else
        *std::get<Rgb*>(target) = std::get<Rgb>(value);
}

KeyedSetting findKeyedSetting(Scene& scene, const SettingAddress& address)
{
    if (address.blob == SettingAddress::wholeScene)
        return sceneSetting(scene, address.path);
    Blob* blob = findBlob(scene, address.blob);
    if (!blob)
        throw Error(noSuchBlob(address.blob));
    return settingOf(*blob, address.path);
}

std::vector<KeyedSetting> keyedSettings(Scene& scene)
{
    std::vector<KeyedSetting> settings;
    if (scene.tracks.empty())
        return settings;
    std::unordered_map<BlobId, Blob*> blobs;
    for (Blob& blob : scene.blobs)
        blobs[blob.id] = &blob;
    for (const Track& track : scene.tracks) {
        const SettingAddress& address = track.setting;
        const bool ofScene = address.blob == SettingAddress::wholeScene;
        if (!ofScene && !blobs.contains(address.blob))
            throw Error(trackPlace(settings.size()) + ".blob", noSuchBlob(address.blob));
        settings.push_back(within(trackPlace(settings.size()) + ".setting", [&] {
            return ofScene ? sceneSetting(scene, address.path)
                           : settingOf(*blobs.at(address.blob), address.path);
        }));
    }
    return settings;
}

void checkTracks(Scene& scene)
{
    std::size_t keys = 0;
    for (const Track& track : scene.tracks)
        keys += track.keys.size();
    if (keys > limits::keys)
        throw Error("tracks", "have " + std::to_string(keys) + " keys in all; the limit is "
                                  + std::to_string(limits::keys));

    const std::vector<KeyedSetting> settings = keyedSettings(scene);
    std::map<const void*, std::size_t> owners;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        for (const void* part : partsOf(settings[i])) {
            if (const auto [owner, isNew] = owners.emplace(part, i); !isNew)
                throw Error(trackPlace(i) + ".setting", trackPlace(owner->second) + " already keys it");
        }
        checkKeys(trackPlace(i), scene.tracks[i], settings[i]);
    }
}

void tidyTracks(Scene& scene)
{
    constexpr std::string_view list = "blobs.";
    for (Track& track : scene.tracks) {
        std::ranges::sort(track.keys, {}, &Key::frame);
        const std::string& path = track.setting.path;
        if (track.setting.blob != SettingAddress::wholeScene || !path.starts_with(list))
            continue;
        const std::size_t dot = path.find('.', list.size());
        const double place = parseNumber(path.substr(list.size(), dot - list.size())).value_or(0.0);
        track.setting = {scene.blobs[static_cast<std::size_t>(place)].id, path.substr(dot + 1)};
    }
}

} // namespace metablobs
