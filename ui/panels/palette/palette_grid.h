#pragma once

#include "core/color/layers.h"
#include "ui/panels/palette/palette_rows.h"

#include <QWidget>

namespace metablobs {

class PaletteModel;

/// The entries, as ramps or as a grid, with marks for the single, locked, cycling and clear ones.
class PaletteGrid : public QWidget {
    Q_OBJECT

public:
    explicit PaletteGrid(PaletteModel& model);

    /// The colours of the frame on show, which are drawn while the palette is animated.
    void setLiveColors(const QList<QRgb>& colors);

    void setView(PaletteView view);

    /// Null for an entry that is not shown.
    QRect cellRect(int index) const { return m_cells[index]; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// A double click or Enter: the user wants to edit the colour.
    void activated();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    int entryAt(QPoint point) const;
    QColor shownColor(int index) const;
    void hover(int index);
    void extendTo(int index);
    void paintMarks(QPainter& painter, int index, bool cycling) const;
    void paintSelection(QPainter& painter) const;

    PaletteModel& m_model;
    PaletteView m_view = PaletteView::Ramps;
    std::vector<PaletteRow> m_rows;
    std::array<QRect, paletteSize> m_cells;
    QList<QRgb> m_liveColors;
    EntrySet m_kept; ///< selected before a Ctrl+drag began
    int m_anchor = 0;
    int m_hovered = -1;
    bool m_sweeping = false;
};

} // namespace metablobs
