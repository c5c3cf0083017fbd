#include "ui/panels/falloff/curve_model.h"

#include "core/edit/falloff_edits.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr double leastPointGap = 0.001; ///< of t

} // namespace

CurveModel::CurveModel(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_gesture(document)
{
    connect(&m_gesture, &EditGesture::refused, this, &CurveModel::notice);
}

void CurveModel::showCurve(Falloff curve)
{
    if (curve != m_curve)
        m_asPoints = asPoints(curve);
    m_point = std::min(m_point, static_cast<int>(points().size()) - 1);
    m_curve = std::move(curve);
    emit changed();
}

void CurveModel::selectPoint(int place)
{
    m_point = std::clamp(place, 0, static_cast<int>(points().size()) - 1);
    emit changed();
}

void CurveModel::movePoint(Vec2 to)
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

void CurveModel::addPoint(Vec2 at)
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

void CurveModel::removePoint()
{
    if (points().size() <= 2) {
        emit notice(tr("A curve needs at least two points."));
        return;
    }
    Falloff shape = m_asPoints;
    shape.points.erase(shape.points.begin() + m_point);
    reshape(tr("Remove Point"), shape);
}

} // namespace metablobs
