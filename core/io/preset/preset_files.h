#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace metablobs {

/// The bundled preset that the editor starts with.
constexpr const char* firstPreset = "jelly";

struct PresetGroup {
    QString title;
    QStringList names;
};

/// As `resources/presets/order.txt` lists them. Any that it leaves out end the first group.
std::vector<PresetGroup> bundledGroups();

/// The names of all groups, in that order.
QStringList bundledPresets();

/// Reads a file or, when there is none of that name, a bundled preset. Throws Error, naming the file.
Scene loadPreset(const QString& fileOrName);

Scene loadBundledPreset(const QString& name);

/// Replaces the file whole or not at all. Throws Error, naming the file.
void savePreset(const Scene& scene, const QString& path);

/// Whether the file is a JSON object with a format version, as a preset is and a palette is not.
/// Throws Error, naming it, when it cannot be read.
bool holdsPreset(const QString& path);

} // namespace metablobs
