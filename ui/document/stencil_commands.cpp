#include "ui/document/stencil_commands.h"

#include "core/edit/stencil_edits.h"
#include "core/io/stencil/logo_file.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"

namespace metablobs {

void placeLogo(Document& document, Selection& selection, const Logo& logo, BlobId target)
{
    BlobId id = target;
    if (!document.edit(Document::tr("Add Logo"),
                       [&](Scene& scene) { id = putLogo(scene, target, logo.contours, logo.name); }))
        return;
    selection.set({id});
    showWhole(document, id);
}

void makeTitle(Document& document, const Selection& selection)
{
    if (document.edit(Document::tr("Gather, Hold, Melt"),
                      [&](Scene& scene) { gatherHoldAndMelt(scene, selection.ids()); }))
        emit document.replayWanted();
}

void showWhole(Document& document, BlobId stencil)
{
    const Blob* blob = findBlob(document.scene(), stencil);
    if (const std::optional<int> frame = blob ? frameWhenWhole(document.scene(), *blob) : std::nullopt)
        emit document.frameWanted(*frame);
}

} // namespace metablobs
