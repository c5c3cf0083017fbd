#include "ui/window/main_window.h"

#include "core/base/error.h"
#include "core/io/height_map.h"
#include "core/io/palette/palette_file.h"
#include "core/io/preset/preset_files.h"
#include "core/io/stencil/logo_file.h"
#include "ui/panels/inspector/inspector.h"
#include "ui/panels/palette/palette_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace metablobs {
namespace {

constexpr auto geometrySetting = "window/geometry";
constexpr auto layoutSetting = "window/layout";
constexpr int layoutVersion = 2; ///< a saved layout of another version is passed over

QString droppedFile(const QMimeData& data)
{
    return data.urls().value(0).toLocalFile();
}

/// JSON may be a preset or a palette. What is neither is left to the preset reader to explain.
bool isLikelyPreset(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    try {
        return suffix == "blobs"
               || (suffix == "json" && (holdsPreset(path) || loadPalette(path).colors.empty()));
    } catch (const Error&) {
        return true;
    }
}

} // namespace

MainWindow::MainWindow(QWidget* parent) : QMainWindow(parent)
{
    setAcceptDrops(true);
    buildToolBar();
    restoreLayout();
    m_editor.canvas.setFocus();
}

bool MainWindow::event(QEvent* event)
{
    // Space plays and pauses, but a button that has the keyboard needs it more.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space
        && qobject_cast<QAbstractButton*>(QApplication::focusWidget())
        && testAttribute(Qt::WA_KeyboardFocusChange)) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayAbandonExport() && m_editor.dialogs.mayClose());
    if (!event->isAccepted())
        return;
    QSettings settings;
    settings.setValue(geometrySetting, saveGeometry());
    settings.setValue(layoutSetting, saveState(layoutVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question does not hold up the program that the file came from.
    const auto open = [this, path = droppedFile(*event->mimeData()), place = event->position().toPoint()] {
        const bool onPalette = m_editor.panels.palette().isAncestorOf(childAt(place));
        if (isLikelyPreset(path))
            m_editor.dialogs.open(path);
        else if (!onPalette && isLikelyHeightMap(path))
            m_editor.panels.inspector().addPicture(path);
        else if (!onPalette && isLikelyLogo(path))
            openLogo(m_editor, path, m_editor.canvas.mapFrom(this, place));
        else
            m_editor.panels.palette().openFile(path);
    };
    QMetaObject::invokeMethod(this, open, Qt::QueuedConnection);
    event->acceptProposedAction();
}

void MainWindow::buildToolBar()
{
    QToolBar* bar = m_toolBar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);

    using enum Command;
    const std::initializer_list<std::initializer_list<Command>> groups{
        {Open, Save, Undo, Redo},
        {ThrowTool, ArrangeTool, RingTool, PointTool, DrawTool, KnifeTool},
        {TextTool, EmitterTool, LiquidTool, BoxTool, SectionTool},
        {Reset, Play, Step, Record, UseAsStart},
        {Skeleton, Fit, FullScreen},
        {Export}};
    for (const auto& group : groups) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const Command command : group)
            bar->addAction(m_editor.commands[command]);
    }

    // The obstacles and the walls share the box's button, which shows the one that was used last.
    auto* obstacles = qobject_cast<QToolButton*>(bar->widgetForAction(m_editor.commands[BoxTool]));
    auto* menu = new QMenu(obstacles);
    for (const Command command : {BoxTool, DiscTool, LineTool, WallsTool}) {
        QAction* tool = m_editor.commands[command];
        menu->addAction(tool);
        connect(tool, &QAction::triggered, obstacles,
                [obstacles, tool] { obstacles->setDefaultAction(tool); });
    }
    obstacles->setMenu(menu);
    obstacles->setPopupMode(QToolButton::MenuButtonPopup);
}

/// The main buttons have words beside their icons while all of the toolbar fits.
void MainWindow::resizeEvent(QResizeEvent* event)
{
    using enum Command;
    for (const Qt::ToolButtonStyle style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
        for (const Command worded :
             {ThrowTool, ArrangeTool, RingTool, PointTool, DrawTool, KnifeTool, Record, Export})
            qobject_cast<QToolButton*>(m_toolBar->widgetForAction(m_editor.commands[worded]))
                ->setToolButtonStyle(style);
        if (m_toolBar->sizeHint().width() <= width())
            break;
    }
    QMainWindow::resizeEvent(event);
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometrySetting).toByteArray())) {
        constexpr QSize roomForFrame(4, 32);
        resize((screen()->availableSize() - roomForFrame).boundedTo({1920, 1080}));
        if (QGuiApplication::platformName().startsWith("wayland")) // which does not say what room is free
            setWindowState(Qt::WindowMaximized);
    }
    m_editor.panels.resetLayout();
    restoreState(settings.value(layoutSetting).toByteArray(), layoutVersion);
}

bool MainWindow::mayAbandonExport()
{
    return !m_editor.exporter.isBusy()
           || QMessageBox::question(this, tr("Metablobs"),
                                    tr("An export is still running. Cancel it and quit?"))
                  == QMessageBox::Yes;
}

} // namespace metablobs
