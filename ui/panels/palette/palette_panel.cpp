#include "ui/panels/palette/palette_panel.h"

#include "ui/panels/palette/color_page.h"
#include "ui/panels/palette/entry_commands.h"
#include "ui/panels/palette/palette_files_menu.h"
#include "ui/panels/palette/palette_grid.h"
#include "ui/panels/palette/palette_histogram.h"
#include "ui/panels/palette/palette_model.h"
#include "ui/panels/palette/ramp_bar.h"
#include "ui/panels/palette/ramp_page.h"
#include "ui/panels/palette/setting_pages.h"
#include "ui/panels/palette/shift_page.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/compact_tabs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"
#include "ui/widgets/swatch_grid.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace metablobs {
namespace {

QScrollArea* scrollingPage(QWidget* page)
{
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    page->setContentsMargins(0, 2, 0, 0);
    return area;
}

} // namespace

PalettePanel::PalettePanel(Document& document, QWidget* parent)
    : QWidget(parent), m_model(new PaletteModel(document, this)),
      m_commands(new EntryCommands(*m_model, this)), m_files(new PaletteFilesMenu(*m_model, this)),
      m_library(makeLibraryControls()), m_caption(new OneLineLabel), m_tints(new SwatchGrid(mostTints)),
      m_grid(new PaletteGrid(*m_model)), m_histogram(new PaletteHistogram(*m_model)),
      m_colorPage(new ColorPage(*m_model)), m_pages(new CompactTabs)
{
    auto* bar = new RampBar(*m_model);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(m_library);
    layout->addLayout(makeToolRow());
    layout->addWidget(m_tints);
    layout->addWidget(m_grid, 10);
    layout->addWidget(m_histogram, 1);
    layout->addWidget(bar);
    layout->addWidget(m_pages, 2);
    nameControl(
        m_tints, "tints", tr("Tints"),
        tr("The colours that blobs have. Click one to edit it, and to give it to the selected blobs."));
    m_tints->showNumbers();
    connect(m_tints, &SwatchGrid::chosen, m_model, &PaletteModel::selectTint);
    connect(m_tints, &SwatchGrid::chosen, this, &PalettePanel::tintChosen);
    addPages();
    setMinimumWidth(PalettePanel::sizeHint().width()); // a dock that is squeezed does not spring back
    setFocusProxy(m_grid);
    keepKeys(this);

    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { m_commands->menu()->popup(m_grid->mapToGlobal(point)); });
    connect(m_grid, &PaletteGrid::activated, this, &PalettePanel::editColor);
    connect(bar, &RampBar::activated, this, &PalettePanel::editColor);
    connect(m_model, &PaletteModel::hovered, this, &PalettePanel::entryHovered);
    connect(m_model, &PaletteModel::notice, this, &PalettePanel::notice);
    connect(m_model, &PaletteModel::changed, this, &PalettePanel::describeSelection);
    describeSelection();
}

QWidget* PalettePanel::makeLibraryControls()
{
    QToolButton* library = textButton({}, tr("Try another palette, or open or save one"), nullptr);
    library->setAccessibleName(tr("Palettes"));
    library->setIcon(themedIcon("palette-library"));
    library->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    library->setMenu(m_files);
    library->setPopupMode(QToolButton::InstantPopup);
    QToolButton* own = textButton(tr("Own Colours"), tr("Go back to the scene's own palette"), nullptr);
    connect(own, &QToolButton::clicked, this, [this] {
        m_model->document().edit(tr("Own Colours"), [](Scene& scene) { restoreOwnColors(scene); });
    });

    auto* controls = new QWidget;
    QHBoxLayout* row = makeRow(controls);
    row->addWidget(own);
    row->addWidget(library);
    const auto follow = [this, library, own] {
        const Scheme& scheme = shownScheme(m_model->palette());
        const bool named = scheme.loaded && !scheme.name.empty() && !m_files->isVisible();
        const QString name = fontMetrics().elidedText(QString::fromStdString(scheme.name), Qt::ElideRight,
                                                      3 * rowHeight(*this));
        library->setText((named ? QString(name).replace('&', "&&") : tr("Palettes")) + "  ");
        own->setHidden(m_model->document().scene().ownColors.empty());
    };
    connect(m_model, &PaletteModel::changed, this, follow);
    connect(m_files, &QMenu::aboutToHide, this, follow, Qt::QueuedConnection);
    follow();
    return controls;
}

