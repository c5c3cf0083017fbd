#include "ui/widgets/figure.h"

#include "core/io/files.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace metablobs {
namespace {

void paintParts(const QList<QPicture>& parts, QPaintDevice& device)
{
    QPainter painter(&device);
    int top = 0;
    for (const QPicture& part : parts) {
        painter.drawPicture(0, top, part);
        top += part.height();
    }
}

} // namespace

void saveFigure(const QList<QPicture>& parts, const QString& path)
{
    QSize size(1, 0);
    for (const QPicture& part : parts)
        size = {std::max(size.width(), part.width()), size.height() + part.height()};

    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(QPicture().logicalDpiY()); // or the parts would be scaled
        drawing.setViewBox(QRect(QPoint(), size));
        drawing.setTitle(QObject::tr("Figure"));
        drawing.setDescription(QObject::tr("Drawn by Metablobs"));
        paintParts(parts, drawing);
    } else {
        constexpr int scale = 2;
        QImage picture(size * scale, QImage::Format_RGB32);
        picture.setDevicePixelRatio(scale);
        picture.fill(Qt::black);
        paintParts(parts, picture);
        picture.save(&bytes, "PNG");
    }
    replaceFile(path, bytes.data());
}

} // namespace metablobs
