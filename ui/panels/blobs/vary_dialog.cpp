#include "ui/panels/blobs/vary_dialog.h"

#include "core/base/error.h"
#include "ui/document/selection.h"
#include "ui/form/form_row.h"
#include "ui/form/setting_text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/labels.h"

namespace metablobs {
namespace {

/// Such as "Motion: Amplitude x".
QString numberTitle(const BlobNumber& number)
{
    const std::size_t dot = number.path.find('.');
    const std::string_view group = std::string_view(number.path).substr(0, dot);
    const QString title = (settingLabel(number.param) + ' ' + QString::fromUtf8(number.axis)).trimmed();
    return group == number.param.key ? title : settingLabel(group) + ": " + title;
}

} // namespace

VaryDialog::VaryDialog(Document& document, const Selection& selection, QWidget* parent)
    : LiveEditDialog(document, tr("Offset or Randomise"), tr("&Change Blobs"), parent),
      m_canvas(document.scene().canvas), m_ids(selection.ids()), m_numbers(numbersOf(document.scene(), m_ids))
{
    auto* settings = new ChoiceBox(this);
    nameControl(settings, "setting", tr("Setting"), tr("The value that changes"));
    QStringList titles;
    std::ranges::transform(m_numbers, std::back_inserter(titles), numberTitle);
    settings->setChoices(titles);
    addFirstRow(labelledRow(tr("Setting"), settings));
    if (const auto usual = std::ranges::find(m_numbers, m_variation.path, &BlobNumber::path);
        usual != m_numbers.end()) {
        settings->setCurrentIndex(static_cast<int>(usual - m_numbers.begin()));
        choose(*usual);
    }
    connect(settings, &QComboBox::activated, this, [this](int index) {
        choose(m_numbers[index]);
        refresh();
    });
}

void VaryDialog::apply(Scene& scene)
{
    if (m_numbers.empty())
        throw Error(tr("Select some blobs first.").toStdString());
    varyBlobs(scene, m_ids, m_variation);
}

void VaryDialog::choose(const BlobNumber& number)
{
    m_varied = number.param;
    m_variation.path = number.path;
    m_variation.amount = amountSuiting(m_varied, m_canvas);
}

} // namespace metablobs
