#pragma once

#include "core/base/rgb.h"

#include <QColor>

#include <initializer_list>

class QEvent;
class QFont;
class QHBoxLayout;
class QLabel;
class QPainter;
class QPalette;
class QToolButton;
class QVBoxLayout;
class QWidget;

/// The measures, colours and small controls that give the panels one look.
namespace metablobs {

constexpr double cornerRadius = 3.0;
constexpr int rowSpacing = 3;
constexpr int panelMargin = 6;

int rowHeight(const QWidget& widget);
/// For axes and captions.
QFont smallFont(QFont font);
/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`: the spacing of an axis.
double roundStepOver(double least);

/// Tight layouts without margins.
QVBoxLayout* makeColumn(QWidget* owner);
QHBoxLayout* makeRow(QWidget* owner);

QColor faded(QColor color, double opacity);
QColor ruleColor(const QPalette& palette);
QColor dimTextColor(const QPalette& palette);
/// A red that can be read on the palette's window colour.
QColor warningColor(const QPalette& palette);

QColor toQColor(Rgb color);
/// Black or white, whichever shows on `background`.
QColor inkOn(const QColor& background);

/// The background and frame of a widget that paints its own content. The frame shows the focus.
void paintWell(QPainter& painter, const QWidget& widget);

/// A flat button with a themed icon. `name` is its tooltip and its accessible name.
QToolButton* iconButton(const QString& icon, const QString& name, QWidget* parent);

/// A button one row high, which shares a row's width with its neighbours.
QToolButton* textButton(const QString& text, const QString& tip, QWidget* parent);

/// A bold line of plain text, cut off rather than widening its panel.
QLabel* titleLabel(QWidget* parent);

/// A dim, wrapping label for plain text.
QLabel* hintLabel(const QString& text, QWidget* parent);

/// If `event` asks whether one of these keys may override the window's shortcuts, answers yes.
/// Keys with Ctrl are claimed too, so list only what the widget handles either way.
void claimKeys(QEvent& event, std::initializer_list<Qt::Key> keys);

} // namespace metablobs
