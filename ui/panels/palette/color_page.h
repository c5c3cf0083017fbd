#pragma once

#include "ui/panels/palette/color_model.h"

#include <QWidget>

class QLineEdit;

namespace metablobs {

class ChannelField;
class ChoiceBox;
class PaletteModel;
class ShadeSquare;

/// Edits the current colour, as numbers in one of three models, as a hex code, or by picking a shade.
class ColorPage : public QWidget {
    Q_OBJECT

public:
    explicit ColorPage(PaletteModel& model);

    void focusHexCode();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A colour with the numbers that it was made from. They say more than it does: a grey has lost its hue.
    struct Numbers {
        ChannelValues values{};
        ColorModel model = ColorModel::Rgb;
    };

    void arrange();
    void connectControls();
    void refresh();
    ColorModel shownModel() const;
    ChannelValues valuesIn(ColorModel model) const;
    void apply(const Numbers& numbers);
    void takeHexCode(bool finished);

    PaletteModel& m_model;
    ChoiceBox* m_models;
    QLineEdit* m_hex;
    ChoiceBox* m_depth;
    ShadeSquare* m_square;
    std::array<ChannelField*, 3> m_fields{};
    Numbers m_lastSet;
};

} // namespace metablobs
