#include "core/geometry/polygon.h"
#include "core/io/export/svg/sampled_field.h"
#include "tests/support/suite.h"

#include <QTest>

#include <functional>
#include <random>

namespace metablobs::test {
namespace {

std::vector<Edge> edgesWhere(const std::function<double(Vec2)>& inside)
{
    SampledField field{.view = {64, 64}};
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; ++x)
            field.samples.push_back(static_cast<float>(inside({x + 0.5, y + 0.5})));
    }
    return field.edgesAt(0.0);
}

/// By de Casteljau's construction.
std::vector<Vec2> flattened(const std::vector<Cubic>& curves)
{
    std::vector<Vec2> points;
    for (const Cubic& curve : curves) {
        for (int step = 0; step < 16; ++step) {
            const double t = step / 16.0;
            const Vec2 middle = lerp(curve.leaving, curve.arriving, t);
            points.push_back(lerp(lerp(lerp(curve.from, curve.leaving, t), middle, t),
                                  lerp(middle, lerp(curve.arriving, curve.to, t), t), t));
        }
    }
    return points;
}

} // namespace

class CurveFitTest : public QObject {
    Q_OBJECT

private slots:
    void aCircleTakesFewCurvesAndStaysRound()
    {
        for (const double radius : {3.0, 8.0, 25.0}) {
            const Vec2 centre{31.3, 32.6};
            const std::vector<Cubic> curves =
                fitCurves(edgesWhere([&](Vec2 at) { return radius - distance(at, centre); }).front());
            QVERIFY(curves.size() <= 4);
            for (const Vec2 point : flattened(curves))
                QVERIFY(std::abs(distance(point, centre) - radius) < 0.2);
        }
    }

    void stairsAtAJumpComeOutSmooth()
    {
        const Vec2 centre{31.3, 32.6};
        const std::vector<Cubic> curves = fitCurves(
            edgesWhere([&](Vec2 at) { return distance(at, centre) < 12.0 ? 900.0 : -1.0; }).front());
        QVERIFY(curves.size() <= 5);
        for (const Vec2 point : flattened(curves))
            QVERIFY(std::abs(distance(point, centre) - 12.0) < 0.65);
    }

    void aSquareKeepsItsCorners()
    {
        const Vec2 centre{32.2, 31.7};
        for (const double angle : {0.0, 0.2, 0.5, 0.785}) {
            const std::vector<Vec2> outline =
                flattened(fitCurves(edgesWhere([&](Vec2 at) {
                                        const Vec2 own = rotated(at - centre, -angle);
                                        return 15.0 - std::max(std::abs(own.x), std::abs(own.y));
                                    }).front()));
            for (int corner = 0; corner < 4; ++corner)
                QVERIFY(distanceToEdge(outline, centre + rotated({15.0, 15.0}, angle + corner * M_PI / 2.0))
                        < 0.15);
        }
    }

    void anyEdgeIsFollowedAndNeverLeft()
    {
        std::mt19937 random(3);
        const auto upTo = [&](double limit) { return limit * static_cast<double>(random() % 1000) / 1000.0; };
        for (int round = 0; round < 12; ++round) {
            const Vec2 one{upTo(0.5), upTo(0.5)};
            const Vec2 other{upTo(0.5), -upTo(0.5)};
            for (const Edge& edge : edgesWhere(
                     [&](Vec2 at) { return std::sin(dot(at, one)) + std::cos(dot(at, other)) - 0.4; })) {
                const std::vector<Vec2> outline = flattened(fitCurves(edge));
                std::vector<Vec2> traced;
                for (const EdgePoint& point : edge)
                    traced.push_back(point.at);
                if (outline.empty()) {
                    QVERIFY(std::min(boundsOf(edge).width(), boundsOf(edge).height()) < 1.0);
                    continue;
                }
                // A corner's tip lies beyond what was traced.
                for (const Vec2 point : outline)
                    QVERIFY(distanceToEdge(traced, point) < 0.8);
                for (const Vec2 point : traced)
                    QVERIFY(distanceToEdge(outline, point) < 0.5);
            }
        }
    }
};

METABLOBS_SUITE(CurveFitTest)

} // namespace metablobs::test

#include "curve_fit_test.moc"
