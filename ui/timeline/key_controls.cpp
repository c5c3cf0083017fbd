#include "ui/timeline/key_controls.h"

#include "ui/timeline/ease_dialog.h"
#include "ui/timeline/key_selection.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QToolButton>

namespace metablobs {

KeyControls::KeyControls(KeySelection& keys, QWidget* parent)
    : QWidget(parent), m_keys(keys), m_ease(new ChoiceBox(this)),
      m_letGo(textButton(tr("Let Go"), tr("From this key until the next, the blob moves freely"), this)),
      m_stagger(textButton(tr("Stagger…"),
                           tr("Make the keys of each blob, or of each setting, a little later"), this))
{
    nameControl(m_ease, "ease", tr("Ease"), tr("The pace of the way from the selected keys to the next"));
    m_ease->setChoices({tr("Ease: hold"), tr("Ease: linear"), tr("Ease: smooth"), tr("Ease: in"),
                        tr("Ease: out"), tr("Ease: overshoot"), tr("Ease: bounce"), tr("Ease: elastic"),
                        tr("Ease: own curve…")});
    m_letGo->setCheckable(true);
    QHBoxLayout* row = makeRow(this);
    for (QWidget* control : std::initializer_list<QWidget*>{m_letGo, m_stagger, m_ease}) {
        control->setMinimumWidth(
            control == m_ease ? fontMetrics().horizontalAdvance(m_ease->itemText(m_ease->count() - 1)) + 32
                              : control->sizeHint().width());
        row->addWidget(control);
    }
    connect(m_ease, &QComboBox::activated, this, &KeyControls::chooseEase);
    connect(m_letGo, &QToolButton::clicked, &keys, &KeySelection::setLetsGo);
    connect(m_stagger, &QToolButton::clicked, this, &KeyControls::askToStagger);
    connect(&keys, &KeySelection::changed, this, &KeyControls::follow);
    hide();
}

void KeyControls::follow()
{
    const Key* key = m_keys.first();
    setVisible(key != nullptr);
    if (!key)
        return;
    m_ease->setCurrentIndex(std::min(static_cast<int>(key->ease.type), m_ease->count() - 1));
    m_letGo->setVisible(m_keys.leadsBlobs());
    m_letGo->setChecked(key->letsGo);
    m_stagger->setVisible(m_keys.spansTracks());
}

void KeyControls::chooseEase(int choice)
{
    if (choice < std::ssize(easeNames))
        return m_keys.setEase(static_cast<EaseType>(choice));
    auto* dialog = new EaseDialog(m_keys, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, &KeyControls::follow);
    dialog->adjustSize(); // beside the canvas, which shows what it does
    dialog->move(window()->mapToGlobal(
        QPoint(window()->width() - dialog->width() - panelMargin, window()->height() / 4)));
    dialog->show();
}

void KeyControls::askToStagger()
{
    constexpr int most = 10'000;
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Stagger Keys"));
    dialog->setLabelText(tr("Frames from each row's keys to the next one's:"));
    dialog->setIntRange(-most, most);
    dialog->setIntValue(4);
    connect(dialog, &QInputDialog::intValueSelected, &m_keys, &KeySelection::stagger);
    dialog->open();
}

} // namespace metablobs
