#include "ui/document/blob_commands.h"

#include "core/base/error.h"
#include "core/edit/blob_copies.h"
#include "core/edit/blob_edits.h"
#include "core/io/preset/preset.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"

#include <QClipboard>
#include <QGuiApplication>

namespace metablobs {
namespace {

/// Copies land a little to one side, so that they can be told from their originals.
Vec2 copyOffset(const Canvas& canvas)
{
    const double step = std::ceil(std::min(canvas.width, canvas.height) / 16.0);
    return {step, -step};
}

void insertAndSelect(Document& document, Selection& selection, const QString& label,
                     FunctionRef<Scene()> source)
{
    std::vector<BlobId> added;
    if (document.edit(label,
                      [&](Scene& scene) { added = insertBlobs(scene, source(), copyOffset(scene.canvas)); }))
        selection.set(added);
}

} // namespace

void addAndSelect(Document& document, Selection& selection, const Blob& blob)
{
    BlobId id = 0;
    const QString label = blob.kind == BlobKind::Ring ? Document::tr("Add Ring") : Document::tr("Add Point");
    if (document.edit(label, [&](Scene& scene) { id = addBlob(scene, blob); }))
        selection.set({id});
}

void deleteSelection(Document& document, const Selection& selection)
{
    document.edit(Document::tr("Delete"), [&](Scene& scene) { removeBlobs(scene, selection.ids()); });
}

void duplicateSelection(Document& document, Selection& selection)
{
    insertAndSelect(document, selection, Document::tr("Duplicate"),
                    [&] { return extractBlobs(document.scene(), selection.ids()); });
}

void nudgeSelection(Document& document, const Selection& selection, Vec2 offset)
{
    document.edit(Document::tr("Move"), [&](Scene& scene) { moveBlobs(scene, selection.ids(), offset); });
}

void tintSelection(Document& document, const Selection& selection, int tint)
{
    if (selection.ids().empty())
        return;
    document.edit(Document::tr("Change Tint"), [&](Scene& scene) {
        for (Blob& blob : scene.blobs)
            blob.emission.tint = selection.contains(blob.id) ? tint : blob.emission.tint;
        for (Emitter& emitter : scene.emitters)
            emitter.look.tint = selection.contains(handleOf(emitter)) ? tint : emitter.look.tint;
        for (const BlobId id : selection.ids()) {
            if (Liquid* liquid = findLiquid(scene, id))
                liquid->look.tint = tint;
        }
    });
}

void selectAllBlobs(const Document& document, Selection& selection)
{
    std::vector<BlobId> ids;
    std::ranges::transform(document.scene().blobs, std::back_inserter(ids), &Blob::id);
    std::ranges::transform(document.scene().emitters, std::back_inserter(ids), handleOf);
    selection.set(std::move(ids));
}

void copySelection(const Document& document, const Selection& selection)
{
    const std::string preset = serializeScene(extractBlobs(document.scene(), selection.ids()));
    QGuiApplication::clipboard()->setText(QString::fromStdString(preset));
}

void pasteBlobs(Document& document, Selection& selection)
{
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    insertAndSelect(document, selection, Document::tr("Paste"), [&] {
        return within(Document::tr("The clipboard holds no blobs").toStdString(),
                      [&] { return parseScene(text); });
    });
}

void seatSelection(Document& document, const Selection& selection, const Pose& pose)
{
    document.edit(Document::tr("Ride on Ring"), [&](Scene& scene) {
        bool seated = false;
        for (Blob& blob : scene.blobs) {
            const BlobPose* seen = selection.contains(blob.id) ? findBlob(pose, blob.id) : nullptr;
            if (seen && blob.kind == BlobKind::Point)
                seated |= seatOnNearestRing(blob, document.scene(), pose, seen->position);
        }
        for (const Spray& spray : pose.sprays) {
            if (Emitter* emitter = findEmitter(scene, spray.nozzle.handle);
                emitter && selection.contains(spray.nozzle.handle))
                seated |= seatOnNearestRing(*emitter, document.scene(), pose, spray.nozzle);
        }
        if (!seated)
            throw Error(
                Document::tr("Select a point or an emitter, in a scene that has a ring for it to ride on.")
                    .toStdString());
    });
}

} // namespace metablobs
