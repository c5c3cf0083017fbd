#include "core/field/arcs.h"

#include <limits>

namespace metablobs {
namespace {

constexpr double tightestRadius = 1e-4; ///< pixels; a corner is an arc of this radius
constexpr double widestRadius = 1e12;

/// For one ring. The tolerance is relaxed where it would need more.
constexpr std::size_t mostArcGroups = 512;

struct Joint {
    Vec2 at;
    Vec2 along;
};

/// Where nodes coincide or the outline doubles back, a leg vanishes. Any direction will do there.
Vec2 headingOf(Vec2 leg)
{
    const double size = length(leg);
    return size > 0.0 ? leg / size : Vec2{1.0, 0.0};
}

void storeJoint(ArcGroup::Joints& joints, int lane, Joint joint)
{
    joints.x[lane] = static_cast<float>(joint.at.x);
    joints.y[lane] = static_cast<float>(joint.at.y);
    joints.alongX[lane] = static_cast<float>(joint.along.x);
    joints.alongY[lane] = static_cast<float>(joint.along.y);
}

/// How far a Bézier strays from the two arcs that meet at its triangle's incentre. The first term is the
/// difference in height; the second, fitted to the worst case, is for legs of unequal length.
double biarcError(const Bezier& curve, double lead, double trail, double chord)
{
    const double height = std::abs(cross(curve.lead, curve.trail)) / chord;
    const double skew = std::abs(lead - trail) / (lead + trail);
    return height * (0.5 - chord / (lead + trail + chord) + skew * (0.08 + 0.45 * skew * skew));
}

class ArcFitter {
public:
    ArcFitter(const ArcRequest& request, std::vector<ArcGroup>& groups) : m_request(request), m_groups(groups)
    {
    }

    void fit(const Bezier& curve, Vec2 startAlong, Vec2 endAlong)
    {
        if (!isWanted(curve))
            return;
        const Joint start{curve.start, startAlong};
        const Joint end{curve.end, endAlong};
        const double lead = length(curve.lead);
        const double trail = length(curve.trail);
        if (lead + trail <= m_request.tolerance / 2.0) {
            add(start, end);
            return;
        }

        const Vec2 across = curve.lead + curve.trail;
        const Vec2 middleAlong = headingOf(across);
        const double chord = length(across);
        if (dot(startAlong, endAlong) > 0.0 && biarcError(curve, lead, trail, chord) <= m_request.tolerance) {
            const Vec2 incentre = curve.start + (curve.lead * chord + across * lead) / (lead + trail + chord);
            add(start, {incentre, middleAlong});
            add({incentre, middleAlong}, end);
            return;
        }
        const auto [first, second] = curve.splitAt(0.5);
        fit(first, startAlong, middleAlong);
        fit(second, middleAlong, endAlong);
    }

private:
    bool isWanted(const Bezier& curve) const
    {
        const Vec2 low = curve.low() - m_request.size;
        const Vec2 high = curve.high();
        return std::max({low.x, low.y, -high.x, -high.y}) <= m_request.range;
    }

    void add(Joint start, Joint end)
    {
        if (m_lane == 0)
            m_groups.emplace_back().radius.fill(-std::numeric_limits<float>::infinity());
        ArcGroup& group = m_groups.back();

        const Vec2 turn = end.along - start.along;
        const double side = cross(start.along, end.along) < 0.0 ? -1.0 : 1.0;
        const double chord = distance(start.at, end.at);
        const double bend = length(turn); // twice the sine of half the angle
        const double radius =
            std::clamp(bend > 0.0 ? chord / bend : widestRadius, tightestRadius, widestRadius);
        const Vec2 inward = bend > 1e-3 ? turn / bend : perpendicular(start.along + end.along) * (side / 2.0);

        storeJoint(group.start, m_lane, start);
        storeJoint(group.end, m_lane, end);
        group.curvature[m_lane] = static_cast<float>(side / radius);
        group.inwardX[m_lane] = static_cast<float>(inward.x);
        group.inwardY[m_lane] = static_cast<float>(inward.y);
        group.sag[m_lane] = static_cast<float>(chord * bend / 4.0);
        group.radius[m_lane] = static_cast<float>(radius);
        m_lane = (m_lane + 1) % ArcGroup::size;
    }

    const ArcRequest& m_request;
    std::vector<ArcGroup>& m_groups;
    int m_lane = 0;
};

} // namespace

void appendArcs(std::span<const Bezier> outline, const ArcRequest& request, std::vector<ArcGroup>& groups)
{
    const std::size_t first = groups.size();
    ArcFitter fitter(request, groups);
    for (const Bezier& curve : outline)
        fitter.fit(curve, headingOf(curve.lead), headingOf(curve.trail));

    if (groups.size() - first > mostArcGroups) {
        groups.resize(first);
        appendArcs(outline, {request.size, request.range, request.tolerance * 8.0}, groups);
    }
}

} // namespace metablobs
