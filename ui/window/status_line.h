#pragma once

#include <QElapsedTimer>
#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace metablobs {

class CanvasView;
class Engine;

/// The status bar: what the pointer can do, the field beneath it, the zoom and the frame rate.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(const CanvasView& canvas, const Engine& engine, QWidget* parent = nullptr);

private:
    QLabel* addReadout(const QString& name, const QString& widestText);
    void schedule();
    void refresh();
    QString pointerText() const;
    void refreshRate();

    const CanvasView& m_canvas;
    const Engine& m_engine;
    QLabel* m_hint;
    QLabel* m_pointer;
    QLabel* m_zoom;
    QLabel* m_rate;
    QTimer m_refresh;
    QElapsedTimer m_counting;
    int m_frames = 0;
    double m_milliseconds = 0.0;
};

} // namespace metablobs
