#pragma once

#include "core/edit/key_edits.h"

#include <QDialog>

namespace metablobs {

class Document;

/// Edits the curve that some keys ease by. The scene follows each change, as an undo step.
class EaseDialog : public QDialog {
    Q_OBJECT

public:
    EaseDialog(Document& document, KeyIds keys, QWidget* parent);
};

/// Any ease as a curve of points that runs much as it does.
Ease asCurve(const Ease& ease);

} // namespace metablobs
