#pragma once

#include "core/param/param.h"

#include <QString>

/// The words of a `describe` as users read them, translated in the context "Settings".
namespace metablobs {

/// A unit, or a sentence of help.
QString settingText(std::string_view text);

/// A key or an option's word: `plasma_speed` is translated as "plasma speed", and shown as "Plasma speed".
QString settingLabel(std::string_view key);

/// A setting's own label, or else its key's.
QString settingLabel(const Param& param);

/// The help, with the unit, as a tooltip.
QString settingTip(const Param& param);

} // namespace metablobs
