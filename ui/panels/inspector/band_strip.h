#pragma once

#include "core/scene/look/band.h"

#include <QWidget>

#include <optional>

namespace metablobs {

class Document;

/// The look's bands as bars on an axis of levels, one to a lane, in the order in which they are painted.
/// A bar is dragged by its middle or by either end.
class BandStrip : public QWidget {
    Q_OBJECT

public:
    explicit BandStrip(Document& document, QWidget* parent = nullptr);

    /// -1 when there are no bands.
    int current() const;
    void setCurrent(int band);

    /// Where the bar of a band is drawn.
    QRectF barRect(int band) const;

    QSize sizeHint() const override;

signals:
    void currentChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Part { Whole, Low, High };
    struct Drag {
        Part part = Part::Whole;
        double startX = 0.0;
    };

    static void shift(Band& band, Part part, int levels);

    int count() const;
    int laneHeight() const;
    int laneAt(double y) const;
    double xOf(double level) const;
    Part partAt(int band, double x) const;
    void paintAxis(QPainter& painter) const;

    Document& m_document;
    int m_current = 0;
    std::optional<Drag> m_drag;
};

} // namespace metablobs
