#include "ui/widgets/picture_dialog.h"

#include <QFileDialog>
#include <QImageReader>

namespace metablobs {

QFileDialog* openPictureDialog(const QString& title, QWidget* parent, QStringList patterns)
{
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    patterns.removeDuplicates();
    auto* dialog = new QFileDialog(parent, title, {},
                                   QObject::tr("Pictures (%1);;All files (*)").arg(patterns.join(' ')));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
    return dialog;
}

} // namespace metablobs
