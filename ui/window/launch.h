#pragma once

#include "core/scene/scene.h"

#include <QString>

#include <functional>

/// The program's two windows. Each needs a QApplication, runs its event loop and returns the exit status.
namespace metablobs {

/// `change`, unless it is empty, becomes the first edit. Throws Error when the preset cannot be opened.
int runEditor(const QString& presetOrEmpty, const std::function<void(Scene&)>& change);

/// Full screen, on the screen with that number, counted from 0, or on the primary one for -1.
/// Throws Error when there is no such screen.
int runPlayer(Scene scene, int screenOrMinusOne);

} // namespace metablobs
