#pragma once

#include "core/base/rgb.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace metablobs {

class PaletteModel;

/// How many pixels of the frame have each index, on a logarithmic scale so that a single pixel shows.
class PaletteHistogram : public QWidget {
    Q_OBJECT

public:
    explicit PaletteHistogram(PaletteModel& model);

    /// Only keeps the image. It is counted when it is drawn, a few times a second at most.
    void setFrame(const QImage& indexed);

    /// The pixels of each index in the newest frame.
    const std::array<int, paletteSize>& counts();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int entryAt(QPoint point) const;

    PaletteModel& m_model;
    QImage m_uncounted;
    std::array<int, paletteSize> m_counts{};
    QTimer m_pause;
};

} // namespace metablobs
