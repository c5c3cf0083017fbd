#include "core/edit/blob_edits.h"
#include "core/edit/transparency.h"
#include "ui/document/blob_commands.h"
#include "ui/panels/blobs/scatter_dialog.h"
#include "ui/panels/inspector/backdrop_editor.h"
#include "ui/window/editor.h"

#include <QMainWindow>

namespace metablobs {
namespace {

constexpr std::pair<Command, Shading> shadingCommands[] = {{Command::ShadeField, Shading::Field},
                                                           {Command::ShadeBands, Shading::Bands},
                                                           {Command::ShadeLit, Shading::Lit},
                                                           {Command::ShadeLandscape, Shading::Landscape}};

void showLook(Editor& editor)
{
    const Scene& scene = editor.document.scene();
    for (const auto& [command, shading] : shadingCommands)
        editor.commands[command]->setChecked(scene.look.shading == shading);
    editor.commands[Command::Smooth]->setChecked(scene.look.smooth);
    editor.commands[Command::Transparent]->setChecked(hasClearBackground(scene.look));
    editor.commands[Command::Transparent]->setEnabled(canClearBackground(scene.look));
    editor.commands[Command::KeyColor]->setEnabled(canClearBackground(scene.look));
    editor.commands[Command::Contours]->setChecked(scene.look.contours.show);
    editor.commands[Command::Contours]->setEnabled(scene.look.shading != Shading::Landscape);
    editor.commands[Command::NextScheme]->setEnabled(canStepScheme(scene.palette));
}

void startFromHere(Editor& editor)
{
    editor.document.settle();
    const bool hadTakes = !editor.document.scene().takes.empty() || !editor.document.scene().cuts.empty();
    if (!editor.engine.useAsStart(editor.document.scene().opensPaused))
        return;
    editor.notices.flash(
        hadTakes ? Commands::tr(
            "This is now frame 0. The takes belonged to the old start and are gone; Undo brings them back.")
                 : Commands::tr("This is now frame 0."));
}

void changeShading(Editor& editor, Shading shading)
{
    editor.document.edit(Commands::tr("Change Shading"), [shading](Scene& scene) {
        scene.look.shading = shading;
        avoidHalo(scene.look);
    });
    if (shading == Shading::Landscape && editor.document.scene().look.contours.show)
        editor.notices.flash(
            Commands::tr("A landscape has no contour lines. Its wireframe is on the Look page."));
}

void makeTransparent(Editor& editor, bool clear)
{
    const double glow = editor.document.scene().look.glow;
    editor.document.edit(Commands::tr("Transparent Background"),
                         [clear](Scene& scene) { setClearBackground(scene.look, clear); });
    if (editor.document.scene().look.glow != glow)
        editor.notices.flash(Commands::tr("Glow is now off: without Smooth it would be a dark halo."));
    else if (clear && editor.document.scene().look.shading == Shading::Field)
        editor.notices.flash(
            Commands::tr("Field shading keeps its dark rim. Bands (2) and Lit (3) cut blobs out cleanly."));
}

void nextScheme(Editor& editor)
{
    editor.document.edit(Commands::tr("Next Colour Scheme"), [](Scene& scene) { stepScheme(scene.palette); });
    if (const std::string& name = shownScheme(editor.document.scene().palette).name; !name.empty())
        editor.notices.flash(QString::fromStdString(name));
}

} // namespace

void connectSceneCommands(Editor& editor)
{
    Commands& commands = editor.commands;
    const auto adder = [&editor](BlobKind kind) {
        return [&editor, kind] {
            addAndSelect(editor.document, editor.selection, freshBlob(editor.document.scene(), kind));
        };
    };
    commands.on(Command::AddRing, adder(BlobKind::Ring));
    commands.on(Command::AddPoint, adder(BlobKind::Point));
    commands.on(Command::Scatter, [&editor] {
        (new ScatterDialog(editor.document, editor.selection, &editor.window))->openOnce();
    });
    commands.on(Command::Ride, [&editor] {
        if (const std::shared_ptr<const Frame> frame = editor.engine.frame())
            seatSelection(editor.document, editor.selection, frame->pose);
    });
    commands.on(Command::UseAsStart, [&editor] { startFromHere(editor); });

    for (const auto& entry : shadingCommands) {
        commands.on(entry.first, [&editor, shading = entry.second] { changeShading(editor, shading); });
    }
    commands.on(Command::Smooth, [&editor](bool smooth) {
        editor.document.edit(Commands::tr("Smooth"), [smooth](Scene& scene) {
            scene.look.smooth = smooth;
            scene.exports.color = ExportColor::Auto; // so that the next export follows the switch
        });
    });
    commands.on(Command::Transparent, [&editor](bool clear) { makeTransparent(editor, clear); });
    commands.on(Command::KeyColor, [&editor] { askKeyColor(editor.document, &editor.window); });
    commands.on(Command::Contours, [&editor](bool show) {
        editor.document.edit(Commands::tr("Contour Lines"),
                             [show](Scene& scene) { scene.look.contours.show = show; });
    });
    commands.on(Command::NextScheme, [&editor] { nextScheme(editor); });
    QObject::connect(&editor.document, &Document::changed, &commands, [&editor] { showLook(editor); });
    showLook(editor);
}

} // namespace metablobs
