#include "ui/panels/falloff/falloff_model.h"

#include "core/edit/emitter_edits.h"
#include "core/edit/falloff_edits.h"
#include "ui/document/selection.h"

#include <algorithm>

namespace metablobs {
namespace {

ColorTable colorsOfLevels(const Scene& scene)
{
    if (scene.look.shading == Shading::Field)
        return restColors(scene.palette);
    return restColors({.own = {.generator = {.type = GeneratorType::Grey}}});
}

} // namespace

FalloffModel::FalloffModel(Document& document, Selection& selection, QObject* parent)
    : CurveModel(document, parent), m_selection(selection)
{
    show({});
    connect(&document, &Document::loaded, this, [this] { show({}); });
    connect(&document, &Document::changed, this, [this] { show(m_shown.falloff.name); });
    connect(&document, &Document::playheadMoved, this, [this, &document] {
        if (document.shown().look.threshold != m_shown.threshold)
            show(m_shown.falloff.name);
    });
    connect(&selection, &Selection::changed, this, [this] { show(m_shown.falloff.name); });
}

std::vector<BlobId> FalloffModel::targets() const
{
    std::vector<BlobId> ids = m_selection.ids();
    const Scene& scene = document().scene();
    if (ids.empty()) {
        std::ranges::transform(scene.blobs, std::back_inserter(ids), &Blob::id);
        for (int liquid = 0; liquid < std::ssize(scene.liquids); ++liquid)
            ids.push_back(liquidHandle(liquid));
    }
    // An emitter that pours has no curve but its liquid's.
    for (BlobId& id : ids) {
        if (const Emitter* emitter = findEmitter(scene, id); emitter && emitter->pours())
            id = liquidHandle(emitter->liquid);
    }
    return ids;
}

void FalloffModel::use(const std::string& name)
{
    gesture().edit(tr("Change Falloff"), [&](Scene& scene) { assign(scene, name); });
}

void FalloffModel::assign(Scene& scene, const std::string& name) const
{
    useFalloff(scene, targets(), name);
    for (Emitter& emitter : scene.emitters) {
        if (m_selection.contains(handleOf(emitter)))
            (showsSize() ? emitter.look.size : emitter.look.falloff) = name;
    }
}

std::optional<FalloffModel::EmitterCurve> FalloffModel::emitterCurve() const
{
    const auto isEmitter = [this](BlobId id) {
        const Emitter* emitter = findEmitter(document().scene(), id);
        return emitter && !emitter->pours();
    };
    const std::vector<BlobId>& ids = m_selection.ids();
    return !ids.empty() && std::ranges::all_of(ids, isEmitter) ? std::optional(m_emitterCurve) : std::nullopt;
}

void FalloffModel::chooseEmitterCurve(EmitterCurve curve)
{
    m_emitterCurve = curve;
    show({});
}

const Blob* FalloffModel::modelBlob(const std::string& name) const
{
    const Blob* first = nullptr;
    for (const Blob& blob : document().scene().blobs) {
        if (!usesFalloff(blob) || (!m_selection.ids().empty() && !m_selection.contains(blob.id)))
            continue;
        if (blob.emission.falloff == name)
            return &blob;
        first = first ? first : &blob;
    }
    return first;
}

const Liquid* FalloffModel::modelLiquid() const
{
    for (const BlobId id : targets()) {
        if (const Liquid* liquid = findLiquid(document().scene(), id))
            return liquid;
    }
    return nullptr;
}

FalloffModel::Shown FalloffModel::read(const std::string& name) const
{
    const Scene& scene = document().scene();
    const Blob* blob = modelBlob(name);
    const Emitter* emitter = emitterCurve() ? findEmitter(scene, m_selection.ids().front()) : nullptr;
    const Liquid* liquid = blob ? nullptr : modelLiquid();
    Emission emission = blob ? blob->emission : Emission();
    if (liquid)
        emission = {.weight = liquid->look.weight, .falloff = liquid->look.falloff};
    if (emitter)
        emission = {.weight = emitter->look.weight, .falloff = emitter->look.falloff};
    const Falloff falloff = emitter && showsSize() ? sizeCurveOf(scene, *emitter)
                                                   : *findFalloff(scene.falloffs, emission.falloff);
    return {.falloff = falloff,
            .users = usersOfFalloff(scene, falloff.name),
            .inUse = blob || emitter || liquid,
            .weight = std::max(1.0, std::abs(emission.weight)),
            .threshold = document().shown().look.threshold,
            .levelColors = colorsOfLevels(scene)};
}

void FalloffModel::show(const std::string& name)
{
    m_shown = read(name);
    showCurve(m_shown.falloff);
}

std::optional<CurveModel::Mark> FalloffModel::threshold() const
{
    if (showsSize())
        return std::nullopt;
    return Mark{m_shown.threshold / m_shown.weight, tr("threshold %1").arg(m_shown.threshold, 0, 'g', 4)};
}

bool FalloffModel::reshape(const QString& label, Falloff shape)
{
    shape.name = m_shown.falloff.name;
    return gesture().edit(label, [&](Scene& scene) {
        if (showsSize())
            reshapeSizeCurve(scene, m_selection.ids(), shape);
        else
            storeFalloff(scene, shape);
    });
}

void FalloffModel::setInterpolation(Interpolation interpolation)
{
    reshape(falloff().formula.empty() ? tr("Change Interpolation") : tr("Convert to Points"),
            asPoints(falloff(), interpolation));
}

} // namespace metablobs
