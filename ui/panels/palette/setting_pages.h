#pragma once

class QAction;
class QWidget;

/// The pages that are mostly forms made from the palette's `describe`.
namespace metablobs {

class PaletteModel;

/// The cycling ranges and the hue's travel. `addCycle` is the action that cycles the selection.
QWidget* makeCyclePage(PaletteModel& model, QAction* addCycle);

/// The colour schemes, the shown one's generator, and how its layers combine.
QWidget* makeSchemePage(PaletteModel& model);

} // namespace metablobs
