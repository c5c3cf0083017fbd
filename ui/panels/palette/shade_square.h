#pragma once

#include "core/color/color_space.h"

#include <QWidget>

namespace metablobs {

/// Every shade of one hue to pick from: saturation across, and value upward.
class ShadeSquare : public QWidget {
    Q_OBJECT

public:
    ShadeSquare();

    void setColor(const Hsv& color);

signals:
    /// Between these two, each `picked` replaces the one before.
    void dragBegan();
    void dragEnded(bool kept);
    void picked(const metablobs::Hsv& color);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pick(double saturation, double value);

    Hsv m_color;
};

} // namespace metablobs
