#include "ui/panels/inspector/blob_page.h"

#include "core/edit/resize.h"
#include "core/edit/tint_edits.h"
#include "ui/document/blob_commands.h"
#include "ui/document/document.h"
#include "ui/document/scene_text.h"
#include "ui/document/selection.h"
#include "ui/document/stencil_commands.h"
#include "ui/form/form_row.h"
#include "ui/form/setting_text.h"
#include "ui/form/settings_form.h"
#include "ui/panels/blobs/vary_dialog.h"
#include "ui/panels/inspector/emitter_page.h"
#include "ui/panels/inspector/liquid_page.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace metablobs {
namespace {

void seatOnNearestRing(const Scene& scene, Blob& rider)
{
    double nearest = HUGE_VAL;
    for (const Blob& ring : scene.blobs) {
        const double gap = distance(ring.position, rider.position) - ring.radius;
        if (ring.kind == BlobKind::Ring && gap < nearest) {
            nearest = gap;
            rider.motion.host = ring.id;
        }
    }
}

void describeSelected(ParamVisitor& visitor, Scene& scene, const Selection& selection)
{
    for (Blob& blob : scene.blobs) {
        if (!selection.contains(blob.id))
            continue;
        const MotionType motion = blob.motion.type;
        describe(visitor, blob);
        // The host's row appears only with the motion, so the choice has to bring a host with it.
        if (blob.motion.type == MotionType::Ride && motion != MotionType::Ride)
            seatOnNearestRing(scene, blob);
    }
}

} // namespace

BlobPage::BlobPage(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection), m_invitation(makeInvitation()),
      m_title(titleLabel(this)),
      m_vary(textButton(
          tr("Offset or Randomise…"),
          tr("A value typed below goes to every selected blob. This changes each one's own instead."), this)),
      m_materials(makeMaterials()), m_titleButton(makeTitleButton()),
      m_form(new SettingsForm(document, [&selection](ParamVisitor& visitor, Scene& scene) {
          describeSelected(visitor, scene, selection);
      }))
{
    m_title->setObjectName("selectionTitle");
    m_form->setFollowUp(keepLookAndTiming);
    m_form->setKeyScope([&selection] {
        std::vector<SettingAddress> blobs;
        for (const BlobId id : selection.ids()) {
            if (id >= 0) // not a handle
                blobs.push_back({id});
        }
        return blobs;
    });
    m_form->setFilter(
        [&document](std::string_view key) { return key != "tint" || showsTints(document.scene().look); });

    QVBoxLayout* layout = makeColumn(this);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_invitation, m_title, m_vary, m_materials, m_titleButton, m_form})
        layout->addWidget(part);
    layout->addWidget(new EmitterPage(document, selection, this));
    layout->addWidget(new LiquidPage(document, selection, this));

    connect(m_vary, &QToolButton::clicked, this,
            [this] { (new VaryDialog(m_document, m_selection, window()))->openOnce(); });
    connect(&document, &Document::changed, this, &BlobPage::summarize);
    connect(&selection, &Selection::changed, this, &BlobPage::summarize);
    connect(&selection, &Selection::changed, m_form, &SettingsForm::refresh);
    summarize();
}

QWidget* BlobPage::makeInvitation()
{
    auto* invitation = new QWidget;
    QLabel* hint =
        hintLabel(tr("Click a blob to change it. Select several to change them together."), invitation);
    hint->setAlignment(Qt::AlignCenter);
    QToolButton* all = textButton(tr("Select All Blobs"), tr("Change every blob together"), invitation);
    connect(all, &QToolButton::clicked, this, [this] { selectAllBlobs(m_document, m_selection); });
    const auto enable = [this, all] {
        all->setEnabled(!m_document.scene().blobs.empty() || !m_document.scene().emitters.empty());
    };
    connect(&m_document, &Document::changed, all, enable);
    enable();

    auto* layout = new QVBoxLayout(invitation);
    layout->addWidget(hint);
    layout->addWidget(all, 0, Qt::AlignCenter);
    return invitation;
}

QWidget* BlobPage::makeMaterials()
{
    // Two buttons fit beside the label; the others get a line of their own.
    constexpr std::size_t besideLabel = 2;
    auto* materials = new QWidget;
    auto* first = new QWidget;
    auto* second = new QWidget;
    const std::array lines{makeRow(first), makeRow(second)};
    for (const NamedMaterial& stock : stockMaterials()) {
        const QString name = settingLabel(stock.name);
        QToolButton* button = textButton(
            name, tr("Make the selected rings behave like %1").arg(settingText(stock.name)), nullptr);
        button->setObjectName("material." + QString::fromUtf8(stock.name.data(), std::ssize(stock.name)));
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this,
                [this, material = stock.material] { applyMaterial(material); });
        lines[m_materialButtons.size() < besideLabel ? 0 : 1]->addWidget(button);
        m_materialButtons.push_back(button);
    }
    QVBoxLayout* layout = makeColumn(materials);
    layout->addLayout(labelledRow(tr("Material"), first));
    layout->addWidget(second);
    return materials;
}

QWidget* BlobPage::makeTitleButton()
{
    QToolButton* button = textButton(
        tr("Gather, Hold, Melt"),
        tr("Make a title: blobs fly in and fuse into this shape, which holds and then melts away"), this);
    button->setObjectName("gatherHoldMelt");
    connect(button, &QToolButton::clicked, this, [this] { makeTitle(m_document, m_selection); });
    return button;
}

void BlobPage::applyMaterial(const Material& material)
{
    m_document.edit(tr("Change Material"), [&](Scene& scene) {
        for (Blob& blob : scene.blobs) {
            if (blob.kind == BlobKind::Ring && m_selection.contains(blob.id))
                blob.material = material;
        }
    });
    summarize();
}

void BlobPage::summarize()
{
    std::vector<const Blob*> rings;
    const Blob* any = nullptr;
    int points = 0;
    int stencils = 0;
    for (const Blob& blob : m_document.scene().blobs) {
        if (!m_selection.contains(blob.id))
            continue;
        any = &blob;
        if (blob.kind == BlobKind::Ring)
            rings.push_back(&blob);
        else
            ++(blob.kind == BlobKind::Point ? points : stencils);
    }
    m_invitation->setVisible(m_selection.ids().empty());
    m_title->setVisible(any);
    m_vary->setVisible(any && m_selection.ids().size() > 1);
    m_materials->setVisible(!rings.empty());
    m_titleButton->setVisible(stencils > 0);
    const int ringCount = static_cast<int>(rings.size());
    m_title->setText(ringCount + points + stencils == 1 ? blobTitle(*any)
                                                        : blobCounts(ringCount, points, stencils));

    for (std::size_t i = 0; i < m_materialButtons.size(); ++i) {
        const auto isOfIt = [&](const Blob* ring) { return ring->material == stockMaterials()[i].material; };
        m_materialButtons[i]->setChecked(std::ranges::all_of(rings, isOfIt));
    }
}

} // namespace metablobs
