#include "ui/panels/palette/palette_model.h"

#include "core/color/entry_edits.h"
#include "core/color/ramp_edits.h"
#include "core/edit/tint_edits.h"
#include "ui/document/scene_colors.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Of two stops at one entry, the later gives it its colour.
std::optional<int> stopAtEntry(const Ramp& ramp, int index)
{
    const std::vector<Stop> stops = stopsOf(ramp);
    const auto after = std::ranges::upper_bound(stops, index, {}, &Stop::index);
    if (after == stops.begin() || (after - 1)->index != index)
        return std::nullopt;
    return static_cast<int>(after - stops.begin()) - 1;
}

} // namespace

PaletteModel::PaletteModel(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_gesture(document)
{
    readScene();
    connect(&document, &Document::changed, this, &PaletteModel::refresh);
    connect(&document, &Document::playheadMoved, this, [this] {
        if (m_document.shown().palette.scheme != m_palette.scheme)
            refresh();
    });
    connect(&document, &Document::loaded, this, [this] { selectEntry(0); });
    connect(&m_gesture, &EditGesture::refused, this, &PaletteModel::notice);
}

void PaletteModel::refresh()
{
    const Scene& scene = m_document.shown();
    if (scene.palette == m_palette && scene.look == m_look)
        return;
    readScene();
    emit changed();
}

void PaletteModel::readScene()
{
    m_palette = m_document.shown().palette;
    m_look = m_document.shown().look;
    m_tintSwatches =
        m_look.shading == Shading::Landscape ? std::vector<Rgb>() : tintColors(m_document.shown());
    m_colors = restColors(m_palette);
    m_layers = topLayers(m_palette);
    if (m_tintSwatches.empty())
        m_tint.reset();
    if (m_tint) {
        m_selection = shadesOfTint(m_document.shown(), *m_tint);
        m_current = m_selection.key;
    }
}

void PaletteModel::select(const EntrySet& entries, int current)
{
    m_current = std::clamp(current, 0, paletteSize - 1);
    m_selection = {EntrySet(entries).set(m_current)};
    m_selection.key = mostVivid(m_colors, m_selection.entries);
    m_tint.reset();
    m_chosenRamp.reset();
    emit changed();
}

void PaletteModel::selectShades(const Shades& shades)
{
    m_selection = shades;
    m_current = shades.key;
    m_chosenRamp.reset();
    emit changed();
}

void PaletteModel::selectTint(int tint)
{
    m_tint = std::min(tint, static_cast<int>(m_tintSwatches.size()) - 1);
    selectShades(shadesOfTint(m_document.shown(), *m_tint));
}

void PaletteModel::selectColorOf(double tint, int index)
{
    if (!m_tintSwatches.empty() && comesFromTint(m_look, index))
        return selectTint(qRound(tint));
    if (m_layers[index] == Layer::Ramp) {
        const int place = *topRampAt(shownScheme(m_palette), index);
        const Ramp& shown = rampsOf(shownScheme(m_palette))[place];
        const auto gap = [&](const Stop& stop) {
            const bool laterBand = shown.blend == Blend::None && stop.index > index;
            return std::abs(stop.index - index) + (laterBand ? paletteSize : 0);
        };
        return selectInRamp(place, std::ranges::min(stopsOf(shown), {}, gap).index);
    }
    // A long list or a generator has no stops, and one entry of it is a hairline in the picture.
    constexpr int spread = 64;
    const bool gradient =
        m_layers[index] == Layer::Generator
        || (m_layers[index] == Layer::Colors && shownScheme(m_palette).colors.size() > 2 * fewColors);
    const int reach = gradient ? spread : 0;
    m_tint.reset();
    selectShades(
        {entryRange(std::max(0, index - reach), std::min(index + reach, paletteSize - 1)), index, true});
}

void PaletteModel::selectInRamp(int ramp, int index)
{
    m_current = index;
    m_selection = {entryRange(index, index), index};
    m_tint.reset();
    m_chosenRamp = ramp;
    emit changed();
}

std::optional<int> PaletteModel::rampPlace() const
{
    const Scheme& scheme = shownScheme(m_palette);
    if (m_chosenRamp && *m_chosenRamp < std::ssize(rampsOf(scheme)))
        return m_chosenRamp;
    return topRampAt(scheme, m_current);
}

const Ramp* PaletteModel::ramp() const
{
    const std::optional<int> place = rampPlace();
    return place ? &rampsOf(shownScheme(m_palette))[*place] : nullptr;
}

std::optional<int> PaletteModel::stopPlace() const
{
    if (!ramp() || m_tint || m_selection.entries.count() > 1
        || (!m_chosenRamp && m_layers[m_current] != Layer::Ramp))
        return std::nullopt;
    return stopAtEntry(*ramp(), m_current);
}

Rgb PaletteModel::currentColor() const
{
    const std::optional<int> stop = stopPlace();
    const Rgb color = stop ? stopsOf(*ramp())[*stop].color : m_colors[m_selection.key];
    return m_palette.depth == Depth::SixBit ? cutToSixBits(color) : color;
}

QString PaletteModel::describeSource(int index) const
{
    const Scheme& scheme = shownScheme(m_palette);
    const std::optional<int> top = topRampAt(scheme, index);
    switch (m_layers[index]) {
    case Layer::Black:
        return tr("not set");
    case Layer::Generator:
        return tr("from the generator");
    case Layer::Colors:
        return tr("plain colour");
    case Layer::Ramp:
        return (stopAtEntry(rampsOf(scheme)[*top], index) ? tr("stop of ramp %1") : tr("in ramp %1"))
            .arg(*top);
    case Layer::Edited:
        return top ? tr("its own colour, over ramp %1").arg(*top) : tr("its own colour");
    case Layer::Lock:
        break;
    }
    return tr("locked");
}

bool PaletteModel::edit(const QString& label, FunctionRef<void(Palette&)> change)
{
    return m_gesture.edit(label, [&](Scene& scene) { change(scene.palette); });
}

bool PaletteModel::editRamp(const QString& label, FunctionRef<void(Ramp&)> change)
{
    const std::optional<int> place = rampPlace();
    return place && edit(label, [&](Palette& palette) {
               Ramp edited = rampsOf(shownScheme(palette))[*place];
               change(edited);
               if (edited != rampsOf(shownScheme(palette))[*place])
                   editableRamp(shownScheme(palette), *place) = edited;
           });
}

void PaletteModel::setColor(Rgb color)
{
    if (m_tint)
        m_gesture.edit(tr("Recolour"), [&](Scene& scene) { recolorTint(scene, *m_tint, color); });
    else if (m_selection.entries.count() > 1)
        edit(tr("Recolour"), [&](Palette& palette) {
            recolor(palette, m_selection, color, restColors(palette)[m_look.background]);
        });
    else
        fill(color);
}

void PaletteModel::fill(Rgb color)
{
    if (const std::optional<int> stop = stopPlace()) {
        editRamp(tr("Change Stop Colour"), [&](Ramp& edited) { setStopColor(edited, *stop, color); });
        return;
    }
    if ((m_selection.entries & ~entriesOf(m_palette.locks)).none())
        emit notice(tr("Unlock the entry to change it."));
    ColorTable colors;
    colors.fill(color);
    edit(tr("Change Colour"), [&](Palette& palette) { setEntries(palette, m_selection.entries, colors); });
}

void PaletteModel::moveStop(int from, int to)
{
    const std::optional<int> place = rampPlace();
    int reached = from;
    const auto move = [&](Ramp& edited) {
        const int origin = std::clamp(from, edited.from, edited.to);
        const int stop = metablobs::moveStop(edited, insertStop(edited, origin), to);
        reached = stopsOf(edited)[stop].index;
    };
    if (place && editRamp(stopAtEntry(*ramp(), from) ? tr("Move Stop") : tr("Add Stop"), move))
        selectInRamp(*place, reached);
}

void PaletteModel::removeStop(int index)
{
    editRamp(tr("Remove Stop"), [index](Ramp& edited) {
        if (const std::optional<int> stop = stopAtEntry(edited, index))
            metablobs::removeStop(edited, *stop);
    });
}

void PaletteModel::report(const QString& done, std::span<const std::string> remarks)
{
    QStringList parts{done};
    for (const std::string& remark : remarks)
        parts << QString::fromStdString(remark);
    emit notice(parts.join("; ") + '.');
}

} // namespace metablobs
