#include "ui/panels/inspector/band_editor.h"

#include "ui/document/document.h"
#include "ui/form/settings_form.h"
#include "ui/panels/inspector/band_strip.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"
#include "ui/widgets/swatch_grid.h"

#include <QBoxLayout>
#include <QFrame>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace metablobs {
namespace {

constexpr std::size_t mostSwatches = 32;

/// A band that shows at once: the upper half of the one that it follows, in another entry.
Band bandAfter(const Look& look, int previous)
{
    Band band{.from = qRound(look.threshold)};
    band.fill.index = std::min(band.fill.index, look.colors - 1);
    if (previous < 0)
        return band;
    const Band& under = look.bands[previous];
    band.from = (under.from + under.to + 1) / 2;
    band.to = std::max(under.from, under.to);
    band.tint = under.tint;
    if (under.fill.type == FillType::Index)
        band.fill.index = (under.fill.index + std::max(1, look.colors / 8)) % look.colors;
    return band;
}

} // namespace

BandEditor::BandEditor(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_strip(new BandStrip(document)), m_swatches(new SwatchGrid(16)),
      m_form(new SettingsForm(document, [this](ParamVisitor& visitor, Scene& scene) {
          if (m_strip->current() >= 0)
              describe(visitor, scene.look.bands[m_strip->current()]);
      }))
{
    m_swatches->setObjectName("bandSwatches");
    m_swatches->setAccessibleName(tr("Colour of the band"));
    m_swatches->setToolTip(tr("Fill the band with this colour of the palette"));
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);

    QVBoxLayout* layout = makeColumn(this);
    for (QWidget* part : std::initializer_list<QWidget*>{makeToolbar(), m_strip, m_swatches, m_form, rule})
        layout->addWidget(part);

    connect(m_swatches, &SwatchGrid::chosen, this, [this](int swatch) { giveEntry(m_entries[swatch]); });
    connect(m_strip, &BandStrip::currentChanged, m_form, &SettingsForm::refresh);
    connect(m_strip, &BandStrip::currentChanged, this, &BandEditor::refresh);
    connect(&document, &Document::changed, this, &BandEditor::refresh);
}

QWidget* BandEditor::makeToolbar()
{
    auto* toolbar = new QWidget;
    m_title = titleLabel(toolbar);
    m_earlier = iconButton("move-up", tr("Paint the band earlier (Page Up)"), toolbar);
    m_later = iconButton("move-down", tr("Paint the band later, over the next one (Page Down)"), toolbar);
    m_remove = iconButton("delete", tr("Remove the band (Delete)"), toolbar);
    m_add = iconButton("add", tr("Add a band (Insert)"), toolbar);
    connect(m_earlier, &QToolButton::clicked, this, [this] { moveBand(-1); });
    connect(m_later, &QToolButton::clicked, this, [this] { moveBand(1); });
    connect(m_remove, &QToolButton::clicked, this, &BandEditor::removeBand);
    connect(m_add, &QToolButton::clicked, this, &BandEditor::addBand);

    QHBoxLayout* row = makeRow(toolbar);
    row->addWidget(m_title, 1);
    for (QToolButton* button : {m_earlier, m_later, m_remove, m_add})
        row->addWidget(button);
    return toolbar;
}

void BandEditor::addBand()
{
    const int previous = m_strip->current();
    const bool added = m_document.edit(tr("Add Band"), [previous](Scene& scene) {
        scene.look.bands.insert(scene.look.bands.begin() + previous + 1, bandAfter(scene.look, previous));
    });
    if (added)
        m_strip->setCurrent(previous + 1);
}

void BandEditor::removeBand()
{
    m_document.edit(tr("Remove Band"), [band = m_strip->current()](Scene& scene) {
        scene.look.bands.erase(scene.look.bands.begin() + band);
    });
}

void BandEditor::moveBand(int lanes)
{
    const int from = m_strip->current();
    m_document.edit(tr("Reorder Bands"),
                    [&](Scene& scene) { std::swap(scene.look.bands[from], scene.look.bands[from + lanes]); });
    m_strip->setCurrent(from + lanes);
}

void BandEditor::giveEntry(int index)
{
    m_document.edit(tr("Colour Band"), [&](Scene& scene) {
        Fill& fill = scene.look.bands[m_strip->current()].fill;
        fill.type = FillType::Index;
        fill.index = index;
    });
}

void BandEditor::refresh()
{
    if (!isVisible())
        return;
    const int count = static_cast<int>(m_document.scene().look.bands.size());
    const int current = m_strip->current();
    m_title->setText(count == 0 ? tr("Bands") : tr("Band %1 of %2").arg(current + 1).arg(count));
    m_add->setEnabled(count < mostBands);
    m_remove->setEnabled(current >= 0);
    m_earlier->setEnabled(current > 0);
    m_later->setEnabled(current + 1 < count);
    showSwatches();
}

void BandEditor::showSwatches()
{
    const Look& look = m_document.scene().look;
    const ColorTable table = restColors(m_document.scene().palette);
    std::vector<Rgb> colors;
    m_entries.clear();
    for (int index = 0; index < look.colors && colors.size() <= mostSwatches; ++index) {
        // The clear entry is another thing than an opaque one of the same colour.
        const auto isSame = [&](int entry) {
            return table[entry] == table[index] && entry != look.clearIndex;
        };
        if (std::ranges::none_of(m_entries, isSame)) {
            colors.push_back(table[index]);
            m_entries.push_back(index);
        }
    }
    m_swatches->setVisible(m_strip->current() >= 0 && colors.size() <= mostSwatches);
    m_swatches->setColors(std::move(colors));
    const Fill fill = m_strip->current() >= 0 ? look.bands[m_strip->current()].fill : Fill{};
    const auto swatch = std::ranges::find(m_entries, fill.type == FillType::Index ? fill.index : -1);
    m_swatches->setCurrent(static_cast<int>(swatch - m_entries.begin()));
}

bool BandEditor::event(QEvent* event)
{
    if (m_strip->hasFocus())
        claimKeys(*event,
                  {Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Insert, Qt::Key_PageUp, Qt::Key_PageDown});
    return event->type() == QEvent::ShortcutOverride ? event->isAccepted() : QWidget::event(event);
}

void BandEditor::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void BandEditor::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, QToolButton*> buttons{{Qt::Key_Delete, m_remove},
                                           {Qt::Key_Backspace, m_remove},
                                           {Qt::Key_Insert, m_add},
                                           {Qt::Key_PageUp, m_earlier},
                                           {Qt::Key_PageDown, m_later}};
    if (QToolButton* button = buttons.value(event->key()); button && m_strip->hasFocus())
        button->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace metablobs
