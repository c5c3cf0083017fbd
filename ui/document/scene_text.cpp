#include "ui/document/scene_text.h"

#include "core/scene/scene.h"

#include <QObject>
#include <QStringList>

namespace metablobs {

QString blobTitle(const Blob& blob)
{
    if (!blob.name.empty())
        return QString::fromStdString(blob.name);
    if (blob.kind == BlobKind::Stencil) {
        const QString words = QString::fromStdString(blob.stencil.lettering.text).simplified();
        return words.isEmpty() ? QObject::tr("Stencil %1").arg(blob.id) : words;
    }
    return (blob.kind == BlobKind::Ring ? QObject::tr("Ring %1") : QObject::tr("Point %1")).arg(blob.id);
}

QString emitterTitle(const Emitter& emitter)
{
    return emitter.name.empty() ? QObject::tr("Emitter %1").arg(emitter.id)
                                : QString::fromStdString(emitter.name);
}

QString blobTitle(const Scene& scene, BlobId id)
{
    if (const Emitter* emitter = findEmitter(scene, id))
        return emitterTitle(*emitter);
    if (id == Take::stirring)
        return QObject::tr("Stirring");
    if (const Liquid* liquid = findLiquid(scene, id))
        return liquid->name.empty() ? QObject::tr("Liquid %1").arg(id - liquidHandle(0))
                                    : QString::fromStdString(liquid->name);
    const Blob* blob = findBlob(scene, id);
    return blob ? blobTitle(*blob) : QObject::tr("Piece");
}

QString blobCounts(int rings, int points, int stencils)
{
    QStringList counts;
    if (rings > 0)
        counts << (rings == 1 ? QObject::tr("1 ring") : QObject::tr("%n rings", nullptr, rings));
    if (points > 0)
        counts << (points == 1 ? QObject::tr("1 point") : QObject::tr("%n points", nullptr, points));
    if (stencils > 0)
        counts << (stencils == 1 ? QObject::tr("1 stencil") : QObject::tr("%n stencils", nullptr, stencils));
    return counts.join(", ");
}

} // namespace metablobs
