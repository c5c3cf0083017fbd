#include "ui/canvas/canvas_view.h"

#include "core/base/rounding.h"
#include "core/io/export/export_plan.h"
#include "ui/canvas/emitter_marks.h"
#include "ui/canvas/marks.h"
#include "ui/canvas/text_entry.h"
#include "ui/canvas/tools/text_tool.h"
#include "ui/document/blob_commands.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"

#include <QMouseEvent>
#include <QPainter>

namespace metablobs {
namespace {

Vec2 arrowDirection(int key)
{
    const auto is = [key](Qt::Key arrow) { return key == arrow ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace

CanvasView::CanvasView(const Workbench& bench, QWidget* parent)
    : QWidget(parent), m_bench(bench), m_toolbox(bench, m_viewport), m_textEntry(new TextEntry(bench, *this))
{
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("The arrow keys move the selected blobs, or pan when none is selected."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(300, 160);

    connect(m_liquidBar, &LiquidBar::chosen, this, &CanvasView::statusChanged);
    connect(&bench.engine, &Engine::frameReady, this, &CanvasView::showNewFrame);
    connect(&bench.engine, &Engine::transportChanged, this, qOverload<>(&QWidget::update));
    connect(&m_toolbox, &Toolbox::typingWanted, this, &CanvasView::startTyping);
    m_patience.setSingleShot(true);
    m_patience.setInterval(150);
    connect(&m_patience, &QTimer::timeout, this, [this] { showBehind(true); });
    connect(&bench.engine, &Engine::bakeProgressed, this, [this] {
        if (!m_bench.engine.isBehind())
            showBehind(false);
        else if (!m_patience.isActive())
            m_patience.start();
    });
    connect(&bench.selection, &Selection::changed, this, qOverload<>(&QWidget::update));
    connect(&bench.document, &Document::changed, this, &CanvasView::refresh);
    connect(&bench.document, &Document::loaded, this, [this] {
        m_toolbox.cancel();
        fit();
        setFocus();
    });
}

std::optional<Stage> CanvasView::stage() const
{
    return m_frame ? std::optional(Stage(*m_frame, m_viewport)) : std::nullopt;
}

QString CanvasView::hint() const
{
    if (m_picking)
        return tr("Click a blob to go to its colour. With Shift, or beside the blobs, you get the pixel's "
                  "own entry.");
    return m_frame ? m_toolbox.toolAt(*stage(), m_pointer.value_or(Pointer{})).hint() : QString();
}

bool CanvasView::isCoarse() const
{
    return !m_asExported && showsOwnPixels(m_resolution, m_bench.document.scene());
}

void CanvasView::chooseTool(ToolKind kind)
{
    m_picking = false;
    m_toolbox.choose(kind);
    m_liquidBar->setVisible(kind == ToolKind::Liquid);
    refresh();
}

void CanvasView::setOverlays(const Overlays& overlays)
{
    m_overlays = overlays;
    refresh();
}

void CanvasView::setResolution(Resolution resolution)
{
    m_resolution = resolution;
    refresh();
}

void CanvasView::showAsExported(bool shown)
{
    m_asExported = shown;
    refresh();
}

void CanvasView::setMatte(Matte matte)
{
    m_matte = matte;
    update();
}

void CanvasView::setPreviewWanted(bool wanted)
{
    m_previewWanted = wanted;
    refresh();
}

void CanvasView::zoomBySteps(int steps)
{
    m_viewport.zoomBySteps(steps, rect().center());
    refresh();
}

void CanvasView::zoomToActualSize()
{
    m_viewport.zoomTo(1.0, rect().center());
    refresh();
}

void CanvasView::fit()
{
    m_viewport.fit();
    refresh();
}

void CanvasView::highlightIndex(int index)
{
    m_highlighted = index >= 0 ? std::optional(index) : std::nullopt;
    update();
}

void CanvasView::startPicking()
{
    m_picking = true;
    setFocus();
    refresh();
}

void CanvasView::startTyping(const Blob& stencil)
{
    m_textEntry->open(stencil);
}

bool CanvasView::event(QEvent* event)
{
    // Escape ends what is under way here before it means anything to the window.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape
        && (m_picking || m_toolbox.isDragging()))
        event->accept();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        m_keyboardMarked = event->type() == QEvent::FocusIn
                           && static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason;
    if (event->type() == QEvent::WindowBlocked)
        m_toolbox.cancel();
    if (event->type() == QEvent::ScreenChangeInternal)
        refresh();
    return QWidget::event(event);
}

QPicture CanvasView::figure(std::span<const BlobLabel> labels) const
{
    const QRect area = m_viewport.visibleRect().toRect() & rect();
    QPicture figure;
    if (const std::optional<Stage> shown = stage()) {
        QPainter painter(&figure);
        painter.setFont(font());
        painter.translate(-area.topLeft());
        paintPicture(painter, *shown, m_matte == Matte::Checks ? Matte::Black : m_matte, m_highlighted);
        painter.setRenderHint(QPainter::Antialiasing);
        paintOverlays(painter, *shown, m_overlays);
        m_toolbox.paintSection(painter, *shown);
        paintBlobLabels(painter, *shown, labels);
    }
    figure.setBoundingRect({QPoint(), area.size()});
    return figure;
}

void CanvasView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect covered =
        m_frame ? m_viewport.rectOf(m_frame->view).toRect().adjusted(1, 1, -1, -1) : QRect();
    for (const QRect& margin : QRegion(rect()) - covered)
        painter.fillRect(margin, palette().color(QPalette::Window).darker(135));
    if (!m_frame)
        return;

    const Stage shown = *stage();
    paintPicture(painter, shown, m_matte, m_highlighted);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlays(painter, shown, m_overlays);
    paintSelection(painter, shown, m_bench.selection);
    paintEmitters(painter, shown, m_bench.document.shown(), m_bench.selection,
                  m_pointer || !m_bench.engine.isPlaying());
    m_toolbox.paint(painter, shown,
                    m_pointer && !m_picking && !m_toolbox.isDragging() ? &*m_pointer : nullptr);
    paintLabels(painter, shown);
}

void CanvasView::paintLabels(QPainter& painter, const Stage& shown) const
{
    if (shown.isEmpty() && shown.pose().blobs.empty() && m_toolbox.chosen() == ToolKind::Throw) {
        const QString invitation = tr("Click anywhere to add your first blob,\nor open one of the presets.");
        const QSizeF size = fontMetrics().size(0, invitation);
        marks::drawLabel(
            painter, m_viewport.visibleRect().center() - QPointF(size.width() + 14.0, size.height()) / 2.0,
            invitation);
    }
    if (m_asExported)
        marks::drawLabel(painter, {8.0, height() - fontMetrics().height() - 14.0},
                         tr("As exported: %1 × %2 at %3 fps")
                             .arg(m_frame->view.width)
                             .arg(m_frame->view.height)
                             .arg(m_frame->scene->fps / exportedRate(*m_frame->scene).frames(), 0, 'g', 4));
    if (m_keyboardMarked) {
        painter.setPen(QPen(palette().highlight(), 4.0));
        painter.drawRect(rect());
    }
    if (m_behind) {
        marks::drawLabel(painter, {8.0, 8.0}, tr("Working out the motion…"), marks::active);
    } else if (m_bench.engine.mode() == PlayMode::Recording) {
        marks::drawLine(painter, m_viewport.visibleRect().adjusted(1, 1, -1, -1), marks::danger);
        marks::drawLabel(painter, {8.0, 8.0}, tr("Recording, frame %1").arg(m_frame->playhead),
                         marks::danger);
    } else if (!m_bench.engine.isPlaying()) {
        marks::drawLabel(painter, {8.0, 8.0}, tr("Paused at frame %1").arg(m_frame->playhead));
    }
}

void CanvasView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    if (!m_frame || event->button() == Qt::RightButton
        || (m_toolbox.isDragging() && event->button() != m_dragButton))
        return;
    m_keyboardMarked = false;
    m_pointer = stage()->pointerAt(event->position(), event->modifiers());
    m_pointer->time = std::chrono::milliseconds(event->timestamp());
    m_dragButton = event->button();
    if (!std::exchange(m_picking, false))
        m_toolbox.press(*stage(), *m_pointer, event->button());
    else if (const std::optional<int> index = indexAt(*stage(), event->position()))
        emit indexPicked(*index);
    refresh();
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_frame)
        return;
    if (m_toolbox.isDragging() && m_pointer) {
        m_pointer = stage()->pointerAfter(*m_pointer, event->position(), event->modifiers());
        m_pointer->time = std::chrono::milliseconds(event->timestamp());
        m_toolbox.move(*stage(), *m_pointer);
    } else {
        m_pointer = stage()->pointerAt(event->position(), event->modifiers());
    }
    refresh();
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_toolbox.isDragging() || event->button() != m_dragButton)
        return;
    if (event->position() != m_pointer->widget)
        mouseMoveEvent(event);
    m_pointer->modifiers = event->modifiers();
    m_pointer->time = std::chrono::milliseconds(event->timestamp());
    m_toolbox.release(*stage(), *m_pointer);
    refresh();
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Blob* words = m_frame && m_pointer && event->button() == Qt::LeftButton
                            ? TextTool::wordsAt(*stage(), *m_pointer)
                            : nullptr;
    words ? startTyping(*words) : mousePressEvent(event);
}

