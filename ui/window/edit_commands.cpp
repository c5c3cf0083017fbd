#include "core/edit/apply_palette.h"
#include "core/edit/blob_edits.h"
#include "core/io/palette/palette_file.h"
#include "core/render/renderer.h"
#include "physics/blobs/lineage.h"
#include "ui/canvas/tools/obstacle_tool.h"
#include "ui/document/blob_commands.h"
#include "ui/panels/blobs/repeat_dialog.h"
#include "ui/panels/blobs/vary_dialog.h"
#include "ui/window/editor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace metablobs {
namespace {

void showHistory(Editor& editor)
{
    const History& history = editor.document.history();
    QAction* undo = editor.commands[Command::Undo];
    QAction* redo = editor.commands[Command::Redo];
    undo->setEnabled(history.canUndo() || editor.engine.mode() == PlayMode::Recording);
    redo->setEnabled(history.canRedo());
    undo->setText(Commands::tr("&Undo %1").arg(history.undoText().replace('&', "&&")).trimmed());
    redo->setText(Commands::tr("&Redo %1").arg(history.redoText().replace('&', "&&")).trimmed());
}

/// Blobs that come back are selected, as they were when they went.
void stepHistory(Editor& editor, void (Document::*step)())
{
    const std::shared_ptr<const Scene> earlier = editor.document.snapshot();
    const BlobIndex before = indexBlobs(*earlier);
    (editor.document.*step)();
    std::vector<BlobId> returned;
    for (const Blob& blob : editor.document.scene().blobs) {
        if (!before.contains(blob.id))
            returned.push_back(blob.id);
    }
    for (const Emitter& emitter : editor.document.scene().emitters) {
        if (!findEmitter(*earlier, handleOf(emitter)))
            returned.push_back(handleOf(emitter));
    }
    if (!returned.empty())
        editor.selection.set(returned);
}

void enableForSelection(Editor& editor)
{
    for (const Command command : {Command::Delete, Command::SelectNone})
        editor.commands[command]->setEnabled(!editor.selection.ids().empty());
    for (const Command command :
         {Command::Cut, Command::Copy, Command::Duplicate, Command::Ride, Command::Repeat})
        editor.commands[command]->setEnabled(editor.selection.hasBlobsOrEmitters());
    editor.commands[Command::Vary]->setEnabled(editor.selection.hasBlobs());
}

void pasteBlobsOrColors(Editor& editor)
{
    const QString text = QGuiApplication::clipboard()->text();
    const std::vector<Rgb> colors = text.contains("\"metablobs\"") ? std::vector<Rgb>() : colorsInText(text);
    if (colors.empty()) {
        pasteBlobs(editor.document, editor.selection);
        return;
    }
    QStringList said{Commands::tr("Pasted %n colour(s).", nullptr, static_cast<int>(colors.size()))};
    const auto apply = [&](Scene& scene) {
        for (const std::string& notice :
             applyPalette(scene, colors, {wantsSorting(scene, colors) ? Spread::Sorted : Spread::Automatic}))
            said.append(QString::fromStdString(notice));
    };
    if (editor.document.edit(Commands::tr("Paste Colours"), apply))
        editor.notices.flash(said.join(' '));
}

void copyImage(Editor& editor)
{
    const std::shared_ptr<const Frame> frame = editor.engine.frame();
    const auto copy = [&] {
        QGuiApplication::clipboard()->setImage(
            render(*frame->scene, frame->pose, colorModeOf(frame->scene->look)));
    };
    if (frame && editor.dialogs.attempt(Commands::tr("The image was not copied."), copy))
        editor.notices.flash(Commands::tr("Copied frame %1").arg(frame->playhead));
}

void showCanvasMenu(Editor& editor, QPoint at)
{
    const std::optional<Stage> stage = editor.canvas.stage();
    if (!stage || editor.canvas.toolbox().isDragging())
        return;
    auto* menu = new QMenu(&editor.window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Pointer pointer = stage->pointerAt(at, {});
    std::optional<BlobId> under;
    if (const Nozzle* nozzle = stage->nozzleAt(pointer))
        under = nozzle->handle;
    else if (const BlobPose* blob = stage->blobAt(pointer))
        under = blob->origin;
    if (under && !editor.selection.contains(*under))
        editor.selection.set({*under});
    if (const std::optional<std::size_t> index = obstacleAt(*stage, pointer)) {
        menu->addAction(Commands::tr("Remove &Obstacle"), &editor.document,
                        [&editor, obstacle = stage->scene().world.obstacles[*index]] {
                            editor.document.edit(Commands::tr("Remove Obstacle"), [&](Scene& scene) {
                                std::erase(scene.world.obstacles, obstacle);
                            });
                        });
        menu->addSeparator();
    }
    for (const Command command : {Command::Cut, Command::Copy, Command::Paste, Command::Duplicate,
                                  Command::Repeat, Command::Vary, Command::Delete, Command::Ride})
        menu->addAction(editor.commands[command]);
    menu->addSeparator();
    menu->addActions({editor.commands[Command::UseAsStart], editor.commands[Command::CopyImage]});
    menu->popup(editor.canvas.mapToGlobal(at));
}

} // namespace

void connectEditCommands(Editor& editor)
{
    Commands& commands = editor.commands;
    commands.on(Command::Undo, [&editor] { stepHistory(editor, &Document::undo); });
    commands.on(Command::Redo, [&editor] { stepHistory(editor, &Document::redo); });
    commands.on(Command::Cut, [&editor] {
        editor.selection.set(
            withRiders(editor.document.scene(), editor.selection.ids())); // what a copy holds
        copySelection(editor.document, editor.selection);
        deleteSelection(editor.document, editor.selection);
    });
    commands.on(Command::Copy, [&editor] { copySelection(editor.document, editor.selection); });
    commands.on(Command::Paste, [&editor] { pasteBlobsOrColors(editor); });
    commands.on(Command::Duplicate, [&editor] { duplicateSelection(editor.document, editor.selection); });
    commands.on(Command::Repeat, [&editor] {
        (new RepeatDialog(editor.document, editor.selection, &editor.window))->openOnce();
    });
    commands.on(Command::Vary, [&editor] {
        (new VaryDialog(editor.document, editor.selection, &editor.window))->openOnce();
    });
    commands.on(Command::Delete, [&editor] { deleteSelection(editor.document, editor.selection); });
    commands.on(Command::SelectAll, [&editor] { selectAllBlobs(editor.document, editor.selection); });
    commands.on(Command::SelectNone, [&editor] { editor.selection.set({}); });
    commands.on(Command::CopyImage, [&editor] { copyImage(editor); });

    editor.canvas.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&editor.canvas, &QWidget::customContextMenuRequested, &commands,
                     [&editor](QPoint at) { showCanvasMenu(editor, at); });
    QObject::connect(&editor.document, &Document::historyChanged, &commands,
                     [&editor] { showHistory(editor); });
    QObject::connect(&editor.engine, &Engine::transportChanged, &commands,
                     [&editor] { showHistory(editor); });
    QObject::connect(&editor.selection, &Selection::changed, &commands,
                     [&editor] { enableForSelection(editor); });
    showHistory(editor);
    enableForSelection(editor);
}

} // namespace metablobs
