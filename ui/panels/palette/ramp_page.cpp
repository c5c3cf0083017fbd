#include "ui/panels/palette/ramp_page.h"

#include "core/color/ramp_edits.h"
#include "ui/panels/palette/palette_model.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace metablobs {
namespace {

NumberScale entryScale()
{
    return {{.max = paletteSize - 1}, true};
}

} // namespace

RampPage::RampPage(PaletteModel& model, QAction* addRamp)
    : m_model(model), m_ramps(new ChoiceBox), m_blend(new ChoiceBox),
      m_from(captionedField("rampFrom", tr("From"), tr("The ramp's first entry."), entryScale())),
      m_to(captionedField("rampTo", tr("To"), tr("The ramp's last entry."), entryScale())),
      m_steps(captionedField("rampSteps", tr("Steps"),
                             tr("Cuts the blend into this many flat bands; 0 leaves it smooth."),
                             {{.max = paletteSize, .sliderMax = 32.0}, true})),
      m_stop(captionedField("stopEntry", RampPage::tr("Stop"),
                            RampPage::tr("The entry that the selected stop is at."), entryScale())),
      m_delete(localAction(this, RampPage::tr("Delete Ramp"), {}, [this] { deleteRamp(); })),
      m_removeStop(localAction(this, RampPage::tr("Remove Stop"), {},
                               [this] { m_model.removeStop(m_model.current()); }))
{
    nameControl(m_ramps, "ramps", tr("Ramp"), tr("The ramp to edit. A later ramp covers an earlier one."));
    m_ramps->setPlaceholderText(tr("No ramp at this entry"));
    nameControl(m_blend, "blend", tr("Blend"), tr("The way from one stop's colour to the next."));
    m_blend->setChoices({tr("Blend in sRGB"), tr("Blend in OKLab"), tr("Blend by hue"), tr("Hard bands")});
    arrange(addRamp);
    connectFields();
    connect(m_ramps, &QComboBox::activated, this, &RampPage::chooseRamp);
    connect(m_blend, &QComboBox::activated, this, [this](int choice) {
        m_model.editRamp(tr("Change Blend"),
                         [choice](Ramp& ramp) { ramp.blend = static_cast<Blend>(choice); });
    });
    connect(&model, &PaletteModel::changed, this, &RampPage::refresh);
    refresh();
}

void RampPage::arrange(QAction* addRamp)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto addRow = [layout](std::initializer_list<QWidget*> widgets) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            row->addWidget(widget, 1);
        layout->addLayout(row);
    };
    addRow({m_ramps, actionButton(addRamp, "palette-ramp"), actionButton(m_delete, "delete")});
    addRow({m_from, m_to, m_stop, actionButton(m_removeStop, "remove")});
    addRow({m_blend, m_steps});
    layout->addStretch();
}

void RampPage::connectFields()
{
    for (NumberField* field : {m_from, m_to, m_steps, m_stop})
        m_model.gesture().follow(field);
    connect(m_from, &NumberField::valueEdited, this,
            [this](double from) { setEnds(qRound(std::min(from, m_to->value())), qRound(m_to->value())); });
    connect(m_to, &NumberField::valueEdited, this,
            [this](double to) { setEnds(qRound(m_from->value()), qRound(std::max(to, m_from->value()))); });
    connect(m_steps, &NumberField::valueEdited, this, [this](double steps) {
        m_model.editRamp(tr("Change Steps"), [steps](Ramp& ramp) { ramp.steps = qRound(steps); });
    });
    connect(m_stop, &NumberField::dragBegan, this, [this] { m_stopAtDragStart = m_model.current(); });
    connect(m_stop, &NumberField::valueEdited, this, [this](double index) {
        m_model.moveStop(m_model.gesture().isHeld() ? m_stopAtDragStart : m_model.current(), qRound(index));
    });
}

void RampPage::refresh()
{
    QStringList labels;
    for (const Ramp& ramp : rampsOf(shownScheme(m_model.palette())))
        labels << tr("Ramp %1: entries %2–%3").arg(labels.size()).arg(ramp.from).arg(ramp.to);
    m_ramps->setChoices(labels);
    m_ramps->setCurrentIndex(m_model.rampPlace().value_or(-1));

    const Ramp* ramp = m_model.ramp();
    const Ramp& shown = ramp ? *ramp : standardRamp();
    m_from->setValue(shown.from);
    m_to->setValue(shown.to);
    m_blend->setCurrentIndex(static_cast<int>(shown.blend));
    m_steps->setValue(shown.steps);
    m_stop->setValue(m_model.current());

    for (QWidget* control : std::initializer_list<QWidget*>{m_from, m_to, m_blend})
        control->setEnabled(ramp != nullptr);
    m_delete->setEnabled(ramp != nullptr);
    m_steps->setEnabled(ramp && ramp->blend != Blend::None);
    // In a drag the stop is ahead of the selection for a moment, and a disabled field would lose the mouse.
    m_stop->setEnabled(m_model.stopPlace() || (m_stop->isEnabled() && m_model.gesture().isHeld()));
    m_removeStop->setEnabled(m_model.stopPlace().has_value());
}

void RampPage::chooseRamp(int place)
{
    m_model.selectInRamp(place, stopsOf(rampsOf(shownScheme(m_model.palette()))[place]).front().index);
}

void RampPage::setEnds(int from, int to)
{
    if (const std::optional<int> place = m_model.rampPlace()) {
        m_model.selectInRamp(*place, std::clamp(m_model.current(), from, to));
        m_model.editRamp(tr("Resize Ramp"), [&](Ramp& ramp) { setRange(ramp, from, to); });
    }
}

void RampPage::deleteRamp()
{
    if (const std::optional<int> place = m_model.rampPlace()) {
        m_model.edit(tr("Delete Ramp"), [&](Palette& edited) { removeRamp(shownScheme(edited), *place); });
        m_model.selectEntry(m_model.current());
    }
}

} // namespace metablobs