void CanvasView::wheelEvent(QWheelEvent* event)
{
    m_wheel += event->angleDelta().y();
    const int steps = m_wheel / QWheelEvent::DefaultDeltasPerStep;
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    if (steps == 0 || m_toolbox.isDragging())
        return;
    if (m_frame && stage()->isLandscape() && !event->modifiers().testFlag(Qt::ControlModifier))
        zoomCamera(steps);
    else
        m_viewport.zoomBySteps(steps, event->position());
    refresh();
}

void CanvasView::leaveEvent(QEvent* /*event*/)
{
    if (!m_toolbox.isDragging())
        m_pointer.reset();
    refresh();
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    const Vec2 step =
        arrowDirection(event->key()) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10.0 : 1.0);
    if (event->key() == Qt::Key_Escape) {
        m_picking = false;
        m_toolbox.cancel();
    } else if (step == Vec2{}) {
        QWidget::keyPressEvent(event);
    } else if (m_bench.selection.ids().empty()) {
        m_viewport.pan(QPointF(step.x, step.y) * -16.0);
    } else {
        nudgeSelection(m_bench.document, m_bench.selection, step);
    }
    refresh();
}

void CanvasView::showNewFrame()
{
    const bool first = !std::exchange(m_frame, m_bench.engine.frame());
    refreshCursor();
    update();
    if (first)
        emit statusChanged();
}

