#pragma once

#include "ui/canvas/overlays.h"
#include "ui/panels/section/profile_plot.h"
#include "ui/widgets/background_work.h"

#include <QPicture>
#include <QWidget>

namespace metablobs {

struct Frame;

/// Each blob's curve, their sum and the threshold along a line, as the scene runs. The pointer, or the
/// arrow keys, read the values at one place.
class CrossSection : public QWidget {
    Q_OBJECT

public:
    explicit CrossSection(QWidget* parent = nullptr);

    /// In scene pixels. A line without length clears the plot.
    void setLine(Vec2 from, Vec2 to);
    /// Costs nothing while the plot is hidden, and never waits for the field.
    void showFrame(std::shared_ptr<const Frame> frame);

    /// What is plotted: empty until there is a line and a frame.
    const FieldProfile& profile() const { return m_profile; }

    /// The plot, drawn that wide. It is empty while there is none to see.
    QPicture figure(int width) const;
    /// The blobs of that plot, as its legend names them.
    std::vector<BlobLabel> labels() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void saveWanted();
    void notice(const QString& message);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void measure();
    void showProfile(FieldProfile profile);
    void setCursorPlace(int place);
    ProfilePlot plot() const;

    Vec2 m_from;
    Vec2 m_to;
    std::shared_ptr<const Frame> m_frame;
    bool m_stale = false; ///< the line or the frame is newer than the profile being taken
    FieldProfile m_profile;
    LevelSpan m_span;
    int m_cursor = -1;
    QAction* m_save;
    BackgroundWork m_work;
};

} // namespace metablobs
