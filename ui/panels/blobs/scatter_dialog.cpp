#include "ui/panels/blobs/scatter_dialog.h"

#include "ui/document/scene_colors.h"
#include "ui/document/selection.h"
#include "ui/form/settings_form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QShowEvent>

namespace metablobs {
namespace {

/// Sizes and speeds in proportion to the canvas, and all of the look's tints.
Scatter scatterSuiting(const Scene& scene)
{
    Scatter scatter;
    const double scale = 1.0 * std::min(scene.canvas.width, scene.canvas.height) / Canvas{}.height;
    for (double* measure : {&scatter.minRadius, &scatter.maxRadius, &scatter.minSpeed, &scatter.maxSpeed})
        *measure = std::ceil(*measure * scale);
    scatter.lastTint = std::max(0, static_cast<int>(tintColors(scene).size()) - 1);
    return scatter;
}

} // namespace

ScatterDialog::ScatterDialog(Document& document, Selection& selection, QWidget* parent)
    : QDialog(parent), m_document(document), m_selection(selection),
      m_scatter(scatterSuiting(document.scene())), m_refusal(new RefusalLabel(this))
{
    setWindowTitle(tr("Scatter Blobs"));
    setWindowModality(Qt::WindowModal);

    auto* form = new SettingsForm(
        m_draft, [this](ParamVisitor& visitor, Scene&) { describe(visitor, m_scatter); }, this);
    form->setMinimumWidth(14 * rowHeight(*this));
    connect(form, &SettingsForm::edited, this, &ScatterDialog::preview);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_addButton = buttons->addButton(tr("&Add Blobs"), QDialogButtonBox::AcceptRole);
    m_addButton->setToolTip(tr("Keep the blobs that the canvas shows"));
    m_addButton->setAccessibleName(tr("Add Blobs"));
    m_addButton->setDefault(true);
    QPushButton* cancel = buttons->button(QDialogButtonBox::Cancel);
    cancel->setToolTip(tr("Leave the scene as it was"));
    cancel->setAccessibleName(tr("Cancel"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(form);
    layout->addWidget(m_refusal);
    layout->addWidget(buttons);
}

void ScatterDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (event->spontaneous())
        return;
    const Scene& scene = m_document.scene();
    m_draft.load({.falloffs = scene.falloffs, .look = scene.look, .palette = scene.palette});
    m_document.begin(tr("Scatter Blobs"));
    preview();
}

void ScatterDialog::preview()
{
    const RefusalListener listener(m_document);
    m_addButton->setEnabled(
        m_document.preview([this](Scene& scene) { m_added = scatterBlobs(scene, m_scatter); }));
    m_refusal->explain(listener.reason());
}

void ScatterDialog::done(int result)
{
    if (result == Accepted) {
        m_document.commit();
        m_selection.set(m_added);
    } else {
        m_document.cancel();
    }
    QDialog::done(result);
}

} // namespace metablobs
