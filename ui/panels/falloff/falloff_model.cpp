#include "ui/panels/falloff/falloff_model.h"

#include "core/edit/falloff_edits.h"
#include "ui/document/selection.h"
#include "core/edit/emitter_edits.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr double leastPointGap = 0.001; ///< of t

ColorTable colorsOfLevels(const Scene& scene)
{
    if (scene.look.shading == Shading::Field)
        return restColors(scene.palette);
    return restColors({.own = {.generator = {.type = GeneratorType::Grey}}});
}

} // namespace

FalloffModel::FalloffModel(Document& document, Selection& selection, QObject* parent)
    : QObject(parent), m_document(document), m_selection(selection), m_gesture(document)
{
    show({});
    connect(&document, &Document::loaded, this, [this] { show({}); });
    connect(&document, &Document::changed, this, [this] { show(m_shown.falloff.name); });
    connect(&selection, &Selection::changed, this, [this] { show(m_shown.falloff.name); });
    connect(&m_gesture, &EditGesture::refused, this, &FalloffModel::notice);
}

std::vector<BlobId> FalloffModel::targets() const
{
    std::vector<BlobId> ids = m_selection.ids();
    if (ids.empty())
        std::ranges::transform(m_document.scene().blobs, std::back_inserter(ids), &Blob::id);
    return ids;
}

void FalloffModel::use(const std::string& name)
{
    m_gesture.edit(tr("Change Falloff"),
                   [&](Scene& scene) { assign(scene, name); });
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
    const auto isEmitter = [this](BlobId id) { return findEmitter(m_document.scene(), id) != nullptr; };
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
    for (const Blob& blob : m_document.scene().blobs) {
        if (!usesFalloff(blob) || (!m_selection.ids().empty() && !m_selection.contains(blob.id)))
            continue;
        if (blob.emission.falloff == name)
            return &blob;
        first = first ? first : &blob;
    }
    return first;
}

FalloffModel::Shown FalloffModel::read(const std::string& name) const
{
    const Scene& scene = m_document.scene();
    const Blob* blob = modelBlob(name);
    const Emitter* emitter = emitterCurve() ? findEmitter(scene, m_selection.ids().front()) : nullptr;
    Emission emission = blob ? blob->emission : Emission();
    if (emitter)
        emission = {.weight = emitter->look.weight, .falloff = emitter->look.falloff};
    const Falloff falloff = emitter && showsSize() ? sizeCurveOf(scene, *emitter) : *findFalloff(scene.falloffs, emission.falloff);
    return {.falloff = falloff,
            .users = usersOfFalloff(scene, falloff.name),
            .inUse = blob || emitter,
            .weight = std::max(1.0, std::abs(emission.weight)),
            .threshold = scene.look.threshold,
            .levelColors = colorsOfLevels(scene)};
}

void FalloffModel::show(const std::string& name)
{
    Shown shown = read(name);
    if (shown.falloff != m_shown.falloff)
        m_asPoints = asPoints(shown.falloff);
    m_point = std::min(m_point, static_cast<int>(points().size()) - 1);
    m_shown = std::move(shown);
    emit changed();
}

void FalloffModel::selectPoint(int place)
{
    m_point = std::clamp(place, 0, static_cast<int>(points().size()) - 1);
    emit changed();
}

bool FalloffModel::reshape(const QString& label, Falloff shape)
{
    shape.name = m_shown.falloff.name;
    return m_gesture.edit(label, [&](Scene& scene) {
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

void FalloffModel::movePoint(Vec2 to)
{
    Falloff shape = m_asPoints;
    Vec2& moved = shape.points[m_point];
    const double lowest = m_point > 0 ? points()[m_point - 1].x + leastPointGap : 0.0;
    const double highest = m_point + 1 < std::ssize(points()) ? points()[m_point + 1].x - leastPointGap : 1.0;
    if (lowest <= highest)
        moved.x = std::clamp(to.x, lowest, highest);
    moved.y = std::clamp(to.y, -falloffValueLimit, falloffValueLimit);
    if (shape != m_asPoints)
        reshape(tr("Move Point"), shape);
}

void FalloffModel::addPoint(Vec2 at)
{
    Falloff shape = m_asPoints;
    at = {std::clamp(at.x, 0.0, 1.0), std::clamp(at.y, -falloffValueLimit, falloffValueLimit)};
    const auto next = std::ranges::lower_bound(shape.points, at.x - leastPointGap / 2.0, {}, &Vec2::x);
    const auto place = static_cast<int>(next - shape.points.begin());
    if (next != shape.points.end() && next->x < at.x + leastPointGap / 2.0)
        next->y = at.y; // one t has one value
    else
        shape.points.insert(next, at);
    if (reshape(tr("Add Point"), shape))
        selectPoint(place);
}

void FalloffModel::removePoint()
{
    if (points().size() <= 2) {
        emit notice(tr("A falloff needs at least two points."));
        return;
    }
    Falloff shape = m_asPoints;
    shape.points.erase(shape.points.begin() + m_point);
    reshape(tr("Remove Point"), shape);
}

} // namespace metablobs
