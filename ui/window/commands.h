#pragma once

#include <QAction>

#include <map>

class QMenu;
class QMenuBar;

namespace metablobs {

// clang-format off
enum class Command {
    New, Open, Save, SaveAs, SaveToGallery, OpenPalette, SavePalette, AddPicture,
    Export, ExportAgain, ExportPicture, ExportFigure, Quit,
    Undo, Redo, Cut, Copy, Paste, Duplicate, Repeat, Vary, Delete, SelectAll, SelectNone, CopyImage,
    AddRing, AddPoint, AddText, AddLogo, Scatter, Ride, UseAsStart,
    ShadeField, ShadeBands, ShadeLit, ShadeLandscape, Contours, Smooth, Transparent, KeyColor, NextScheme,
    Play, Step, StepBack, Reset, Record, KeyPosition, BornHere, DiesHere, FullScreen,
    ThrowTool, ArrangeTool, RingTool, PointTool, EmitterTool,
    LiquidTool, DrawTool, TextTool, KnifeTool, BoxTool, DiscTool, LineTool, WallsTool, SectionTool,
    ZoomIn, ZoomOut, Fit, ActualSize, AutomaticResolution, ScenePixels, ScreenResolution,
    OnChecks, OnWhite, OnBlack,
    AsExported, Skeleton, Velocities, Edge, OnionSkin, DarkColors, NextPanel, PreviousPanel, ResetLayout,
    Shortcuts, About,
};
// clang-format on

enum class MenuId { File, Edit, Scene, Play, Tools, View, Help };

/// The window's actions, made from one table: text, icon, keys, tip and place in the menus.
class Commands : public QObject {
    Q_OBJECT

public:
    /// Fills the menu bar.
    explicit Commands(QMenuBar& menuBar);

    QAction* operator[](Command command) const { return m_actions.at(command); }

    /// Adds a submenu above a command's entry.
    QMenu* addSubmenu(const QString& title, Command before);

    /// Calls `respond` when the user gives the command.
    template <typename Respond>
    void on(Command command, Respond respond)
    {
        connect(m_actions.at(command), &QAction::triggered, this, std::move(respond));
    }

private:
    std::map<Command, QAction*> m_actions;
    std::map<MenuId, QMenu*> m_menus;
};

} // namespace metablobs
