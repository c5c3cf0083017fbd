#pragma once

#include "core/scene/keys/ease.h"

#include <QDialog>

namespace metablobs {

class KeySelection;

/// Edits the curve that the selected keys ease by, and closes when there is none. The scene follows each
/// change, as an undo step.
class EaseDialog : public QDialog {
    Q_OBJECT

public:
    EaseDialog(const KeySelection& keys, QWidget* parent);
};

/// Any ease as a curve of points that runs much as it does.
Ease asCurve(const Ease& ease);

} // namespace metablobs
