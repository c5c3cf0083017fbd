#pragma once

#include "ui/form/setting_editor.h"

namespace metablobs {

/// For Role::Lines. Each letter shows at once, and a spell of typing is one undo step.
SettingEditor* makeLinesEditor(const Param& param, const QString& path);

/// For Role::FontFamily. It lists the installed fonts, each in its own face, and tries them on as they are
/// pointed at.
SettingEditor* makeFontEditor(const Param& param, const QString& path);

} // namespace metablobs
