#include "ui/panels/palette/shift_page.h"

#include "ui/panels/palette/palette_model.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>

namespace metablobs {

ShiftPage::ShiftPage(PaletteModel& model) : m_model(model)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto addAmount = [&](const char* key, const QString& name, double ColorShift::*member) {
        const bool angle = member == &ColorShift::hue;
        const double most = angle ? 180.0 : 100.0;
        const Amount amount{captionedField(key, name,
                                           tr("Shifts the selected entries. A whole ramp stays a ramp."),
                                           {{.min = -most, .max = most}, true}),
                            member, angle ? 1.0 : 100.0};
        amount.field->setAffixes(name, angle ? "°" : "%");
        m_model.gesture().follow(amount.field);
        connect(amount.field, &NumberField::valueEdited, this, [this, amount](double value) {
            m_shift.*amount.member = value / amount.scale;
            apply();
        });
        layout->addWidget(amount.field);
        m_amounts.push_back(amount);
    };
    addAmount("shiftHue", tr("Hue"), &ColorShift::hue);
    addAmount("shiftSaturation", tr("Saturation"), &ColorShift::saturation);
    addAmount("shiftLightness", tr("Lightness"), &ColorShift::lightness);
    layout->addStretch();
    connect(&model, &PaletteModel::changed, this, &ShiftPage::refresh);
    refresh();
}

void ShiftPage::apply()
{
    m_shifted = m_unshifted;
    shiftEntries(m_shifted, m_entries, m_shift);
    m_model.edit(tr("Shift Colours"), [this](Palette& edited) { edited = m_shifted; });
    refresh();
}

void ShiftPage::refresh()
{
    if (m_model.palette() != m_shifted || m_model.selection() != m_entries) {
        m_unshifted = m_shifted = m_model.palette();
        m_entries = m_model.selection();
        m_shift = {};
    }
    for (const Amount& amount : m_amounts)
        amount.field->setValue(std::round(m_shift.*amount.member * amount.scale));
}

} // namespace metablobs
