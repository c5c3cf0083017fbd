#include "ui/window/commands.h"

#include "ui/widgets/icons.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenuBar>

namespace metablobs {
namespace {

/// Whether an entry has a tick. Those of the last four kinds exclude the others of their kind.
enum class Check { None, Toggle, Shading, Tool, Resolution, Matte };

/// An entry of a menu or, with no text, a separator.
struct MenuEntry {
    MenuId menu = MenuId::File;
    Command command = Command::New;
    const char* text = nullptr;
    const char* icon = "";
    const char* keys = "";
    const char* tip = "";
    Check check = Check::None;
};

// clang-format off
constexpr MenuEntry menuEntries[] = {
    {MenuId::File, Command::New, QT_TRANSLATE_NOOP("Commands", "&New"), "new", "Ctrl+N",
     QT_TRANSLATE_NOOP("Commands", "Start an empty scene")},
    {MenuId::File, Command::Open, QT_TRANSLATE_NOOP("Commands", "&Open…"), "open", "Ctrl+O",
     QT_TRANSLATE_NOOP("Commands", "Open a preset")},
    {MenuId::File, Command::Save, QT_TRANSLATE_NOOP("Commands", "&Save"), "save", "Ctrl+S",
     QT_TRANSLATE_NOOP("Commands", "Save the preset")},
    {MenuId::File, Command::SaveAs, QT_TRANSLATE_NOOP("Commands", "Save &As…"), "", "Ctrl+Shift+S",
     QT_TRANSLATE_NOOP("Commands", "Save the preset under another name")},
    {MenuId::File, Command::SaveToGallery, QT_TRANSLATE_NOOP("Commands", "Save to &Gallery…"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Save the preset among your own in the gallery")},
    {MenuId::File},
    {MenuId::File, Command::OpenPalette, QT_TRANSLATE_NOOP("Commands", "Open &Palette…"), "", "Ctrl+Shift+O",
     QT_TRANSLATE_NOOP("Commands", "Load colours from a palette file or a picture")},
    {MenuId::File, Command::SavePalette, QT_TRANSLATE_NOOP("Commands", "Save Pa&lette…"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Write the colours to a palette file")},
    {MenuId::File, Command::AddPicture, QT_TRANSLATE_NOOP("Commands", "Add &Height Map…"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Add a picture's brightness to the field")},
    {MenuId::File},
    {MenuId::File, Command::Export, QT_TRANSLATE_NOOP("Commands", "&Export…"), "export", "Ctrl+Shift+E",
     QT_TRANSLATE_NOOP("Commands", "Export a picture, animation, sprite sheet, video, SVG or DOS kit")},
    {MenuId::File, Command::ExportAgain, QT_TRANSLATE_NOOP("Commands", "Expor&t Again"), "", "Ctrl+E",
     QT_TRANSLATE_NOOP("Commands", "Repeat the last export")},
    {MenuId::File, Command::ExportPicture, QT_TRANSLATE_NOOP("Commands", "E&xport PNG…"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Save this frame as a PNG")},
    {MenuId::File, Command::ExportFigure, QT_TRANSLATE_NOOP("Commands", "Export &Figure…"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Save the canvas with its overlays and cross-section, as PNG or SVG")},
    {MenuId::File},
    {MenuId::File, Command::Quit, QT_TRANSLATE_NOOP("Commands", "&Quit"), "", "Ctrl+Q",
     QT_TRANSLATE_NOOP("Commands", "Close Metablobs")},

    {MenuId::Edit, Command::Undo, QT_TRANSLATE_NOOP("Commands", "&Undo"), "undo", "Ctrl+Z",
     QT_TRANSLATE_NOOP("Commands", "Take back the last edit")},
    {MenuId::Edit, Command::Redo, QT_TRANSLATE_NOOP("Commands", "&Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y",
     QT_TRANSLATE_NOOP("Commands", "Make the edit again")},
    {MenuId::Edit},
    {MenuId::Edit, Command::Cut, QT_TRANSLATE_NOOP("Commands", "Cu&t"), "", "Ctrl+X",
     QT_TRANSLATE_NOOP("Commands", "Move the selected blobs to the clipboard")},
    {MenuId::Edit, Command::Copy, QT_TRANSLATE_NOOP("Commands", "&Copy"), "", "Ctrl+C",
     QT_TRANSLATE_NOOP("Commands", "Copy the selected blobs")},
    {MenuId::Edit, Command::Paste, QT_TRANSLATE_NOOP("Commands", "&Paste"), "", "Ctrl+V",
     QT_TRANSLATE_NOOP("Commands", "Add the blobs, or load the hex colours, on the clipboard")},
    {MenuId::Edit, Command::Duplicate, QT_TRANSLATE_NOOP("Commands", "&Duplicate"), "duplicate", "Ctrl+D",
     QT_TRANSLATE_NOOP("Commands", "Add copies of the selected blobs")},
    {MenuId::Edit, Command::Repeat, QT_TRANSLATE_NOOP("Commands", "R&epeat…"), "", "Ctrl+Shift+D",
     QT_TRANSLATE_NOOP("Commands", "Add copies of the selected blobs round a circle or along a line")},
    {MenuId::Edit, Command::Vary, QT_TRANSLATE_NOOP("Commands", "&Offset or Randomise…"), "", "Ctrl+Shift+R",
     QT_TRANSLATE_NOOP("Commands", "Change a value of the selected blobs, starting from each one's own")},
    {MenuId::Edit, Command::Delete, QT_TRANSLATE_NOOP("Commands", "De&lete"), "delete", "Del; Backspace",
     QT_TRANSLATE_NOOP("Commands", "Remove the selected blobs")},
    {MenuId::Edit},
    {MenuId::Edit, Command::SelectAll, QT_TRANSLATE_NOOP("Commands", "Select &All"), "", "Ctrl+A",
     QT_TRANSLATE_NOOP("Commands", "Select every blob")},
    {MenuId::Edit, Command::SelectNone, QT_TRANSLATE_NOOP("Commands", "Select &None"), "", "Ctrl+Shift+A; Esc",
     QT_TRANSLATE_NOOP("Commands", "Clear the selection")},
    {MenuId::Edit},
    {MenuId::Edit, Command::CopyImage, QT_TRANSLATE_NOOP("Commands", "Copy &Image"), "", "Ctrl+Shift+C",
     QT_TRANSLATE_NOOP("Commands", "Copy this frame to the clipboard")},

    {MenuId::Scene, Command::AddRing, QT_TRANSLATE_NOOP("Commands", "Add &Ring"), "tool-ring", "Shift+B",
     QT_TRANSLATE_NOOP("Commands", "Add a springy ring in the middle")},
    {MenuId::Scene, Command::AddPoint, QT_TRANSLATE_NOOP("Commands", "Add &Point"), "tool-point", "Shift+P",
     QT_TRANSLATE_NOOP("Commands", "Add a point metaball in the middle")},
    {MenuId::Scene, Command::AddText, QT_TRANSLATE_NOOP("Commands", "Add Te&xt"), "tool-text", "Shift+Y",
     QT_TRANSLATE_NOOP("Commands", "Type words in the middle")},
    {MenuId::Scene, Command::AddLogo, QT_TRANSLATE_NOOP("Commands", "Add L&ogo…"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Make a stencil of an SVG or a PNG silhouette")},
    {MenuId::Scene, Command::Scatter, QT_TRANSLATE_NOOP("Commands", "&Scatter…"), "", "Shift+S",
     QT_TRANSLATE_NOOP("Commands", "Add many blobs at random")},
    {MenuId::Scene, Command::Ride, QT_TRANSLATE_NOOP("Commands", "R&ide on Ring"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Attach the selected points to the nearest ring, as eyes or highlights")},
    {MenuId::Scene, Command::UseAsStart, QT_TRANSLATE_NOOP("Commands", "&Use This as the Start"), "flag", "Ctrl+Return",
     QT_TRANSLATE_NOOP("Commands", "Make the present places and speeds frame 0")},
    {MenuId::Scene},
    {MenuId::Scene, Command::ShadeField, QT_TRANSLATE_NOOP("Commands", "&Field Shading"), "", "1",
     QT_TRANSLATE_NOOP("Commands", "Show the level itself as the palette index"), Check::Shading},
    {MenuId::Scene, Command::ShadeBands, QT_TRANSLATE_NOOP("Commands", "&Band Shading"), "", "2",
     QT_TRANSLATE_NOOP("Commands", "Cut the field at the threshold, and fill ranges of level"), Check::Shading},
    {MenuId::Scene, Command::ShadeLit, QT_TRANSLATE_NOOP("Commands", "&Lit Shading"), "", "3",
     QT_TRANSLATE_NOOP("Commands", "Light the field as a glossy surface"), Check::Shading},
    {MenuId::Scene, Command::ShadeLandscape, QT_TRANSLATE_NOOP("Commands", "L&andscape"), "", "4",
     QT_TRANSLATE_NOOP("Commands", "Show the field as land in perspective"), Check::Shading},
    {MenuId::Scene},
    {MenuId::Scene, Command::Contours, QT_TRANSLATE_NOOP("Commands", "&Contour Lines"), "", "5",
     QT_TRANSLATE_NOOP("Commands", "Draw lines of equal level"), Check::Toggle},
    {MenuId::Scene, Command::Smooth, QT_TRANSLATE_NOOP("Commands", "S&mooth"), "", "6",
     QT_TRANSLATE_NOOP("Commands", "Draw true colour with soft edges, on the canvas and in exports"), Check::Toggle},
    {MenuId::Scene, Command::Transparent, QT_TRANSLATE_NOOP("Commands", "&Transparent Background"), "", "7",
     QT_TRANSLATE_NOOP("Commands", "Make the background see-through in exports"), Check::Toggle},
    {MenuId::Scene, Command::KeyColor, QT_TRANSLATE_NOOP("Commands", "&Key Colour Background…"), "", "8",
     QT_TRANSLATE_NOOP("Commands", "Make the background one flat colour, for a stream's mixer to key out")},
    {MenuId::Scene, Command::NextScheme, QT_TRANSLATE_NOOP("Commands", "&Next Colour Scheme"), "", "C",
     QT_TRANSLATE_NOOP("Commands", "Step through the palette's colour schemes")},

    {MenuId::Play, Command::Play, QT_TRANSLATE_NOOP("Commands", "&Play"), "play", "Space",
     QT_TRANSLATE_NOOP("Commands", "Play or pause")},
    {MenuId::Play, Command::Step, QT_TRANSLATE_NOOP("Commands", "&Step"), "step", ".",
     QT_TRANSLATE_NOOP("Commands", "Pause, and go on one frame")},
    {MenuId::Play, Command::StepBack, QT_TRANSLATE_NOOP("Commands", "Step &Back"), "step-back", ",",
     QT_TRANSLATE_NOOP("Commands", "Pause, and go back one frame on the timeline")},
    {MenuId::Play, Command::Reset, QT_TRANSLATE_NOOP("Commands", "R&eset"), "reset", "Home",
     QT_TRANSLATE_NOOP("Commands", "Go back to the start")},
    {MenuId::Play, Command::Record, QT_TRANSLATE_NOOP("Commands", "&Record"), "record", "R",
     QT_TRANSLATE_NOOP("Commands", "Keep throws and cuts as takes; press again to stop"), Check::Toggle},
    {MenuId::Play},
    {MenuId::Play, Command::KeyPosition, QT_TRANSLATE_NOOP("Commands", "&Key Position"), "", "Shift+K",
     QT_TRANSLATE_NOOP("Commands", "Set or delete a key on the selected blobs' positions, at the playhead")},
    {MenuId::Play, Command::BornHere, QT_TRANSLATE_NOOP("Commands", "Bor&n at Playhead"), "", "[",
     QT_TRANSLATE_NOOP("Commands", "Make the selected blobs appear at this frame")},
    {MenuId::Play, Command::DiesHere, QT_TRANSLATE_NOOP("Commands", "&Dies at Playhead"), "", "]",
     QT_TRANSLATE_NOOP("Commands", "Make the selected blobs vanish after this frame")},
    {MenuId::Play},
    {MenuId::Play, Command::FullScreen, QT_TRANSLATE_NOOP("Commands", "&Full Screen"), "full-screen", "F11",
     QT_TRANSLATE_NOOP("Commands", "Play on the whole screen; Esc leaves")},

    {MenuId::Tools, Command::ThrowTool, QT_TRANSLATE_NOOP("Commands", "&Throw"), "tool-throw", "T",
     QT_TRANSLATE_NOOP("Commands", "Grab and throw blobs"), Check::Tool},
    {MenuId::Tools, Command::ArrangeTool, QT_TRANSLATE_NOOP("Commands", "&Arrange"), "tool-arrange", "A",
     QT_TRANSLATE_NOOP("Commands", "Move, resize and reshape blobs"), Check::Tool},
    {MenuId::Tools, Command::RingTool, QT_TRANSLATE_NOOP("Commands", "&Ring"), "tool-ring", "B",
     QT_TRANSLATE_NOOP("Commands", "Add springy rings"), Check::Tool},
    {MenuId::Tools, Command::PointTool, QT_TRANSLATE_NOOP("Commands", "&Point"), "tool-point", "P",
     QT_TRANSLATE_NOOP("Commands", "Add point metaballs"), Check::Tool},
    {MenuId::Tools, Command::EmitterTool, QT_TRANSLATE_NOOP("Commands", "&Emitter"), "tool-emitter", "M",
     QT_TRANSLATE_NOOP("Commands", "Add a stream or a burst of particles"), Check::Tool},
{MenuId::Tools, Command::LiquidTool, QT_TRANSLATE_NOOP("Commands", "Li&quid"), "tool-liquid", "Q", QT_TRANSLATE_NOOP("Commands", "Pour, fill or erase liquid"), Check::Tool},
    {MenuId::Tools, Command::DrawTool, QT_TRANSLATE_NOOP("Commands", "&Draw"), "tool-draw", "D",
     QT_TRANSLATE_NOOP("Commands", "Draw a ring of any shape"), Check::Tool},
    {MenuId::Tools, Command::TextTool, QT_TRANSLATE_NOOP("Commands", "Te&xt"), "tool-text", "Y",
     QT_TRANSLATE_NOOP("Commands", "Type words that behave as goo"), Check::Tool},
    {MenuId::Tools, Command::KnifeTool, QT_TRANSLATE_NOOP("Commands", "&Knife"), "tool-knife", "K",
     QT_TRANSLATE_NOOP("Commands", "Cut rings in two"), Check::Tool},
    {MenuId::Tools},
    {MenuId::Tools, Command::BoxTool, QT_TRANSLATE_NOOP("Commands", "&Box"), "tool-box", "O",
     QT_TRANSLATE_NOOP("Commands", "Place box obstacles"), Check::Tool},
    {MenuId::Tools, Command::DiscTool, QT_TRANSLATE_NOOP("Commands", "D&isc"), "tool-disc", "Shift+O",
     QT_TRANSLATE_NOOP("Commands", "Place round obstacles"), Check::Tool},
    {MenuId::Tools, Command::LineTool, QT_TRANSLATE_NOOP("Commands", "&Line"), "tool-line", "L",
     QT_TRANSLATE_NOOP("Commands", "Place line obstacles"), Check::Tool},
    {MenuId::Tools, Command::WallsTool, QT_TRANSLATE_NOOP("Commands", "&Walls"), "tool-walls", "W",
     QT_TRANSLATE_NOOP("Commands", "Place the walls"), Check::Tool},
    {MenuId::Tools},
    {MenuId::Tools, Command::SectionTool, QT_TRANSLATE_NOOP("Commands", "&Cross-Section"), "tool-section", "X",
     QT_TRANSLATE_NOOP("Commands", "See the field along a line"), Check::Tool},

    {MenuId::View, Command::ZoomIn, QT_TRANSLATE_NOOP("Commands", "Zoom &In"), "", "Ctrl++; Ctrl+=",
     QT_TRANSLATE_NOOP("Commands", "Enlarge the canvas")},
    {MenuId::View, Command::ZoomOut, QT_TRANSLATE_NOOP("Commands", "Zoom &Out"), "", "Ctrl+-",
     QT_TRANSLATE_NOOP("Commands", "Shrink the canvas")},
    {MenuId::View, Command::Fit, QT_TRANSLATE_NOOP("Commands", "&Fit"), "fit", "Ctrl+0; F",
     QT_TRANSLATE_NOOP("Commands", "Show the whole canvas")},
    {MenuId::View, Command::ActualSize, QT_TRANSLATE_NOOP("Commands", "Actual Si&ze"), "", "Ctrl+1",
     QT_TRANSLATE_NOOP("Commands", "Show one canvas pixel on each screen pixel")},
    {MenuId::View},
    {MenuId::View, Command::AutomaticResolution, QT_TRANSLATE_NOOP("Commands", "A&utomatic Resolution"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Scene pixels for small canvases, screen resolution for large ones"), Check::Resolution},
    {MenuId::View, Command::ScenePixels, QT_TRANSLATE_NOOP("Commands", "Scene &Pixels"), "", "Ctrl+2",
     QT_TRANSLATE_NOOP("Commands", "Show the framebuffer itself, enlarged"), Check::Resolution},
    {MenuId::View, Command::ScreenResolution, QT_TRANSLATE_NOOP("Commands", "&Screen Resolution"), "", "Ctrl+3",
     QT_TRANSLATE_NOOP("Commands", "Render the scene again for the screen"), Check::Resolution},
    {MenuId::View, Command::AsExported, QT_TRANSLATE_NOOP("Commands", "E&xport's Size and Rate"), "", "Ctrl+4",
     QT_TRANSLATE_NOOP("Commands", "Show the pixels and the frames that the export keeps"), Check::Toggle},
    {MenuId::View},
    {MenuId::View, Command::OnChecks, QT_TRANSLATE_NOOP("Commands", "Transparency on &Checks"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Show a checkerboard behind what is clear"), Check::Matte},
    {MenuId::View, Command::OnWhite, QT_TRANSLATE_NOOP("Commands", "Transparency on &White"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Show white behind what is clear"), Check::Matte},
    {MenuId::View, Command::OnBlack, QT_TRANSLATE_NOOP("Commands", "Transparency on &Black"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Show black behind what is clear"), Check::Matte},
    {MenuId::View},
    {MenuId::View, Command::Skeleton, QT_TRANSLATE_NOOP("Commands", "&Nodes and Springs"), "skeleton", "N",
     QT_TRANSLATE_NOOP("Commands", "Show nodes, springs, outlines, walls and obstacles"), Check::Toggle},
    {MenuId::View, Command::Velocities, QT_TRANSLATE_NOOP("Commands", "&Velocities"), "", "V",
     QT_TRANSLATE_NOOP("Commands", "Show each blob's velocity as an arrow"), Check::Toggle},
    {MenuId::View, Command::Edge, QT_TRANSLATE_NOOP("Commands", "Traced &Edge"), "", "E",
     QT_TRANSLATE_NOOP("Commands", "Show the outline of the field at the threshold"), Check::Toggle},
    {MenuId::View, Command::OnionSkin, QT_TRANSLATE_NOOP("Commands", "Onion S&kin"), "", "F3",
     QT_TRANSLATE_NOOP("Commands", "In replay, show the frame before in red and the frame after in blue"), Check::Toggle},
    {MenuId::View},
    {MenuId::View, Command::DarkColors, QT_TRANSLATE_NOOP("Commands", "&Dark Colours"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Use dark or light colours for the window"), Check::Toggle},
    {MenuId::View, Command::NextPanel, QT_TRANSLATE_NOOP("Commands", "Go to Next Pane&l"), "", "F6",
     QT_TRANSLATE_NOOP("Commands", "Move the keyboard to the next panel, or back to the canvas")},
    {MenuId::View, Command::PreviousPanel, QT_TRANSLATE_NOOP("Commands", "&Go to Previous Panel"), "", "Shift+F6",
     QT_TRANSLATE_NOOP("Commands", "Move the keyboard to the panel before")},
    {MenuId::View, Command::ResetLayout, QT_TRANSLATE_NOOP("Commands", "&Reset Layout"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Put the panels back where they started")},

    {MenuId::Help, Command::Shortcuts, QT_TRANSLATE_NOOP("Commands", "&Keys and Gestures"), "", "F1",
     QT_TRANSLATE_NOOP("Commands", "List every shortcut")},
    {MenuId::Help, Command::About, QT_TRANSLATE_NOOP("Commands", "&About Metablobs"), "", "",
     QT_TRANSLATE_NOOP("Commands", "Show the version")},
};

constexpr std::pair<MenuId, const char*> menuTitles[] = {
    {MenuId::File, QT_TRANSLATE_NOOP("Commands", "&File")},
    {MenuId::Edit, QT_TRANSLATE_NOOP("Commands", "&Edit")},
    {MenuId::Scene, QT_TRANSLATE_NOOP("Commands", "&Scene")},
    {MenuId::Play, QT_TRANSLATE_NOOP("Commands", "&Play")},
    {MenuId::Tools, QT_TRANSLATE_NOOP("Commands", "&Tools")},
    {MenuId::View, QT_TRANSLATE_NOOP("Commands", "&View")},
    {MenuId::Help, QT_TRANSLATE_NOOP("Commands", "&Help")},
};
// clang-format on

QString commandText(const char* source)
{
    return QCoreApplication::translate("Commands", source);
}

QAction* addEntry(QMenu& menu, const MenuEntry& entry)
{
    QAction* action = menu.addAction(commandText(entry.text));
    if (*entry.icon)
        action->setIcon(themedIcon(entry.icon));
    if (*entry.keys)
        action->setShortcuts(QKeySequence::listFromString(entry.keys));
    action->setCheckable(entry.check != Check::None);
    action->setStatusTip(commandText(entry.tip));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? action->statusTip()
                                      : QString("%1 (%2)").arg(action->statusTip(), keys));
    return action;
}

} // namespace

Commands::Commands(QMenuBar& menuBar)
{
    for (const auto& [id, title] : menuTitles)
        m_menus[id] = menuBar.addMenu(commandText(title));

    std::map<Check, QActionGroup*> groups;
    for (const Check check : {Check::Shading, Check::Tool, Check::Resolution, Check::Matte})
        groups[check] = new QActionGroup(this);
    for (const MenuEntry& entry : menuEntries) {
        if (!entry.text) {
            m_menus[entry.menu]->addSeparator();
            continue;
        }
        m_actions[entry.command] = addEntry(*m_menus[entry.menu], entry);
        if (groups.contains(entry.check))
            groups[entry.check]->addAction(m_actions[entry.command]);
    }
}

QMenu* Commands::addSubmenu(const QString& title, Command before)
{
    auto* parent = qobject_cast<QMenu*>(m_actions.at(before)->parent());
    auto* submenu = new QMenu(title, parent);
    parent->insertMenu(m_actions.at(before), submenu);
    return submenu;
}

} // namespace metablobs
