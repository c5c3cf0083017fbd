#pragma once

#include "app/arguments.h"
#include "core/scene/scene.h"

#include <functional>

/// The options of every command that reads a preset.
namespace metablobs {

/// `--set`, `--adapt` and `--threads`.
void declareSceneOptions(Arguments& arguments);

/// `--palette` and `--spread` as well.
void declareSceneAndPaletteOptions(Arguments& arguments);

/// What `--set` and then `--adapt` do to a scene. It is empty when neither is given.
std::function<void(Scene&)> readChanges(const Arguments& arguments);

void applyThreadLimit(const Arguments& arguments);

/// The PRESET operand, with those changes. It applies `--threads` too.
Scene readScene(const Arguments& arguments);

/// The same, with `--palette` applied after that.
Scene readRecoloredScene(const Arguments& arguments);

} // namespace metablobs
