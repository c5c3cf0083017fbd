#pragma once

#include <QImage>
#include <QWidget>

class QComboBox;

namespace metablobs {

/// The scene as a VGA shows it: 320x200 in six bits a channel, at 4:3 or with square pixels.
class Mode13hPreview : public QWidget {
    Q_OBJECT

public:
    explicit Mode13hPreview(QWidget* parent = nullptr);

    /// The choice between 4:3 and square pixels, for a dock's title bar.
    QComboBox* aspectChooser() const { return m_aspect; }

    void showPicture(const QImage& indexed);
    const QImage& picture() const { return m_screen; }
    QRect pictureRect() const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QComboBox* m_aspect;
    QImage m_screen;
};

} // namespace metablobs
