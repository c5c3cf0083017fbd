#pragma once

#include "ui/form/setting_editor.h"

/// The editors that show swatches.
namespace metablobs {

SettingEditor* makeColorEditor(const Param& param, const QString& path);
SettingEditor* makeIndexEditor(const Param& param, const QString& path);
SettingEditor* makeTintEditor(const Param& param, const QString& path);

} // namespace metablobs