void CanvasView::showBehind(bool behind)
{
    m_patience.stop();
    if (std::exchange(m_behind, behind) != behind)
        update();
}

void CanvasView::refresh()
{
    const Canvas& canvas = m_bench.document.scene().canvas;
    const bool ownPixels = m_asExported || isCoarse();
    m_viewport.setWholeSteps(ownPixels);
    m_viewport.setCanvas(canvas);
    m_viewport.setWidget(size(), devicePixelRatioF());
    std::optional<View> view = ownPixels ? std::nullopt : std::optional(m_viewport.screenView());
    if (m_asExported)
        view = chooseView(canvas, m_bench.document.scene().exports);
    m_bench.engine.setRequest({.view = view,
                               .preview = m_previewWanted,
                               .edge = m_overlays.edge,
                               .onionSkin = m_overlays.onionSkin,
                               .exportsRate = m_asExported});
    refreshCursor();
    update();
    emit statusChanged();
}

void CanvasView::refreshCursor()
{
    if (!m_frame || !m_pointer)
        return;
    const Qt::CursorShape shape =
        m_picking ? Qt::CrossCursor : m_toolbox.toolAt(*stage(), *m_pointer).cursor(*stage(), *m_pointer);
    if (shape != cursor().shape())
        setCursor(shape);
}

void CanvasView::zoomCamera(int steps)
{
    m_bench.document.edit(tr("Move Camera"), [steps](Scene& scene) {
        double& zoom = scene.look.camera.zoom;
        zoom = std::clamp(toHundredths(zoom * std::pow(1.12, steps)), 0.25, 4.0);
    });
}

} // namespace metablobs
