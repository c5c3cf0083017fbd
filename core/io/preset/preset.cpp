#include "core/io/preset/preset.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/edit/falloff_edits.h"
#include "core/io/json_text.h"
#include "core/io/preset/writer.h"
#include "core/io/stencil/typeset.h"
#include "core/param/reader.h"
#include "core/param/setting_path.h"
#include "core/scene/keys/keyed_setting.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Checked before anything else, since a newer file is likely to hold keys that this version does not know.
void checkVersion(const Json& root)
{
    const std::string start = "a preset starts {\"metablobs\": " + std::to_string(presetVersion) + ", ...";
    const auto* members = root.as<Json::Object>();
    if (!members)
        throw Error("line 1", "this is not a preset; " + start);
    const auto member = std::ranges::find(*members, "metablobs", &Json::Member::key);
    if (member == members->end())
        throw Error("metablobs", "the format version is missing; " + start);
    if (const auto* version = member->json.as<double>(); version && *version >= presetVersion + 1)
        throw Error("metablobs", "format version " + toText(*version)
                                     + " needs a newer Metablobs; this one reads up to version "
                                     + std::to_string(presetVersion));
}

Json typedValue(std::string_view text)
{
    if (const std::optional<double> number = parseNumber(text))
        return {*number};
    if (text == "true" || text == "false")
        return {text == "true"};
    if (text.find_first_of("[{\"") == 0)
        return parseJson(text);
    return {std::string(text)};
}

void assign(Scene& scene, std::string_view path, const std::string& typed)
{
    const auto set = [&](Json value) {
        changeSetting([&](ParamVisitor& visitor) { describePreset(visitor, scene); }, path,
                      NewValue{std::move(value), typed}, Targets::One);
    };
    Json value;
    try {
        value = typedValue(typed);
    } catch (const Error& notJson) {
        try {
            return set({typed}); // a text such as [LIVE] only starts like JSON
        } catch (const Error&) {
            throw notJson;
        }
    }
    set(std::move(value));
}

void numberBlobs(Scene& scene)
{
    for (std::size_t i = 0; i < scene.blobs.size(); ++i) {
        if (scene.blobs[i].id == Blob::unnumbered)
            scene.blobs[i].id = static_cast<BlobId>(i);
    }
    for (std::size_t i = 0; i < scene.emitters.size(); ++i) {
        if (scene.emitters[i].id == Emitter::unnumbered)
            scene.emitters[i].id = static_cast<int>(i);
    }
}

} // namespace

void describePreset(ParamVisitor& visitor, Scene& scene)
{
    int version = presetVersion;
    visitor.integer(version, {.key = "metablobs",
                              .min = 1,
                              .max = presetVersion,
                              .help = "The format version, and the only key that must be there."});
    describe(visitor, scene);
}

Scene parseScene(std::string_view text)
{
    Json root = parseJson(text);
    checkVersion(root);
    // Text editors find the JSON Schema through this key.
    std::erase_if(std::get<Json::Object>(root.value),
                  [](const Json::Member& member) { return member.key == "$schema"; });

    Scene scene;
    readSettings(root, [&](ParamVisitor& visitor) { describePreset(visitor, scene); });
    numberBlobs(scene);
    respellFalloffs(scene);
    validate(scene);
    tidyTracks(scene);
    typesetStencils(scene);
    return scene;
}

std::string serializeScene(const Scene& scene)
{
    Scene walked = scene;
    Writer writer;
    describePreset(writer, walked);
    return formatJson({writer.take()});
}

void assignAll(Scene& scene, std::span<const std::string> assignments, const std::string& option)
{
    if (assignments.empty())
        return;
    Scene changed = scene;
    for (const std::string_view assignment : assignments) {
        within(option + ' ' + std::string(assignment), [&] {
            const std::size_t equals = assignment.find('=');
            if (equals == std::string_view::npos)
                throw Error("write PATH=VALUE, as in blobs.0.radius=30");
            assign(changed, assignment.substr(0, equals), std::string(assignment.substr(equals + 1)));
        });
        numberBlobs(changed);
    }
    respellFalloffs(changed);
    within("after " + option, [&] {
        validate(changed);
        typesetStencils(changed, scene);
    });
    tidyTracks(changed);
    scene = std::move(changed);
}

} // namespace metablobs
