#include "ui/window/editor.h"
#include "ui/window/help.h"
#include "ui/window/theme.h"

#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace metablobs {
namespace {

constexpr auto resolutionSetting = "canvas/resolution";
constexpr auto matteSetting = "canvas/matte";

constexpr std::pair<Command, ToolKind> toolCommands[] = {
    {Command::ThrowTool, ToolKind::Throw},     {Command::ArrangeTool, ToolKind::Arrange},
    {Command::RingTool, ToolKind::Ring},       {Command::PointTool, ToolKind::Point},
    {Command::DrawTool, ToolKind::Draw},       {Command::KnifeTool, ToolKind::Knife},
    {Command::BoxTool, ToolKind::Box},         {Command::DiscTool, ToolKind::Disc},
    {Command::LineTool, ToolKind::Line},       {Command::WallsTool, ToolKind::Walls},
    {Command::SectionTool, ToolKind::Section}, {Command::EmitterTool, ToolKind::Emitter},
    {Command::TextTool, ToolKind::Text},       {Command::LiquidTool, ToolKind::Liquid}};

constexpr std::pair<Command, Resolution> resolutionCommands[] = {
    {Command::AutomaticResolution, Resolution::Automatic},
    {Command::ScenePixels, Resolution::Scene},
    {Command::ScreenResolution, Resolution::Screen}};

constexpr std::pair<Command, Matte> matteCommands[] = {
    {Command::OnChecks, Matte::Checks}, {Command::OnWhite, Matte::White}, {Command::OnBlack, Matte::Black}};

/// Commands that exclude each other, and whose choice outlasts the session.
template <typename Choice, std::size_t count>
void connectKeptChoice(Editor& editor, const std::pair<Command, Choice> (&choices)[count],
                       const char* setting, void (CanvasView::*apply)(Choice))
{
    for (const auto& entry : choices) {
        editor.commands.on(entry.first, [&editor, setting, apply, choice = entry.second] {
            (editor.canvas.*apply)(choice);
            QSettings().setValue(setting, static_cast<int>(choice));
        });
        if (QSettings().value(setting).toInt() == static_cast<int>(entry.second))
            editor.commands[entry.first]->trigger();
    }
}

void connectCanvasCommands(Editor& editor)
{
    Commands& commands = editor.commands;
    CanvasView& canvas = editor.canvas;
    QObject::connect(&editor.document, &Document::loaded, commands[Command::ThrowTool], &QAction::trigger);
    for (const auto& entry : toolCommands)
        commands.on(entry.first, [&canvas, tool = entry.second] { canvas.chooseTool(tool); });
    commands[Command::ThrowTool]->setChecked(true);

    commands.on(Command::ZoomIn, [&canvas] { canvas.zoomBySteps(1); });
    commands.on(Command::ZoomOut, [&canvas] { canvas.zoomBySteps(-1); });
    commands.on(Command::Fit, [&canvas] { canvas.fit(); });
    commands.on(Command::ActualSize, [&canvas] { canvas.zoomToActualSize(); });

    connectKeptChoice(editor, resolutionCommands, resolutionSetting, &CanvasView::setResolution);
    connectKeptChoice(editor, matteCommands, matteSetting, &CanvasView::setMatte);

    for (const Command overlay :
         {Command::Skeleton, Command::Velocities, Command::Edge, Command::OnionSkin}) {
        commands.on(overlay, [&commands, &canvas] {
            canvas.setOverlays({.skeleton = commands[Command::Skeleton]->isChecked(),
                                .velocities = commands[Command::Velocities]->isChecked(),
                                .edge = commands[Command::Edge]->isChecked(),
                                .onionSkin = commands[Command::OnionSkin]->isChecked()});
        });
    }
    commands.on(Command::OnionSkin, [&editor](bool shown) {
        if (shown && editor.engine.mode() == PlayMode::Free)
            editor.engine.setMode(PlayMode::Timeline); // only it knows the frames to either side
    });
    commands.on(Command::AsExported, [&canvas](bool shown) { canvas.showAsExported(shown); });
}

} // namespace

void connectViewCommands(Editor& editor)
{
    connectCanvasCommands(editor);

    Commands& commands = editor.commands;
    commands[Command::DarkColors]->setChecked(savedTheme() == Theme::Dark);
    commands.on(Command::DarkColors, [](bool dark) { applyTheme(dark ? Theme::Dark : Theme::Light); });
    editor.panels.fillMenu(*commands.addSubmenu(Commands::tr("P&anels"), Command::NextPanel));
    commands.on(Command::NextPanel, [&editor] { editor.panels.focusNext(1); });
    commands.on(Command::PreviousPanel, [&editor] { editor.panels.focusNext(-1); });
    commands.on(Command::ResetLayout, [&editor] { editor.panels.resetLayout(); });
    commands.on(Command::Shortcuts, [&editor] { showShortcuts(*editor.window.menuBar(), &editor.window); });
    commands.on(Command::About, [&editor] { showAbout(&editor.window); });
}

} // namespace metablobs
