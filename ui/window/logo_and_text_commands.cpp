#include "core/edit/stencil_edits.h"
#include "core/io/stencil/logo_file.h"
#include "ui/document/stencil_commands.h"
#include "ui/window/editor.h"

#include <QFileInfo>

namespace metablobs {
namespace {

BlobId stencilToReplace(const Editor& editor, std::optional<QPoint> dropped)
{
    const std::optional<Stage> stage = editor.canvas.stage();
    const BlobPose* under = stage && dropped ? stage->blobAt(stage->pointerAt(*dropped, {})) : nullptr;
    if (under && under->kind == BlobKind::Stencil)
        return under->origin;
    return editor.selection.ids().size() == 1 ? editor.selection.ids().front() : Blob::unnumbered;
}

} // namespace

void openLogo(Editor& editor, const QString& path, std::optional<QPoint> dropped)
{
    Logo logo;
    if (!editor.dialogs.attempt(Commands::tr("The logo could not be added."), [&] { logo = loadLogo(path); }))
        return;
    placeLogo(editor.document, editor.selection, logo, stencilToReplace(editor, dropped));

    QStringList notes;
    for (const std::string& notice : logo.notices)
        notes << QString::fromStdString(notice);
    if (!notes.isEmpty())
        editor.notices.flash(QFileInfo(path).fileName() + ": " + notes.join("; ") + '.');
}

void connectStencilCommands(Editor& editor)
{
    editor.commands.on(Command::AddText,
                       [&editor] { editor.canvas.startTyping(freshStencil(editor.document.scene())); });
    editor.commands.on(Command::AddLogo, [&editor] {
        const QString path = editor.dialogs.askOpenPath(Commands::tr("Add Logo"),
                                                        Commands::tr("Logos (*.svg *.png);;All files (*)"));
        if (!path.isEmpty())
            openLogo(editor, path);
    });
}

} // namespace metablobs
