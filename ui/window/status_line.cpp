#include "ui/window/status_line.h"

#include "core/field/probe.h"
#include "ui/canvas/canvas_view.h"
#include "ui/engine/engine.h"

#include <QLabel>

namespace metablobs {

StatusLine::StatusLine(const CanvasView& canvas, const Engine& engine, QWidget* parent)
    : QStatusBar(parent), m_canvas(canvas), m_engine(engine), m_hint(new QLabel),
      m_pointer(addReadout(tr("The pixel under the pointer, the level at its centre, and its palette index"),
                           tr("%1, %2   level %3   index %4").arg("888", "888", "888.8", "888"))),
      m_zoom(addReadout(tr("Zoom"), tr("%1%").arg(8888))),
      m_rate(addReadout(tr("Frame rate, and the time that a frame takes"),
                        tr("%1 fps, %2 ms").arg("888", "88.8")))
{
    setSizeGripEnabled(false);
    setContentsMargins(0, 0, 8, 0);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    addWidget(m_hint, 1);

    // Ten times a second is as fast as numbers can be read.
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    m_counting.start();
    connect(&m_refresh, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&canvas, &CanvasView::statusChanged, this, &StatusLine::schedule);
    connect(&engine, &Engine::transportChanged, this, &StatusLine::schedule);
    connect(&engine, &Engine::frameReady, this, [this] {
        ++m_frames;
        m_milliseconds += m_engine.frame()->milliseconds;
        schedule();
    });
}

QLabel* StatusLine::addReadout(const QString& name, const QString& widestText)
{
    auto* label = new QLabel;
    label->setToolTip(name);
    label->setAccessibleDescription(name);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(widestText));
    addPermanentWidget(label);
    return label;
}

void StatusLine::schedule()
{
    if (!m_refresh.isActive())
        m_refresh.start();
}

void StatusLine::refresh()
{
    m_hint->setText(m_canvas.hint());
    m_pointer->setText(pointerText());
    m_zoom->setText(tr("%1%").arg(qRound(m_canvas.viewport().zoom() * 100.0)));
    refreshRate();
}

QString StatusLine::pointerText() const
{
    const std::optional<Stage> stage = m_canvas.stage();
    const std::optional<Pointer>& pointer = m_canvas.pointer();
    const std::optional<int> index = stage && pointer ? indexAt(*stage, pointer->widget) : std::nullopt;
    if (!index)
        return {};
    // The level is that of the very pixel whose index is shown.
    const View& view = stage->frame().view;
    const Vec2 inPicture = view.toPicture(pointer->scene);
    const Vec2 sample = view.toScene({std::floor(inPicture.x) + 0.5, std::floor(inPicture.y) + 0.5});
    const double level = probeField(stage->scene(), stage->pose(), std::array{sample}).sum.front();
    return tr("%1, %2   level %3   index %4")
        .arg(std::floor(sample.x), 0, 'f', 0)
        .arg(std::floor(sample.y), 0, 'f', 0)
        .arg(locale().toString(level, 'f', 1))
        .arg(*index);
}

void StatusLine::refreshRate()
{
    const double seconds = static_cast<double>(m_counting.elapsed()) / 1000.0;
    if (!m_engine.isPlaying())
        m_rate->setText(tr("paused"));
    else if (seconds >= 1.0 && m_frames > 0)
        m_rate->setText(tr("%1 fps, %2 ms")
                            .arg(qRound(m_frames / seconds))
                            .arg(locale().toString(m_milliseconds / m_frames, 'f', 1)));
    else
        return;
    m_counting.restart();
    m_frames = 0;
    m_milliseconds = 0.0;
}

} // namespace metablobs
