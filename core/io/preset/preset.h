#pragma once

#include "core/scene/scene.h"

#include <span>
#include <string>
#include <string_view>

/// The text of a `.blobs` file.
namespace metablobs {

constexpr int presetVersion = 2;

/// The keys of a file: the version, then the scene's.
void describePreset(ParamVisitor& visitor, Scene& scene);

/// Reads UTF-8 JSON into a valid scene. Throws Error with the line or the key path, and the cause.
Scene parseScene(std::string_view text);

/// The scene with every default filled in. Parsing this and writing it again gives the same bytes.
std::string serializeScene(const Scene& scene);

/// Applies each `PATH=VALUE` in turn, then validates. Throws Error, naming the one at fault
/// and the `option` that it came with.
void assignAll(Scene& scene, std::span<const std::string> assignments, const std::string& option = "--set");

} // namespace metablobs
