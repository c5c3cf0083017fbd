#include "ui/document/key_commands.h"
#include "ui/widgets/icons.h"
#include "ui/window/editor.h"
#include "ui/window/play_window.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>

namespace metablobs {
namespace {

void showTransport(Editor& editor)
{
    const bool playing = editor.engine.isPlaying();
    editor.commands[Command::Play]->setText(playing ? Commands::tr("&Pause") : Commands::tr("&Play"));
    editor.commands[Command::Play]->setIcon(themedIcon(playing ? "pause" : "play"));
    editor.commands[Command::Record]->setChecked(editor.engine.mode() == PlayMode::Recording);
}

void setRecording(Editor& editor, bool recording)
{
    // Only throws, cuts and pours are recorded, and any other tool's edit would end the recording.
    const ToolKind tool = editor.canvas.toolbox().chosen();
    if (recording && tool != ToolKind::Throw && tool != ToolKind::Knife && tool != ToolKind::Liquid)
        editor.commands[Command::ThrowTool]->trigger();
    editor.engine.setMode(recording ? PlayMode::Recording : PlayMode::Timeline);
}

void connectKeyCommands(Editor& editor)
{
    Commands& commands = editor.commands;
    commands.on(Command::KeyPosition,
                [&editor] { toggleSelectedPositionKeys(editor.document, editor.selection); });
    commands.on(Command::BornHere,
                [&editor] { endLivesAtPlayhead(editor.document, editor.selection, LifeEnd::Birth); });
    commands.on(Command::DiesHere,
                [&editor] { endLivesAtPlayhead(editor.document, editor.selection, LifeEnd::Death); });
    const auto follow = [&editor] {
        for (const Command command : {Command::KeyPosition, Command::BornHere, Command::DiesHere})
            editor.commands[command]->setEnabled(editor.selection.hasBlobsOrEmitters());
    };
    QObject::connect(&editor.selection, &Selection::changed, &commands, follow);
    follow();
}

void playFullScreen(Editor& editor, QScreen* screen)
{
    editor.document.settle();
    auto* player = new PlayWindow(editor.document.scene(), &editor.window);
    player->setAttribute(Qt::WA_DeleteOnClose);
    // The editor's own scene waits, so that the whole machine serves the screen.
    QObject::connect(
        player, &QObject::destroyed, &editor.engine,
        [&editor, wasPlaying = editor.engine.isPlaying()] { editor.engine.setPlaying(wasPlaying); });
    editor.engine.setPlaying(false);
    player->showOn(screen);
}

void fillScreenMenu(QMenu& menu, Editor& editor)
{
    menu.clear();
    for (QScreen* screen : QGuiApplication::screens()) {
        const QString text = Commands::tr("%1 (%2 x %3)")
                                 .arg(screen->name())
                                 .arg(screen->size().width())
                                 .arg(screen->size().height());
        menu.addAction(text, screen, [&editor, screen] { playFullScreen(editor, screen); });
    }
}

} // namespace

void connectPlayCommands(Editor& editor)
{
    Commands& commands = editor.commands;
    commands.on(Command::Play, [&editor] { editor.engine.setPlaying(!editor.engine.isPlaying()); });
    commands.on(Command::Step, [&editor] { editor.engine.step(1); });
    commands.on(Command::StepBack, [&editor] { editor.engine.step(-1); });
    commands.on(Command::Reset, [&editor] { editor.engine.reset(); });
    commands.on(Command::Record, [&editor](bool recording) { setRecording(editor, recording); });
    connectKeyCommands(editor);
    commands.on(Command::FullScreen, [&editor] { playFullScreen(editor, editor.window.screen()); });

    QMenu* screens = commands.addSubmenu(Commands::tr("Full Screen &On"), Command::FullScreen);
    QObject::connect(screens, &QMenu::aboutToShow, &commands,
                     [&editor, screens] { fillScreenMenu(*screens, editor); });
    QObject::connect(&editor.engine, &Engine::transportChanged, &commands,
                     [&editor] { showTransport(editor); });
    showTransport(editor);
}

} // namespace metablobs
