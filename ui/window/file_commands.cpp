#include "core/io/height_map.h"
#include "ui/panels/gallery/preset_gallery.h"
#include "ui/panels/inspector/inspector.h"
#include "ui/panels/palette/palette_panel.h"
#include "ui/panels/section/cross_section.h"
#include "ui/widgets/figure.h"
#include "ui/window/editor.h"

#include <QDir>
#include <QMainWindow>
#include <QMenu>

namespace metablobs {
namespace {

void fillRecentMenu(QMenu& menu, FileDialogs& dialogs)
{
    menu.clear();
    for (const QString& path : PresetFile::recentFiles())
        menu.addAction(
            QDir::toNativeSeparators(path).replace('&', "&&"), &dialogs,
            [&dialogs, path] { dialogs.open(path); }, Qt::QueuedConnection);
    menu.setEnabled(!menu.isEmpty());
}

bool exportFigure(Editor& editor, const QString& caption, const QList<QPicture>& parts)
{
    const QString path =
        editor.dialogs.askSavePath(caption, Commands::tr("PNG picture (*.png);;SVG drawing (*.svg)"), "png");
    const auto save = [&] { saveFigure(parts, path); };
    if (path.isEmpty() || !editor.dialogs.attempt(Commands::tr("The figure was not exported."), save))
        return false;
    editor.notices.flash(Commands::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

void exportCanvasFigure(Editor& editor)
{
    const CrossSection& section = editor.panels.section();
    const QPicture canvas = editor.canvas.figure(section.labels());
    if (exportFigure(editor, Commands::tr("Export Figure"), {canvas, section.figure(canvas.width())})
        && editor.canvas.isCoarse())
        editor.notices.flash(Commands::tr("The figure was exported with the scene's own pixels. View > "
                                          "Screen Resolution gives finer lines."));
}

void addHeightMap(Editor& editor)
{
    const QString path = editor.dialogs.askOpenPath(
        Commands::tr("Add Height Map"),
        Commands::tr("Height maps (%1);;All files (*)").arg(heightMapWildcards().join(' ')));
    if (!path.isEmpty())
        editor.panels.inspector().addPicture(path);
}

void connectExports(Editor& editor)
{
    Commands& commands = editor.commands;
    commands.on(Command::Export, [&editor] { editor.exporter.showDialog(); });
    commands.on(Command::ExportAgain, [&editor] { editor.exporter.exportAgain(); });
    commands.on(Command::ExportPicture, [&editor] {
        if (const std::shared_ptr<const Frame> frame = editor.engine.frame())
            editor.exporter.exportPicture(frame->pose);
    });
    commands.on(Command::ExportFigure, [&editor] { exportCanvasFigure(editor); });
    CrossSection& section = editor.panels.section();
    QObject::connect(&section, &CrossSection::saveWanted, &commands, [&editor, &section] {
        exportFigure(editor, Commands::tr("Save Plot"), {section.figure(section.width())});
    });
    QObject::connect(&editor.exporter, &Exporter::failed, &editor.dialogs, [&editor](const QString& cause) {
        editor.dialogs.report(Commands::tr("The export failed. Earlier files are as they were."), cause);
    });
}

} // namespace

void connectFileCommands(Editor& editor)
{
    Commands& commands = editor.commands;
    commands.on(Command::New, [&editor] { editor.dialogs.startNew(); });
    commands.on(Command::Open, [&editor] { editor.dialogs.browse(); });
    commands.on(Command::Save, [&editor] { editor.dialogs.save(); });
    commands.on(Command::SaveAs, [&editor] { editor.dialogs.saveAs(); });
    commands.on(Command::SaveToGallery, [&editor] { editor.dialogs.saveToGallery(); });
    commands.on(Command::OpenPalette, [&editor] { editor.panels.palette().browse(); });
    commands.on(Command::SavePalette, [&editor] { editor.panels.palette().saveAs(); });
    commands.on(Command::AddPicture, [&editor] { addHeightMap(editor); });
    commands.on(Command::Quit, [&editor] { editor.window.close(); });
    connectExports(editor);

    QMenu* recent = commands.addSubmenu(Commands::tr("Open &Recent"), Command::Save);
    const auto showFile = [&editor, recent] {
        editor.window.setWindowTitle(
            Commands::tr("%1[*] - Metablobs").arg(QString(editor.file.title()).replace("[*]", "[*][*]")));
        editor.window.setWindowModified(editor.file.isModified());
        editor.exporter.setPresetPath(editor.file.path());
        editor.exporter.setSceneTitle(editor.file.title());

        editor.panels.gallery().setRecentFiles(PresetFile::recentFiles());
        editor.panels.gallery().setOpenPreset(editor.file.path().isEmpty() ? editor.file.title()
                                                                           : editor.file.path());
        fillRecentMenu(*recent, editor.dialogs);
    };
    QObject::connect(&editor.file, &PresetFile::changed, &commands, showFile);

    // Queued, since opening a preset may rebuild the list whose click asked for it. If the user then backs
    // out, the highlight returns to the open one.
    PresetGallery& gallery = editor.panels.gallery();
    const auto opener = [&editor, showFile](void (FileDialogs::*open)(const QString&)) {
        return [&editor, showFile, open](const QString& source) {
            (editor.dialogs.*open)(source);
            showFile();
        };
    };
    QObject::connect(&gallery, &PresetGallery::bundledChosen, &commands, opener(&FileDialogs::openBundled),
                     Qt::QueuedConnection);
    QObject::connect(&gallery, &PresetGallery::fileChosen, &commands, opener(&FileDialogs::open),
                     Qt::QueuedConnection);
    QObject::connect(&gallery, &PresetGallery::fileMoved, &editor.file, &PresetFile::followMove);
    showFile();
}

} // namespace metablobs
