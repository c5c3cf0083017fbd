#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace metablobs {

/// The bundled preset that the editor starts with.
constexpr const char* firstPreset = "jelly";

/// Names, with the first preset first.
QStringList bundledPresets();

/// Reads a file or, when there is none of that name, a bundled preset. Throws Error, naming the file.
Scene loadPreset(const QString& fileOrName);

Scene loadBundledPreset(const QString& name);

/// Replaces the file whole or not at all. Throws Error, naming the file.
void savePreset(const Scene& scene, const QString& path);

} // namespace metablobs
