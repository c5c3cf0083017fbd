#pragma once

#include <QString>

#include <functional>

namespace metablobs {

/// Qt reads fonts only in a QGuiApplication, which a command with no window does not start until type is to
/// be set. `start` is called then, at most once.
void setFontStarter(std::function<void()> start);

/// Call before any use of a font. Throws Error when there are none.
void requireFonts();

/// Whether any font has been asked for.
bool hasUsedFonts();

/// The family that type is set in when `family` is asked for, if that is not installed; else empty.
QString standInFor(const QString& family);

} // namespace metablobs
