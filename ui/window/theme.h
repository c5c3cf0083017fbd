#pragma once

#include <QIcon>

namespace metablobs {

enum class Theme { Dark, Light };

Theme savedTheme();

/// Colours the whole application, and remembers the choice.
void applyTheme(Theme theme);

QIcon applicationIcon();

} // namespace metablobs
