#pragma once

#include "ui/canvas/tools/throw_tool.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"

#include <QTimer>
#include <QWidget>

namespace metablobs {

/// A scene on a whole screen, with nothing else. Blobs can be thrown; Escape leaves.
class PlayWindow : public QWidget {
    Q_OBJECT

public:
    explicit PlayWindow(Scene scene, QWidget* parent = nullptr);

    void showOn(QScreen* screen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document m_document;
    Selection m_selection{m_document};
    Engine m_engine{m_document};
    Viewport m_viewport;
    ThrowTool m_hand{{m_document, m_selection, m_engine}, [](const QString&) {}};
    std::optional<Pointer> m_drag;
    QTimer m_pointerRest;
};

} // namespace metablobs
