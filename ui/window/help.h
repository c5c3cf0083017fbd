#pragma once

#include <QString>

class QMenuBar;
class QWidget;

namespace metablobs {

/// Every key in the menus, and the gestures of the canvas, as a Markdown page.
QString shortcutsPage(const QMenuBar& menuBar);

void showShortcuts(const QMenuBar& menuBar, QWidget* parent);
void showAbout(QWidget* parent);

} // namespace metablobs
