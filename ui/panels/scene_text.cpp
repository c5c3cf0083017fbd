#include "ui/panels/scene_text.h"

#include "core/scene/blob.h"

#include <QObject>

namespace metablobs {

QString blobTitle(const Blob& blob)
{
    if (!blob.name.empty())
        return QString::fromStdString(blob.name);
    return (blob.kind == BlobKind::Ring ? QObject::tr("Ring %1") : QObject::tr("Point %1")).arg(blob.id);
}

} // namespace metablobs
