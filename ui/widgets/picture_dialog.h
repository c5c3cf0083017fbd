#pragma once

#include <QStringList>

class QFileDialog;
class QWidget;

namespace metablobs {

/// Opens a dialog that asks for a picture in any format that Qt reads, or of the further `patterns`.
/// It deletes itself when it closes.
QFileDialog* openPictureDialog(const QString& title, QWidget* parent, QStringList patterns = {});

} // namespace metablobs
