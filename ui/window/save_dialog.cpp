#include "ui/window/save_dialog.h"

#include "core/base/error.h"
#include "ui/panels/gallery/preset_gallery.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace metablobs {

SaveDialog::SaveDialog(const QString& name, QWidget* option, QWidget* parent)
    : QDialog(parent), m_remark(new RefusalLabel(this))
{
    setWindowTitle(tr("Save to Gallery"));
    auto* field = new QLineEdit(name);
    field->setObjectName("name");
    field->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);

    QPushButton* elsewhere = buttons->addButton(tr("Choose a &File…"), QDialogButtonBox::ResetRole);

    auto* layout = new QFormLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addRow(tr("&Name"), field);
    if (option)
        layout->addRow(option);
    layout->addRow(m_remark);
    layout->addRow(buttons);

    connect(field, &QLineEdit::textChanged, this, &SaveDialog::takeName);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(elsewhere, &QPushButton::clicked, this, [this] { done(Elsewhere); });
    takeName(name);
    m_save->setDefault(true); // only now, as a button tells its dialog so
}

void SaveDialog::takeName(const QString& name)
{
    try {
        m_path = PresetGallery::userPath(name);
        m_remark->explain(QFileInfo::exists(m_path) ? tr("This replaces your preset of that name.")
                                                    : QString());
    } catch (const Error& error) {
        m_path.clear();
        m_remark->explain(QString::fromUtf8(error.what()));
    }
    m_save->setText(QFileInfo::exists(m_path) ? tr("&Replace") : tr("&Save to Gallery"));
    m_save->setEnabled(!m_path.isEmpty());
}

} // namespace metablobs
