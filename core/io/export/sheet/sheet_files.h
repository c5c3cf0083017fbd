#pragma once

#include "core/io/export/export_plan.h"

/// The files of the sheet that is exported to `path`, which may name its JSON, its picture or its Godot
/// resource.
namespace metablobs {

/// Pages count from 0. The first has the sheet's own name, and the next ends in `-page2`.
QString sheetPicturePath(const QString& path, int page = 0);
QString sheetDataPath(const QString& path, int page = 0);

/// Empty when neither the settings nor the name ask for one.
QString spriteFramesPath(const ExportPlan& plan);

QStringList sheetPaths(const ExportPlan& plan);

} // namespace metablobs
