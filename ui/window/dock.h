#pragma once

#include <QDockWidget>

namespace metablobs {

/// A panel under a slim title bar, which has room for one control.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    /// `key` names the dock in the saved layout.
    Dock(const char* key, const QString& title, QWidget* panel, QWidget* control = nullptr);

    /// Shows it, brings its tab to the front and gives it the keyboard.
    void activate();
};

} // namespace metablobs
