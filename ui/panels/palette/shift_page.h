#pragma once

#include "core/color/entry_edits.h"

#include <QWidget>

namespace metablobs {

class NumberField;
class PaletteModel;

/// Shifts the hue, saturation or lightness of the selected entries. The three amounts count from the colours
/// as they were before the first of them, so going back to 0 loses nothing. Any other change starts afresh.
class ShiftPage : public QWidget {
    Q_OBJECT

public:
    explicit ShiftPage(PaletteModel& model);

private:
    struct Amount {
        NumberField* field;
        double ColorShift::*member;
        double scale; ///< from the member to the number shown
    };

    void apply();
    void refresh();

    PaletteModel& m_model;
    std::vector<Amount> m_amounts;
    ColorShift m_shift;
    EntrySet m_entries;
    Palette m_unshifted;
    Palette m_shifted;
};

} // namespace metablobs
