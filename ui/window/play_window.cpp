#include "ui/window/play_window.h"

#include "ui/canvas/picture.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace metablobs {
namespace {

/// What the picture shows where there is no blob. Filling the screen with it makes one solid key colour.
QColor backdropOf(const Frame& frame)
{
    const Scene& scene = frame.shownScene();
    if (scene.look.shading == Shading::Landscape)
        return Qt::black;
    const ColorTable colors =
        animateColors(scene.palette, restColors(scene.palette), frame.pose.clock, scene.fps);
    const Rgb color = colors[scene.look.clearIndex >= 0 ? scene.look.clearIndex : groundEntry(scene.look)];
    return {color.r, color.g, color.b};
}

} // namespace

PlayWindow::PlayWindow(Scene scene, QWidget* parent)
    : QWidget(parent, Qt::Window), m_document(std::move(scene))
{
    setWindowTitle(tr("Metablobs"));
    setAccessibleName(tr("Full-screen scene"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setCursor(Qt::BlankCursor);

    m_engine.setPlaying(true);
    m_pointerRest.setSingleShot(true);
    m_pointerRest.setInterval(std::chrono::seconds(2));
    connect(&m_pointerRest, &QTimer::timeout, this, [this] { setCursor(Qt::BlankCursor); });
    connect(&m_engine, &Engine::frameReady, this, qOverload<>(&QWidget::update));
}

void PlayWindow::showOn(QScreen* screen)
{
    setScreen(screen);
    setGeometry(screen->geometry());
    showFullScreen();
    activateWindow();
}

void PlayWindow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const std::shared_ptr<const Frame> frame = m_engine.frame();
    if (!frame) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    const QRectF target = m_viewport.rectOf(frame->view);
    const QRect covered = frame->screen.hasAlphaChannel() ? QRect() : target.toRect().adjusted(1, 1, -1, -1);
    const QColor backdrop = backdropOf(*frame);
    for (const QRect& margin : QRegion(rect()) - covered)
        painter.fillRect(margin, backdrop);
    painter.drawImage(target, frame->screen);
}

void PlayWindow::resizeEvent(QResizeEvent* /*event*/)
{
    const Canvas& canvas = m_document.scene().canvas;
    const bool ownPixels = showsOwnPixels(Resolution::Automatic, m_document.scene());
    m_viewport.setWholeSteps(ownPixels);
    m_viewport.setCanvas(canvas);
    m_viewport.setWidget(size(), devicePixelRatioF());
    m_engine.setRequest(
        {.view = ownPixels ? std::nullopt : std::optional(m_viewport.screenView()), .indices = false});
}

void PlayWindow::mousePressEvent(QMouseEvent* event)
{
    const std::shared_ptr<const Frame> frame = m_engine.frame();
    if (!frame || event->button() != Qt::LeftButton)
        return;
    const Stage stage(*frame, m_viewport);
    const Pointer pointer = stage.pointerAt(event->position(), {});
    m_drag = m_hand.press(stage, pointer) ? std::optional(pointer) : std::nullopt;
}

void PlayWindow::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(m_drag ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    m_pointerRest.start();
    if (!m_drag)
        return;
    const std::shared_ptr<const Frame> frame = m_engine.frame();
    const Stage stage(*frame, m_viewport);
    m_drag = stage.pointerAfter(*m_drag, event->position(), {});
    m_hand.move(stage, *m_drag);
}

void PlayWindow::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_drag, std::nullopt))
        m_hand.cancel();
}

void PlayWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_F11)
        close();
    else if (event->key() == Qt::Key_Space)
        m_engine.setPlaying(!m_engine.isPlaying());
    else if (event->key() == Qt::Key_Home)
        m_engine.reset();
    else if (event->key() == Qt::Key_C && canStepScheme(m_document.scene().palette))
        m_document.edit({}, [](Scene& scene) { stepScheme(scene.palette); });
    else
        QWidget::keyPressEvent(event);
}

} // namespace metablobs
