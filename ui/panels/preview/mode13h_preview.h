#pragma once

#include <QImage>
#include <QWidget>

#include <optional>

class QAbstractButton;

namespace metablobs {

class ChoiceBox;

/// The scene as a VGA shows it: 320x200 in six bits a channel, at the largest whole zoom that fits. The
/// pointer reads a pixel, under a magnifier.
class Mode13hPreview : public QWidget {
    Q_OBJECT

public:
    explicit Mode13hPreview(QWidget* parent = nullptr);

    /// The zoom and the choice of 4:3, for a dock's title bar.
    QWidget* controls() const { return m_controls; }

    void showPicture(const QImage& indexed);
    const QImage& picture() const { return m_screen; }
    QRect pictureRect() const;

    /// The place, index and colour of the pixel under the pointer; empty while that is elsewhere.
    QString readout() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The user chose a zoom that takes this much room.
    void sizeWanted(QSize size);
    void indexPicked(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QSize sizeAt(int zoom) const;
    int zoom() const;
    void showZoom();
    void paintMagnifier(QPainter& painter) const;

    QWidget* m_controls;
    ChoiceBox* m_zooms;
    QAbstractButton* m_fourByThree;
    QImage m_indexed;
    QImage m_screen;
    std::optional<QPoint> m_pointed; ///< a pixel of the 320x200
};

} // namespace metablobs
