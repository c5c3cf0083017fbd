#pragma once

#include "ui/panels/falloff/curve_plot.h"

#include <QWidget>

#include <optional>

namespace metablobs {

class CurveModel;

/// The curve, with its points and the threshold. A click adds a point, a drag moves one, and a right click
/// or Delete removes one. A formula shows the points that it would become, and becomes them when one moves.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    explicit CurveEditor(CurveModel& model);

    /// Checkable: points keep to a grid of twentieths. Shift does the opposite during a drag.
    QAction* snapAction() const { return m_snap; }
    QAction* removeAction() const { return m_remove; }

    QPointF positionOf(Vec2 point) const { return m_plot.toWidget(point); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF press;
        QPointF grip; ///< from the pointer to the point
        bool moved = false;
    };

    void addActions();
    void refresh();
    std::optional<int> pointNear(QPointF position) const;
    Vec2 snapped(QPointF position, Qt::KeyboardModifiers modifiers) const;
    void endDrag(bool kept);
    void nudge(Vec2 direction, Qt::KeyboardModifiers modifiers);
    void addPointByKey();
    void paintPoints(QPainter& painter) const;

    CurveModel& m_model;
    CurvePlot m_plot;
    QAction* m_snap = nullptr;
    QAction* m_remove = nullptr;
    std::optional<Drag> m_drag;
};

} // namespace metablobs
