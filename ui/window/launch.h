#pragma once

#include "core/scene/scene.h"

#include <QString>

#include <span>

/// The program's two windows. Each needs a QApplication, runs its event loop and returns the exit status.
namespace metablobs {

/// `assignments` are `--set`'s, and become the first edit. Throws Error when the preset cannot be opened.
int runEditor(const QString& presetOrEmpty, std::span<const std::string> assignments);

/// Full screen, on the screen with that number, counted from 0, or on the primary one for -1.
/// Throws Error when there is no such screen.
int runPlayer(Scene scene, int screenOrMinusOne);

} // namespace metablobs
