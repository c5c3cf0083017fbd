#pragma once

#include <QCoreApplication>

#include <memory>

namespace metablobs {

/// Qt, while a command runs.
class Application {
public:
    /// Starts it with widgets only when a window is to open. When one is and there is no display, the process
    /// ends with a plain message and status 1, where Qt would abort. Other commands get fonts when they ask.
    Application(int& argc, char** argv, bool opensWindow);
    ~Application();

private:
    void startFonts();

    std::unique_ptr<QCoreApplication> m_qt;
};

} // namespace metablobs
