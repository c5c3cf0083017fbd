#pragma once

#include "core/base/rgb.h"

#include <QColor>

class QBrush;
class QFont;
class QHBoxLayout;
class QPainter;
class QPalette;
class QVBoxLayout;
class QWidget;

/// The measures and colours that give the panels one look.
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

/// What shows through clear pixels.
QBrush checkerboard(int square = 8);

} // namespace metablobs
