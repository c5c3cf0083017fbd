#pragma once

#include <QImage>
#include <QWidget>

namespace metablobs {

class FalloffModel;

/// What the curve makes: one blob as a 64x64 lightmap and, below it, two blobs that meet, with their edge.
class FalloffPreviews : public QWidget {
    Q_OBJECT

public:
    explicit FalloffPreviews(FalloffModel& model);

    /// Levels at a weight of 255, as indices. The middle is pixel (32, 32).
    QImage lightmap() const;

    /// The width that fills a column of that height.
    static int widthFor(int height);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage meeting(QSize size) const;

    FalloffModel& m_model;
};

} // namespace metablobs
