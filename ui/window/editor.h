#pragma once

#include "ui/canvas/canvas_view.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"
#include "ui/export/exporter.h"
#include "ui/window/commands.h"
#include "ui/window/file_dialogs.h"
#include "ui/window/panels.h"

class QMainWindow;

namespace metablobs {

/// The parts of one editor, each declared after those that it uses.
struct Editor {
    explicit Editor(QMainWindow& mainWindow);
    ~Editor();

    QMainWindow& window;
    Document document;
    Selection selection{document};
    Engine engine{document};
    PresetFile file{document};
    CanvasView& canvas;
    MessageBar& notices;
    FileDialogs dialogs{document, file, engine, canvas};
    Panels panels;
    Exporter exporter;
    Commands commands;
};

/// Each gives the commands of some menus their effects, and keeps their ticks and enabled states true.
void connectFileCommands(Editor& editor);
void connectEditCommands(Editor& editor);
void connectSceneCommands(Editor& editor);
void connectStencilCommands(Editor& editor);
void connectPlayCommands(Editor& editor);
void connectViewCommands(Editor& editor);

/// The logo takes the place of the stencil at `dropped`, a point of the canvas widget, or else of the
/// selected one.
void openLogo(Editor& editor, const QString& path, std::optional<QPoint> dropped = {});

} // namespace metablobs
