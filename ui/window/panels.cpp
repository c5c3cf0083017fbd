#include "ui/window/panels.h"

#include "ui/canvas/canvas_view.h"
#include "ui/canvas/picture.h"
#include "ui/document/blob_commands.h"
#include "ui/document/document.h"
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
#include "ui/widgets/style.h"
#include "ui/window/dock.h"

#include <QApplication>
#include <QComboBox>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

namespace metablobs {

Panels::Panels(QMainWindow& window, const Workbench& bench, CanvasView& canvas)
    : m_window(window), m_bench(bench), m_canvas(canvas), m_gallery(new PresetGallery),
      m_inspector(new Inspector(bench.document, bench.selection)), m_preview(new Mode13hPreview),
      m_palette(new PalettePanel(bench.document)), m_section(new CrossSection),
      m_timeline(new TimelinePanel(bench.document, bench.selection, bench.engine))
{
    auto* blobs = new BlobList(bench.document, bench.selection);
    auto* falloff = new FalloffPanel(bench.document, bench.selection);

    m_docks = {
        {Place::Gallery, new Dock("presets", tr("Presets"), m_gallery)},
        {Place::Blobs, new Dock("blobs", tr("Blob List"), blobs)},
        {Place::Inspector, new Dock("inspector", tr("Inspector"), m_inspector)},
        {Place::Preview, new Dock("preview", tr("Mode 13h"), m_preview, m_preview->controls())},
        {Place::Palette, new Dock("palette", tr("Palette"), m_palette, m_palette->libraryControls())},
        {Place::Falloff, new Dock("falloff", tr("Falloff"), falloff)},
        {Place::Timeline, new Dock("timeline", tr("Timeline"), m_timeline, m_timeline->header())},
        {Place::Section, new Dock("section", tr("Cross-Section"), m_section)},
    };
    connect(m_inspector, &Inspector::notice, this, &Panels::notice);
    connect(m_section, &CrossSection::notice, this, &Panels::notice);
    connect(m_palette, &PalettePanel::notice, this, &Panels::notice);
    connect(falloff, &FalloffPanel::notice, this, &Panels::notice);
    connect(m_timeline, &TimelinePanel::notice, this, &Panels::notice);
    connect(m_gallery, &PresetGallery::notice, this, &Panels::notice);
    connect(m_timeline, &TimelinePanel::roomWanted, this, &Panels::sizeBottomDocks);
    connect(m_preview, &Mode13hPreview::sizeWanted, this, &Panels::sizePreview);
    connect(m_preview, &Mode13hPreview::indexPicked, m_palette, &PalettePanel::selectEntry);
    connect(m_palette, &PalettePanel::tintChosen, this,
            [this](int tint) { tintSelection(m_bench.document, m_bench.selection, tint); });
    connect(&bench.document, &Document::loaded, this, [this] { m_colorWanted = true; });
    connect(&bench.document, &Document::changed, this, &Panels::followTint);
    connect(&bench.document, &Document::loaded, this, &Panels::sizeBottomDocks, Qt::QueuedConnection);
    m_timeline->setUnfolded(false);
    connect(&bench.engine, &Engine::frameReady, this, &Panels::showFrame);
    connect(&bench.selection, &Selection::changed, this, [this] {
        if (m_bench.selection.ids().empty())
            return;
        m_inspector->showSelection();
        followTint();
        m_colorWanted = true;
        showColorOfSelection();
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
    fill(Qt::LeftDockWidgetArea, {Place::Preview, Place::Inspector, Place::Blobs});
    fill(Qt::RightDockWidgetArea, {Place::Palette, Place::Falloff});
    fill(Qt::BottomDockWidgetArea, {Place::Timeline, Place::Gallery, Place::Section});
    m_window.splitDockWidget(m_docks[Place::Timeline], m_docks[Place::Gallery], Qt::Vertical);
    m_window.tabifyDockWidget(m_docks[Place::Inspector], m_docks[Place::Blobs]);
    m_window.tabifyDockWidget(m_docks[Place::Gallery], m_docks[Place::Section]);
    m_docks[Place::Inspector]->raise();
    m_docks[Place::Section]->hide();

    const int tall = m_window.height();
    m_window.resizeDocks({m_docks[Place::Palette]}, {std::clamp(m_window.width() * 22 / 100, 324, 420)},
                         Qt::Horizontal);
    m_window.resizeDocks({m_docks[Place::Palette], m_docks[Place::Falloff]},
                         {tall * 58 / 100, tall * 34 / 100}, Qt::Vertical);
    m_window.resizeDocks({m_docks[Place::Preview]}, {m_preview->sizeHint().width()}, Qt::Horizontal);
    m_window.resizeDocks({m_docks[Place::Preview], m_docks[Place::Inspector]}, {1, tall}, Qt::Vertical);
    sizeBottomDocks();
}

void Panels::sizePreview(QSize size)
{
    Dock* dock = m_docks[Place::Preview];
    size.rheight() += dock->titleBarWidget()->sizeHint().height();
    if (dock->isFloating())
        return dock->resize(size + dock->size() - dock->contentsRect().size() + QSize(8, 8));
    m_window.resizeDocks({dock}, {size.width()}, Qt::Horizontal);
    // Docks that ask for too much between them all get less, so the one below is told what to give up.
    const int below = m_window.statusBar()->y() - dock->y() - size.height() - rowHeight(m_window);
    m_window.resizeDocks({dock, m_docks[Place::Inspector]}, {size.height(), std::max(1, below)},
                         Qt::Vertical);
}

void Panels::sizeBottomDocks()
{
    const int title = m_docks[Place::Timeline]->titleBarWidget()->sizeHint().height();
    // It grows with its lanes up to a quarter of the window, but keeps any more that the user has given it.
    const int wanted =
        std::min(m_timeline->heightForLanes(), std::max(m_window.height() / 4, m_timeline->height()));
    const int lanes = std::min(m_timeline->maximumHeight(), std::max(wanted, 5 * rowHeight(m_window)));
    // Beside the lanes, a low window has room for one row of presets only.
    const int presets = m_gallery->sizeHint().height() / (lanes > title && m_window.height() < 900 ? 2 : 1);
    m_window.resizeDocks({m_docks[Place::Timeline], m_docks[Place::Gallery]},
                         {title + lanes, title + presets}, Qt::Vertical);
}

void Panels::focusNext(int direction)
{
    std::vector<Dock*> stops{nullptr}; // the canvas
    for (const auto& [place, dock] : m_docks) {
        if (dock->toggleViewAction()->isChecked())
            stops.push_back(dock);
    }
    const auto holdsFocus = [](const Dock* dock) {
        return dock && dock->isAncestorOf(QApplication::focusWidget());
    };
    const auto count = std::ssize(stops);
    const auto current = (std::ranges::find_if(stops, holdsFocus) - stops.begin()) % count;
    if (Dock* next = stops[(current + direction + count) % count])
        next->activate();
    else
        m_canvas.setFocus(Qt::TabFocusReason);
}

void Panels::connectCanvas()
{
    Toolbox* toolbox = &m_canvas.toolbox();
    connect(m_palette, &PalettePanel::entryHovered, &m_canvas, &CanvasView::highlightIndex);
    connect(m_palette, &PalettePanel::pickRequested, &m_canvas, &CanvasView::startPicking);
    connect(&m_canvas, &CanvasView::indexPicked, this, &Panels::pickColor);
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
    showColorOfSelection();
}

void Panels::followTint()
{
    const std::vector<BlobId>& ids = m_bench.selection.ids();
    const Blob* blob = ids.empty() ? nullptr : findBlob(m_bench.document.scene(), ids.front());
    if (blob && std::exchange(m_selectedTint, blob->emission.tint) != blob->emission.tint)
        m_colorWanted = true;
}

/// Without a selection, a scene's first blob stands in.
void Panels::showColorOfSelection()
{
    const std::shared_ptr<const Frame> frame = m_bench.engine.frame();
    if (!m_colorWanted || !frame || frame->scene != m_bench.document.snapshot())
        return;
    m_colorWanted = false;
    const auto blob = std::ranges::find_if(frame->pose.blobs, [this](const BlobPose& each) {
        return !each.scenery && (m_bench.selection.ids().empty() || m_bench.selection.contains(each.origin));
    });
    if (blob == frame->pose.blobs.end() || frame->scene->look.shading == Shading::Landscape)
        return;
    // Where it was clicked, or else in its middle.
    const Stage stage(*frame, m_canvas.viewport());
    const std::optional<Pointer>& pointer = m_canvas.pointer();
    const QPointF place =
        pointer && stage.blobAt(*pointer) == &*blob ? pointer->widget : stage.toWidget(blob->position);
    m_palette->showColorOf(blob->emission.tint, indexAt(stage, place).value_or(paletteSize - 1));
}

void Panels::pickColor(int index)
{
    const Stage stage = *m_canvas.stage();
    const Pointer& pointer = *m_canvas.pointer();
    if (const BlobPose* blob = stage.blobAt(pointer); blob && !pointer.shift() && !stage.isLandscape())
        m_palette->showColorOf(blob->emission.tint, index);
    else
        m_palette->selectEntry(index);
}

} // namespace metablobs
