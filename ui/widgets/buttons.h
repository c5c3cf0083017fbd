#pragma once

#include <QString>

class QAction;
class QMenu;
class QToolButton;
class QWidget;

namespace metablobs {

/// A flat button with a themed icon. `name` is its tooltip and its accessible name.
QToolButton* iconButton(const QString& icon, const QString& name, QWidget* parent);

/// A button one row high, which shares a row's width with its neighbours.
QToolButton* textButton(const QString& text, const QString& tip, QWidget* parent);

/// A flat button that shows and triggers `action`.
QToolButton* actionButton(QAction* action, const QString& icon);

/// A flat button that opens `menu`.
QToolButton* menuButton(QMenu* menu, const QString& icon, const QString& name);

} // namespace metablobs
