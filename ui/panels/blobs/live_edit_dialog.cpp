#include "ui/panels/blobs/live_edit_dialog.h"

#include "ui/form/settings_form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QShowEvent>

namespace metablobs {

LiveEditDialog::LiveEditDialog(Document& document, const QString& title, const QString& accept,
                               QWidget* parent)
    : QDialog(parent), m_document(document), m_layout(new QVBoxLayout(this)),
      m_form(new SettingsForm(
          m_draft, [this](ParamVisitor& visitor, Scene&) { describeSettings(visitor); }, this)),
      m_refusal(new RefusalLabel(this))
{
    setWindowTitle(title);
    setWindowModality(Qt::WindowModal);
    m_form->setMinimumWidth(14 * rowHeight(*this));
    connect(m_form, &SettingsForm::edited, this, &LiveEditDialog::preview);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_acceptButton = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    m_acceptButton->setToolTip(tr("Keep what the canvas shows"));
    m_acceptButton->setAccessibleName(QString(accept).remove('&'));
    m_acceptButton->setDefault(true);
    QPushButton* cancel = buttons->button(QDialogButtonBox::Cancel);
    cancel->setToolTip(tr("Leave the scene as it was"));
    cancel->setAccessibleName(tr("Cancel"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_layout->setSizeConstraint(QLayout::SetFixedSize);
    m_layout->addWidget(m_form);
    m_layout->addWidget(m_refusal);
    m_layout->addWidget(buttons);
}

void LiveEditDialog::openOnce()
{
    setAttribute(Qt::WA_DeleteOnClose);
    open();
}

void LiveEditDialog::addFirstRow(QLayout* row)
{
    m_layout->insertLayout(0, row);
}

void LiveEditDialog::refresh()
{
    m_form->refresh();
    preview();
}

void LiveEditDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (event->spontaneous())
        return;
    const Scene& scene = m_document.scene();
    m_draft.load({.falloffs = scene.falloffs, .look = scene.look, .palette = scene.palette});
    m_document.begin(windowTitle());
    preview();
    // The middle of the window, where dialogs open, is the canvas that shows the edit.
    if (const QWidget* window = parentWidget())
        move(window->mapToGlobal(QPoint(window->width() - width() - rowHeight(*this), 4 * rowHeight(*this))));
}

void LiveEditDialog::preview()
{
    const RefusalListener listener(m_document);
    m_acceptButton->setEnabled(m_document.preview([this](Scene& scene) { apply(scene); }));
    m_refusal->explain(listener.reason());
}

void LiveEditDialog::done(int result)
{
    if (result == Accepted)
        m_document.commit();
    else
        m_document.cancel();
    QDialog::done(result);
}

} // namespace metablobs
