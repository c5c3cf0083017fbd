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
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QScrollArea>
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
      m_caption(new OneLineLabel), m_grid(new PaletteGrid(*m_model)),
      m_histogram(new PaletteHistogram(*m_model)), m_colorPage(new ColorPage(*m_model)),
      m_pages(new CompactTabs)
{
    auto* bar = new RampBar(*m_model);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->setSpacing(2);
    layout->addLayout(makeToolRow());
    layout->addWidget(m_grid, 10);
    layout->addWidget(m_histogram, 1);
    layout->addWidget(bar);
    layout->addWidget(m_pages, 6);
    addPages();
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

QLayout* PalettePanel::makeToolRow()
{
    QAction* pick = localAction(this, tr("Pick an Entry from the Canvas"), {Qt::SHIFT | Qt::Key_I},
                                [this] { emit pickRequested(); });
    m_caption->setObjectName("caption");
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(menuButton(m_files, "palette-library", tr("Open, save or choose a palette")));
    row->addSpacing(4);
    row->addWidget(m_caption, 1);
    row->addWidget(actionButton(pick, "pick"));
    row->addWidget(actionButton(m_commands->rampAction(), "palette-ramp"));
    row->addWidget(actionButton(m_commands->lockAction(), "palette-lock"));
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
    addPage(m_colorPage, tr("Colour"), tr("The colour of the selected entries or stop."));
    addPage(new RampPage(*m_model, m_commands->rampAction()), tr("Ramp"),
            tr("The range and blend of a ramp."));
    addPage(new ShiftPage(*m_model), tr("Shift"), tr("Shift the hue, saturation or lightness of a range."));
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
    return {290, 270};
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
    if (indices.size() > 1)
        m_caption->say(tr("%1–%2: %3 entries").arg(indices.front()).arg(indices.back()).arg(indices.size()));
    else
        m_caption->say(tr("%1: %2").arg(current).arg(hiddenStop ? tr("a hidden stop")
                                                                : m_model->describeSource(current)));
}

} // namespace metablobs
