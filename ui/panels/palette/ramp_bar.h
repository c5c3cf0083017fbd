#pragma once

#include <QWidget>

#include <optional>

namespace metablobs {

class PaletteModel;
struct Ramp;

/// The current ramp from end to end, with a handle for each stop. A click adds a stop, a drag moves one,
/// and a drag away from the bar removes it.
class RampBar : public QWidget {
    Q_OBJECT

public:
    explicit RampBar(PaletteModel& model);

    /// The middle of an entry of the current ramp, in pixels.
    double positionOf(int index) const;

signals:
    /// A double click or Enter: the user wants to edit the stop's colour.
    void activated();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int origin = 0; ///< the stop's entry at the press
        double pressX = 0.0;
        bool removable = false;
    };

    void addActions();
    QRectF track() const;
    double entryWidth() const;
    std::optional<int> stopNear(double x) const;
    void selectNeighbour(int direction);
    void addStopByKey();
    void nudge(int entries);
    void endDrag(bool kept);
    void paintHandles(QPainter& painter, const Ramp& ramp) const;

    PaletteModel& m_model;
    std::optional<Drag> m_drag;
};

} // namespace metablobs