QAction* PalettePanel::makeGridAction()
{
    static constexpr auto gridSetting = "palette/grid";
    QAction* action = localAction(this, tr("Show All Entries as a Grid"), {}, [] {});
    const auto show = [this](bool grid) {
        m_grid->setView(grid ? PaletteView::Grid : PaletteView::Ramps);
        m_histogram->setVisible(grid);
        QSettings().setValue(gridSetting, grid);
    };
    action->setCheckable(true);
    action->setChecked(QSettings().value(gridSetting).toBool());
    connect(action, &QAction::toggled, this, show);
    m_histogram->setParent(this);
    show(action->isChecked());
    return action;
}

QLayout* PalettePanel::makeToolRow()
{
    QAction* pick = localAction(this, tr("Pick a Colour from the Canvas"), {Qt::SHIFT | Qt::Key_I},
                                [this] { emit pickRequested(); });
    m_caption->setObjectName("caption");
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addSpacing(2);
    row->addWidget(m_caption, 1);
    row->addWidget(actionButton(pick, "pick"));
    row->addWidget(actionButton(m_commands->rampAction(), "palette-ramp"));
    row->addWidget(actionButton(m_commands->lockAction(), "palette-lock"));
    row->addWidget(actionButton(makeGridAction(), "palette-grid"));
    row->addWidget(menuButton(m_commands->menu(), "menu", tr("More for the selected entries")));
    return row;
}

void PalettePanel::addPages()
{
    const auto addPage = [this](QWidget* page, const QString& title, const QString& toolTip) {
        const int place = m_pages->addTab(scrollingPage(page), title);
        m_pages->setTabToolTip(place, toolTip);
        return place;
    };
    addPage(m_colorPage, tr("Colour"), tr("The colour of the selected tint, entries or stop."));
    addPage(new RampPage(*m_model, m_commands->rampAction()), tr("Ramp"),
            tr("The range and blend of a ramp."));
    addPage(new ShiftPage(*m_model), tr("Adjust"), tr("Shift the hue, saturation or lightness of a range."));
    const int cycling =
        addPage(makeCyclePage(*m_model, m_commands->cycleAction()), tr("Cycle"), tr("Colours that move."));
    addPage(makeSchemePage(*m_model), tr("Scheme"), tr("Colour schemes, and the grey and wave generators."));
    connect(m_commands, &EntryCommands::cycleAdded, this,
            [this, cycling] { m_pages->setCurrentIndex(cycling); });

    m_pages->setAccessibleName(tr("Palette tools"));
    m_pages->setMinimumHeight(m_pages->tabBar()->sizeHint().height() + m_colorPage->sizeHint().height());
}

QSize PalettePanel::sizeHint() const
{
    return {320, 400};
}

void PalettePanel::showFrame(const QImage& indexed)
{
    m_histogram->setFrame(indexed);
    m_grid->setLiveColors(indexed.colorTable());
}

void PalettePanel::selectEntry(int index)
{
    if (index >= 0 && index < paletteSize)
        m_model->selectEntry(index);
}

void PalettePanel::showColorOf(double tint, int index)
{
    m_model->selectColorOf(tint, index);
    m_pages->setCurrentIndex(0);
}

void PalettePanel::openFile(const QString& path)
{
    m_files->openFile(path);
}

void PalettePanel::browse()
{
    m_files->browse();
}

void PalettePanel::saveAs()
{
    m_files->saveAs();
}

void PalettePanel::editColor()
{
    m_pages->setCurrentIndex(0);
    m_colorPage->focusHexCode();
}

void PalettePanel::describeSelection()
{
    const std::vector<int> indices = indicesOf(m_model->selection());
    const int current = m_model->current();
    const bool hiddenStop =
        m_model->stopPlace()
        && (m_model->layerOf(current) != Layer::Ramp
            || m_model->rampPlace() != topRampAt(shownScheme(m_model->palette()), current));
    m_tints->setHidden(m_model->tintSwatches().empty());
    m_tints->setColors(m_model->tintSwatches());
    m_tints->setCurrent(m_model->tint().value_or(-1));
    if (const std::optional<int> tint = m_model->tint())
        m_caption->say(tr("Tint %1, with its shading").arg(*tint));
    else if (indices.size() > 1)
        m_caption->say(tr("Entries %1–%2").arg(indices.front()).arg(indices.back()));
    else
        m_caption->say(tr("Entry %1: %2")
                           .arg(current)
                           .arg(hiddenStop ? tr("a hidden stop") : m_model->describeSource(current)));
}

} // namespace metablobs
