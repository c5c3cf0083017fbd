#pragma once

#include <QIcon>

namespace metablobs {

/// `resources/icons/NAME.svg`, drawn in the text colour of the current palette, sharp at any scale.
QIcon themedIcon(const QString& name);

} // namespace metablobs
