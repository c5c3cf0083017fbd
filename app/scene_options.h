#pragma once

#include "app/arguments.h"
#include "core/scene/scene.h"

/// The options of every command that reads a preset.
namespace metablobs {

/// `--set` and `--threads`.
void declareSceneOptions(Arguments& arguments);

/// `--palette` and `--spread` as well.
void declareSceneAndPaletteOptions(Arguments& arguments);

/// The values of `--set`.
std::vector<std::string> readAssignments(const Arguments& arguments);

void applyThreadLimit(const Arguments& arguments);

/// The PRESET operand, with `--set` applied. It applies `--threads` too.
Scene readScene(const Arguments& arguments);

/// The same, with `--palette` applied after that.
Scene readRecoloredScene(const Arguments& arguments);

} // namespace metablobs
