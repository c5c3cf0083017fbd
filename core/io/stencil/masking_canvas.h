#pragma once

#include <QImage>
#include <QPaintDevice>

#include <memory>

namespace metablobs {

/// Qt's SVG reader knows neither clipping paths nor masks. So a plain SVG draws a masked element and then its
/// mask, with a cue before, between and after, and a MaskingCanvas does the rest. A cue is a square far off
/// the page.
enum class MaskCue { Content, Mask, EndClip, EndByAlpha, EndByLight };

/// Where that cue's square starts.
constexpr double leftOfCue(MaskCue cue)
{
    return -7'654'321.0 - static_cast<int>(cue);
}

/// A picture that obeys those cues as it is painted on.
class MaskingCanvas : public QPaintDevice {
public:
    explicit MaskingCanvas(QSize size);
    ~MaskingCanvas() override;

    /// Throws Error if painting was given up, because it would have taken long or much memory.
    QImage picture() const;
    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace metablobs
