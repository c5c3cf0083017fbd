#include "ui/panels/inspector/inspector.h"

#include "ui/document/document.h"
#include "ui/form/settings_form.h"
#include "ui/panels/inspector/blob_page.h"
#include "ui/panels/inspector/look_page.h"
#include "ui/panels/inspector/scene_page.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTabBar>

namespace metablobs {
namespace {

void describeWorld(ParamVisitor& visitor, Scene& scene)
{
    const std::size_t obstacles = scene.world.obstacles.size();
    describe(visitor, scene.world);
    if (scene.world.obstacles.size() <= obstacles)
        return;
    // A new obstacle's place is meant for the default canvas, and would be out of sight on a sprite's.
    for (Vec2* corner : {&scene.world.obstacles.back().from, &scene.world.obstacles.back().to})
        *corner = {std::round(corner->x * scene.canvas.width / Canvas{}.width),
                   std::round(corner->y * scene.canvas.height / Canvas{}.height)};
}

} // namespace

Inspector::Inspector(Document& document, Selection& selection, QWidget* parent)
    : QTabWidget(parent), m_world(new SettingsForm(document, describeWorld)), m_scene(new ScenePage(document))
{
    setAccessibleName(tr("Inspector"));
    setDocumentMode(true);
    m_world->setKeyScope(keysBelow("world."));
    setMinimumWidth(12 * rowHeight(*this)); // any less cuts the labels short
    tabBar()->setExpanding(true);
    tabBar()->setAccessibleName(tr("Inspector pages"));
    addPage(new BlobPage(document, selection), tr("Selected"), tr("The selected blobs"));
    addPage(m_world, tr("World"), tr("Gravity, merging, heat, walls and obstacles"));
    addPage(new LookPage(document), tr("Look"), tr("How the field is shaded"));
    addPage(m_scene, tr("Scene"), tr("The canvas, the frame rate, the seed and height maps"));
    connect(m_scene, &ScenePage::notice, this, &Inspector::notice);
}

void Inspector::addPage(QWidget* page, const QString& title, const QString& tip)
{
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(panelMargin, panelMargin, panelMargin, panelMargin);
    layout->setSpacing(0);
    layout->addWidget(page);
    layout->addStretch(1);

    auto* area = new QScrollArea;
    area->setAccessibleName(title);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(sheet);
    setTabToolTip(addTab(area, title), tip);
}

QSize Inspector::sizeHint() const
{
    return {11 * rowHeight(*this), 16 * rowHeight(*this)};
}

void Inspector::showPage(Page page)
{
    setCurrentIndex(static_cast<int>(page));
}

void Inspector::showSelection()
{
    showPage(Page::Blobs);
}

void Inspector::showObstacle(int index)
{
    showPage(Page::World);
    m_world->reveal("obstacles." + QString::number(index));
}

void Inspector::addRandomLand()
{
    showPage(Page::Scene);
    m_scene->addRandomLand();
}

void Inspector::addPicture(const QString& path)
{
    showPage(Page::Scene);
    m_scene->addPicture(path);
}

} // namespace metablobs
