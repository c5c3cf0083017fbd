#pragma once

#include <QCoreApplication>

#include <memory>

namespace metablobs {

/// Starts Qt, with widgets only when a window is to open. When it is and there is no display, the
/// process ends with a plain message and status 1, where Qt would abort.
std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv, bool opensWindow);

} // namespace metablobs
