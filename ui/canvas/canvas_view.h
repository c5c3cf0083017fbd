#pragma once

#include "ui/canvas/liquid_bar.h"
#include "ui/canvas/overlays.h"
#include "ui/canvas/picture.h"
#include "ui/canvas/toolbox.h"

#include <QPicture>
#include <QTimer>
#include <QWidget>

namespace metablobs {

class TextEntry;

/// Shows the engine's frames and hands the pointer to the tools.
class CanvasView : public QWidget {
    Q_OBJECT

public:
    explicit CanvasView(const Workbench& bench, QWidget* parent = nullptr);

    Toolbox& toolbox() { return m_toolbox; }
    const Viewport& viewport() const { return m_viewport; }

    /// None before the first frame. It lasts until control returns to the event loop.
    std::optional<Stage> stage() const;

    /// None while the pointer is elsewhere.
    const std::optional<Pointer>& pointer() const { return m_pointer; }

    QString hint() const;

    /// Whether it shows the scene's own pixels, enlarged.
    bool isCoarse() const;

    /// The picture and its overlays as they are seen, without the selection, handles and labels.
    QPicture figure(std::span<const BlobLabel> labels = {}) const;

    void chooseTool(ToolKind kind);
    void setOverlays(const Overlays& overlays);
    void setResolution(Resolution resolution);
    /// At the size and rate of the scene's export, whatever the resolution.
    void showAsExported(bool shown);
    void setMatte(Matte matte);
    void setPreviewWanted(bool wanted);
    void zoomBySteps(int steps);
    void zoomToActualSize();
    void fit();

    /// Shows only the pixels of that palette index; -1 shows all.
    void highlightIndex(int index);

    /// The next click picks a palette index instead of using a tool.
    void startPicking();

    /// Opens the box in which the words of a stencil, or of a new one, are typed.
    void startTyping(const Blob& stencil);

signals:
    /// The pointer, the hint or the zoom has changed.
    void statusChanged();
    void indexPicked(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintLabels(QPainter& painter, const Stage& shown) const;
    void showNewFrame();
    void showBehind(bool behind);
    void refresh();
    void refreshCursor();
    void zoomCamera(int steps);

    Workbench m_bench;
    Viewport m_viewport;
    Toolbox m_toolbox;
    LiquidBar* m_liquidBar = new LiquidBar(m_bench.document, m_toolbox.liquidChoice(), this);
    TextEntry* m_textEntry;
    std::shared_ptr<const Frame> m_frame;
    std::optional<Pointer> m_pointer;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    Overlays m_overlays;
    Resolution m_resolution = Resolution::Automatic;
    Matte m_matte = Matte::Checks;
    std::optional<int> m_highlighted;
    bool m_previewWanted = true;
    bool m_asExported = false;
    bool m_picking = false;
    QTimer m_patience; ///< a wait that is shorter than this is not worth a word
    bool m_behind = false;
    bool m_keyboardMarked = false; ///< the focus came by a key, so a frame shows it
    int m_wheel = 0;               ///< eighths of a degree that do not yet make a step
};

} // namespace metablobs
