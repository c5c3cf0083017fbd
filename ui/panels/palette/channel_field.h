#pragma once

#include "ui/panels/palette/color_model.h"
#include "ui/widgets/number_field.h"

#include <QImage>

namespace metablobs {

/// A number field for one channel of a colour, whose bar shows the colours that the channel leads to.
class ChannelField : public NumberField {
    Q_OBJECT

public:
    /// `place` is 0, 1 or 2.
    explicit ChannelField(int place) : m_place(place) { setJumpsToPress(); }

    void showColor(const ChannelValues& values, ColorModel model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_place;
    ColorChannel m_channel;
    QImage m_sweep;
};

} // namespace metablobs
