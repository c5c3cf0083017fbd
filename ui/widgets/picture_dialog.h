#pragma once

#include <QString>

class QFileDialog;
class QWidget;

namespace metablobs {

/// Opens a dialog that asks for a picture in any format that Qt reads. It deletes itself when it closes.
QFileDialog* openPictureDialog(const QString& title, QWidget* parent);

} // namespace metablobs
