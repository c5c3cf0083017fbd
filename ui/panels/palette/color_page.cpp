#include "ui/panels/palette/color_page.h"

#include "ui/panels/palette/channel_field.h"
#include "ui/panels/palette/palette_model.h"
#include "ui/panels/palette/shade_square.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/commit_line_edit.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QEvent>
#include <QGridLayout>
#include <QSettings>

namespace metablobs {
namespace {

constexpr const char* colorModelKey = "palette/colorModel";
constexpr std::array offeredModels{ColorModel::Hsv, ColorModel::Rgb, ColorModel::Oklch};

} // namespace

ColorPage::ColorPage(PaletteModel& model)
    : m_model(model), m_models(new ChoiceBox), m_hex(new CommitLineEdit), m_depth(new ChoiceBox),
      m_square(new ShadeSquare)
{
    nameControl(m_models, "colorModel", tr("Colour model"), tr("The numbers that colours are edited in."));
    m_models->setChoices({tr("HSV"), tr("RGB"), tr("OKLCH")});
    m_models->setCurrentIndex(std::clamp(QSettings().value(colorModelKey).toInt(), 0, m_models->count() - 1));
    nameControl(m_hex, "hex", tr("Hex code"), tr("The colour as a hex code, such as #ff8800."));
    m_hex->setAlignment(Qt::AlignCenter);
    m_hex->installEventFilter(this);
    nameControl(m_depth, "depth", tr("Depth"),
                tr("Bits to a channel. With a VGA's 6, RGB runs from 0 to 63."));
    m_depth->setChoices({tr("8-bit"), tr("6-bit")});
    for (int place = 0; place < 3; ++place) {
        m_fields[place] = new ChannelField(place);
        m_fields[place]->setObjectName("channel" + QString::number(place));
    }
    arrange();
    connectControls();
    refresh();
}

void ColorPage::arrange()
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_models, 0, 0);
    layout->addWidget(m_hex, 0, 1);
    layout->addWidget(m_depth, 0, 2);
    layout->addWidget(m_square, 1, 0, 3, 1);
    for (int place = 0; place < 3; ++place) {
        m_fields[place]->setFixedHeight(rowHeight(*this) - 3);
        layout->addWidget(m_fields[place], place + 1, 1, 1, 2);
        layout->setColumnStretch(place, 1);
    }
    m_hex->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->setRowStretch(4, 1);
}

void ColorPage::connectControls()
{
    connect(&m_model, &PaletteModel::changed, this, &ColorPage::refresh);
    connect(m_models, &QComboBox::activated, this, [this](int choice) {
        QSettings().setValue(colorModelKey, choice);
        refresh();
    });
    connect(m_depth, &QComboBox::activated, this, [this](int choice) {
        m_model.edit(tr("Change Depth"),
                     [choice](Palette& edited) { edited.depth = static_cast<Depth>(choice); });
    });
    connect(m_hex, &QLineEdit::textEdited, this, [this] { takeHexCode(false); });
    connect(m_hex, &QLineEdit::editingFinished, this, [this] { takeHexCode(true); });

    connect(m_square, &ShadeSquare::dragBegan, &m_model.gesture(), &EditGesture::begin);
    connect(m_square, &ShadeSquare::dragEnded, &m_model.gesture(), &EditGesture::end);
    connect(m_square, &ShadeSquare::picked, this, [this](const Hsv& color) {
        apply({{color.hue, 100.0 * color.saturation, 100.0 * color.value}, ColorModel::Hsv});
    });
    for (int place = 0; place < 3; ++place) {
        m_model.gesture().follow(m_fields[place]);
        connect(m_fields[place], &NumberField::valueEdited, this, [this, place](double value) {
            Numbers numbers{valuesIn(shownModel()), shownModel()};
            numbers.values[place] = value;
            apply(numbers);
        });
    }
}

/// A code is replaced whole, so the first click selects it.
bool ColorPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        QMetaObject::invokeMethod(
            m_hex,
            [this] {
                if (!m_hex->isModified())
                    m_hex->selectAll();
            },
            Qt::QueuedConnection);
    return false;
}

void ColorPage::focusHexCode()
{
    m_hex->setFocus();
    m_hex->selectAll();
}

ColorModel ColorPage::shownModel() const
{
    const ColorModel chosen = offeredModels[m_models->currentIndex()];
    return chosen == ColorModel::Rgb && m_model.palette().depth == Depth::SixBit ? ColorModel::SixBitRgb
                                                                                 : chosen;
}

ChannelValues ColorPage::valuesIn(ColorModel model) const
{
    const Rgb current = m_model.currentColor();
    const Rgb set = fromChannels(m_lastSet.values, m_lastSet.model);
    const bool stillSet = (m_model.palette().depth == Depth::SixBit ? cutToSixBits(set) : set) == current;
    return stillSet && m_lastSet.model == model ? m_lastSet.values : toChannels(current, model);
}

void ColorPage::refresh()
{
    const ChannelValues hsv = valuesIn(ColorModel::Hsv);
    m_square->setColor({hsv[0], hsv[1] / 100.0, hsv[2] / 100.0});
    for (ChannelField* field : m_fields)
        field->showColor(valuesIn(shownModel()), shownModel());
    m_depth->setCurrentIndex(static_cast<int>(m_model.palette().depth));
    if (!m_hex->hasFocus() || parseHex(m_hex->text().toStdString()) != m_model.currentColor())
        m_hex->setText(toQColor(m_model.currentColor()).name());
}

void ColorPage::apply(const Numbers& numbers)
{
    m_lastSet = numbers;
    m_model.setColor(fromChannels(numbers.values, numbers.model));
    refresh(); // the numbers can change where the colour does not
}

/// Six digits show at once. Three may be the start of six, so they wait for Enter.
void ColorPage::takeHexCode(bool finished)
{
    if (!m_hex->isModified())
        return;
    const QString code = m_hex->text().trimmed();
    const std::optional<Rgb> color = parseHex(code.toStdString());
    if (!finished && (!color || code.size() < 6))
        return;
    m_hex->setModified(false);
    if (color)
        m_model.setColor(*color);
    else
        emit m_model.notice(tr("“%1” is not a hex code, such as #ff8800.").arg(code));
    refresh();
}

} // namespace metablobs
