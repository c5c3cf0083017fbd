#include "ui/window/editor.h"

#include "ui/panels/blobs/live_edit_dialog.h"
#include "ui/window/status_line.h"

#include <QDockWidget>
#include <QMainWindow>

namespace metablobs {

Editor::Editor(QMainWindow& mainWindow)
    : window(mainWindow), canvas(*new CanvasView({document, selection, engine}, &window)),
      notices(*new MessageBar(canvas, Qt::BottomEdge)), panels(window, {document, selection, engine}, canvas),
      exporter(document, &window), commands(*window.menuBar())
{
    window.setCentralWidget(&canvas);
    window.setStatusBar(new StatusLine(canvas, engine));
    window.statusBar()->insertPermanentWidget(1, exporter.progressWidget());

    QObject::connect(&document, &Document::refused, &notices, &MessageBar::flash);
    QObject::connect(&engine, &Engine::notice, &notices, &MessageBar::flash);
    QObject::connect(&canvas.toolbox(), &Toolbox::notice, &notices, &MessageBar::flash);
    QObject::connect(&dialogs, &FileDialogs::notice, &notices, &MessageBar::flash);
    QObject::connect(&panels, &Panels::notice, &notices, &MessageBar::flash);
    QObject::connect(&exporter, &Exporter::notice, &notices, &MessageBar::flash);

    connectFileCommands(*this);
    connectEditCommands(*this);
    connectSceneCommands(*this);
    connectStencilCommands(*this);
    connectPlayCommands(*this);
    connectViewCommands(*this);
}

Editor::~Editor()
{
    // These hold references to the document, and the window would delete them only after it.
    window.hide();
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->disconnect(&panels);
        delete dock;
    }
    qDeleteAll(window.findChildren<LiveEditDialog*>());
    delete &canvas;
}

} // namespace metablobs
