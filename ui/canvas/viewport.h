#pragma once

#include "core/field/view.h"

#include <QPointF>
#include <QRectF>
#include <QSizeF>

namespace metablobs {

/// Where the canvas lies in its widget. Zoom counts device pixels to a canvas pixel, and the canvas starts
/// on a whole device pixel, so that it is sharp at any display scale.
class Viewport {
public:
    void setCanvas(const Canvas& canvas);
    void setWidget(QSizeF size, double devicePixelRatio);

    /// With whole steps, fitting enlarges by a whole number, so that all pixels have one size.
    void setWholeSteps(bool whole);

    /// Shows the whole canvas, and keeps doing so through resizes until the user zooms or pans.
    void fit();
    void zoomTo(double zoom, QPointF anchor);
    void zoomBySteps(int steps, QPointF anchor);
    void pan(QPointF distance);

    double zoom() const { return m_zoom; }

    /// Widget units to a canvas pixel.
    double scale() const { return m_zoom / m_ratio; }

    QPointF toWidget(Vec2 canvasPoint) const;
    Vec2 toCanvas(QPointF widgetPoint) const;
    QRectF canvasRect() const;

    /// The part of the canvas that is in sight.
    QRectF visibleRect() const;

    /// That part at the screen's resolution.
    View screenView() const;

    /// Where a picture of `view` belongs.
    QRectF rectOf(const View& view) const;

private:
    void settle();

    QSizeF m_canvas{320.0, 200.0};
    QSizeF m_widget{320.0, 200.0};
    double m_ratio = 1.0;
    double m_zoom = 1.0;
    QPointF m_corner; ///< of the canvas, in device pixels
    bool m_fitting = true;
    bool m_wholeSteps = true;
};

} // namespace metablobs
