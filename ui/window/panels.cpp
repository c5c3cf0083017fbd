#include "ui/window/panels.h"

#include "ui/canvas/canvas_view.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"
#include "ui/panels/blobs/blob_list.h"
#include "ui/panels/falloff/falloff_panel.h"
#include "ui/panels/gallery/preset_gallery.h"
#include "ui/panels/inspector/inspector.h"
#include "ui/panels/palette/palette_panel.h"
#include "ui/panels/preview/mode13h_preview.h"
#include "ui/panels/section/cross_section.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/window/dock.h"

#include <QApplication>
#include <QComboBox>
#include <QMainWindow>
#include <QMenu>

namespace metablobs {

Panels::Panels(QMainWindow& window, const Workbench& bench, CanvasView& canvas)
    : m_window(window), m_bench(bench), m_canvas(canvas), m_gallery(new PresetGallery),
      m_inspector(new Inspector(bench.document, bench.selection)), m_preview(new Mode13hPreview),
      m_palette(new PalettePanel(bench.document)), m_section(new CrossSection)
{
    auto* blobs = new BlobList(bench.document, bench.selection);
    auto* falloff = new FalloffPanel(bench.document, bench.selection);
    auto* timeline = new TimelinePanel(bench.document, bench.engine);
    m_docks = {
        {Place::Gallery, new Dock("presets", tr("Presets"), m_gallery)},
        {Place::Blobs, new Dock("blobs", tr("Blobs"), blobs)},
        {Place::Inspector, new Dock("inspector", tr("Inspector"), m_inspector)},
        {Place::Preview, new Dock("preview", tr("Mode 13h"), m_preview, m_preview->aspectChooser())},
        {Place::Palette, new Dock("palette", tr("Palette"), m_palette)},
        {Place::Falloff, new Dock("falloff", tr("Falloff"), falloff)},
        {Place::Timeline, new Dock("timeline", tr("Timeline"), timeline)},
        {Place::Section, new Dock("section", tr("Cross-Section"), m_section)},
    };
    connect(m_inspector, &Inspector::notice, this, &Panels::notice);
    connect(m_section, &CrossSection::notice, this, &Panels::notice);
    connect(m_palette, &PalettePanel::notice, this, &Panels::notice);
    connect(falloff, &FalloffPanel::notice, this, &Panels::notice);
    connect(timeline, &TimelinePanel::notice, this, &Panels::notice);
    connect(&bench.engine, &Engine::frameReady, this, &Panels::showFrame);
    connect(&bench.selection, &Selection::changed, this, [this] {
        if (!m_bench.selection.ids().empty())
            m_inspector->showSelection();
    });
    connectCanvas();

    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    resetLayout();
}

void Panels::fillMenu(QMenu& menu) const
{
    for (const auto& [place, dock] : m_docks)
        menu.addAction(dock->toggleViewAction());
}

void Panels::resetLayout()
{
    const auto fill = [this](Qt::DockWidgetArea area, std::initializer_list<Place> places) {
        for (const Place place : places) {
            m_docks[place]->setFloating(false);
            m_window.addDockWidget(area, m_docks[place]);
            m_docks[place]->show();
        }
    };
    fill(Qt::LeftDockWidgetArea, {Place::Gallery, Place::Inspector, Place::Blobs});
    fill(Qt::RightDockWidgetArea, {Place::Preview, Place::Palette, Place::Falloff});
    fill(Qt::BottomDockWidgetArea, {Place::Timeline, Place::Section});
    m_window.tabifyDockWidget(m_docks[Place::Gallery], m_docks[Place::Blobs]);
    m_window.tabifyDockWidget(m_docks[Place::Timeline], m_docks[Place::Section]);
    m_docks[Place::Gallery]->raise();
    m_docks[Place::Section]->hide();

    const int column = std::clamp(m_window.width() / 5, 280, 380);
    const int tall = m_window.height();
    m_window.resizeDocks({m_docks[Place::Inspector], m_docks[Place::Palette]}, {column, column + 16},
                         Qt::Horizontal);
    m_window.resizeDocks(
        {m_docks[Place::Gallery], m_docks[Place::Inspector], m_docks[Place::Preview], m_docks[Place::Palette],
         m_docks[Place::Falloff], m_docks[Place::Timeline]},
        {tall * 30 / 100, tall * 60 / 100, tall * 24 / 100, tall * 39 / 100, tall * 27 / 100, 150},
        Qt::Vertical);
}

void Panels::focusNext()
{
    const auto holdsFocus = [](const auto& entry) {
        return entry.second->isAncestorOf(QApplication::focusWidget());
    };
    const auto isOpen = [](const auto& entry) { return entry.second->toggleViewAction()->isChecked(); };
    const auto current = std::ranges::find_if(m_docks, holdsFocus);
    const auto next =
        std::find_if(current == m_docks.end() ? m_docks.begin() : std::next(current), m_docks.end(), isOpen);
    if (next == m_docks.end())
        m_canvas.setFocus(Qt::TabFocusReason);
    else
        next->second->activate();
}

void Panels::connectCanvas()
{
    Toolbox* toolbox = &m_canvas.toolbox();
    connect(m_palette, &PalettePanel::entryHovered, &m_canvas, &CanvasView::highlightIndex);
    connect(m_palette, &PalettePanel::pickRequested, &m_canvas, &CanvasView::startPicking);
    connect(&m_canvas, &CanvasView::indexPicked, m_palette, &PalettePanel::selectEntry);
    connect(toolbox, &Toolbox::obstacleTouched, m_inspector, &Inspector::showObstacle);
    connect(toolbox, &Toolbox::sectionMoved, this, [this](Vec2 from, Vec2 to) {
        m_section->setLine(from, to);
        m_docks[Place::Section]->show();
        m_docks[Place::Section]->raise();
    });
    connect(m_docks[Place::Section], &Dock::visibilityChanged, this, [this](bool visible) {
        m_canvas.toolbox().setSectionShown(visible);
        m_canvas.update();
    });
    connect(m_docks[Place::Preview], &Dock::visibilityChanged, this,
            [this](bool visible) { m_canvas.setPreviewWanted(visible); });
}

void Panels::showFrame()
{
    const std::shared_ptr<const Frame> frame = m_bench.engine.frame();
    m_preview->showPicture(frame->preview);
    m_palette->showFrame(frame->image);
    m_section->showFrame(frame);
}

} // namespace metablobs
