#include "core/base/error.h"
#include "core/base/random.h"
#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"
#include "core/geometry/stroke.h"
#include "tests/physics/faults.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numbers>

using namespace metablobs;
using namespace metablobs::test;

namespace {

std::vector<Shape> extremeShapes()
{
    std::vector<Shape> shapes{
        {.type = ShapeType::Ellipse, .angle = 30.0, .aspect = 0.3},
        {.type = ShapeType::Outline, .outline = {{-1.0, 1.0}, {1.2, 1.0}, {0.0, -1.0}}}};
    for (const int corners : {3, 5, 8}) {
        for (const double roundness : {0.0, 1.0}) {
            shapes.push_back({.type = ShapeType::Polygon, .corners = corners, .roundness = roundness});
            shapes.push_back(
                {.type = ShapeType::Star, .corners = corners, .depth = 0.6, .roundness = roundness});
        }
    }
    return shapes;
}

std::vector<Vec2> arcStroke(Vec2 axes, int degrees)
{
    std::vector<Vec2> stroke;
    for (int angle = 0; angle <= degrees; angle += 3)
        stroke.push_back({100.0 + axes.x * std::cos(toRadians(angle)) + angle / 200.0,
                          80.0 - axes.y * std::sin(toRadians(angle))});
    return stroke;
}

QString refusalOf(const std::vector<Vec2>& outline)
{
    try {
        checkRules(Shape{.type = ShapeType::Outline, .outline = outline});
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class ShapeTest : public QObject {
    Q_OBJECT

private slots:
    void startsOnItsRestNodes()
    {
        for (const Shape& shape : extremeShapes()) {
            Scene scene;
            addRing(scene, {160.0, 100.0}, 30.0).shape = shape;
            const std::vector<Vec2> rest = restNodes(shape, 16);
            const std::vector<Vec2> nodes = poseAt(scene, 0).blobs[0].nodes;
            QCOMPARE(nodes.size(), rest.size());
            for (std::size_t i = 0; i < rest.size(); ++i)
                QVERIFY(distance(nodes[i], Vec2{160.0, 100.0} + rest[i] * 30.0) < 1e-6);
        }
    }

    void anyShapeMayBecomeAnOutline()
    {
        for (const Shape& shape : extremeShapes())
            QCOMPARE(refusalOf(restNodes(shape, 16)), "");
    }

    void returnsToShapeAfterAHit()
    {
        for (const Shape& shape : extremeShapes()) {
            Scene scene = weightless(4000, 4000);
            addRing(scene, {60.0, 2000.0}, 24.0, {-2000.0, 100.0}).shape = shape;
            const BlobPose before = poseAt(scene, 0).blobs[0];
            const BlobPose after = poseAt(scene, 200).blobs[0];
            QVERIFY(after.velocity.x > 0.0);
            for (std::size_t i = 0; i < before.nodes.size(); ++i)
                QVERIFY(std::abs(distance(after.nodes[i], after.position)
                                 - distance(before.nodes[i], before.position))
                        < 0.3);
        }
    }

    void areasMatchClosedForms()
    {
        const std::vector<Vec2> ellipse = restNodes({.type = ShapeType::Ellipse, .aspect = 0.5}, 24);
        QVERIFY(std::abs(outlineArea(ellipse) / (0.5 * std::numbers::pi) - 1.0) < 0.005);
        QVERIFY(std::abs(outlineArea(ellipse) - signedArea(ringOutline(ellipse, 200))) < 1e-5);
    }

    void strokeBecomesARing()
    {
        for (const int degrees : {350, 400}) {
            const DrawnRing drawn = ringFromStroke(arcStroke({50.0, 25.0}, degrees));
            QVERIFY(!drawn.simplified);
            QVERIFY(distance(drawn.position, {101.0, 80.0}) < 2.0);
            QVERIFY(std::abs(drawn.radius - 50.0) < 2.0);
            QCOMPARE(refusalOf(drawn.shape.outline), "");
        }
    }

    void sliverIsSimplified()
    {
        const DrawnRing drawn = ringFromStroke(arcStroke({90.0, 3.0}, 360));
        QVERIFY(drawn.simplified);
        QCOMPARE(refusalOf(drawn.shape.outline), "");
    }

    void hopelessStrokesAreRefused()
    {
        const std::vector<std::vector<Vec2>> strokes{{},
                                                     {{5.0, 5.0}, {5.0, 5.0}, {5.0, 5.0}},
                                                     {{0.0, 0.0}, {50.0, 50.0}, {90.0, 90.0}},
                                                     {{0.0, 0.0}, {90.0, 50.0}, {90.0, 0.0}, {0.0, 51.0}}};
        for (const std::vector<Vec2>& stroke : strokes)
            QVERIFY_THROWS_EXCEPTION(Error, ringFromStroke(stroke));
    }

    void scribblesAreRefusedOrHeld()
    {
        Random random(1);
        int held = 0;
        for (int round = 0; round < 40; ++round) {
            std::vector<Vec2> stroke(4 + round % 6);
            for (Vec2& point : stroke)
                point = {random.between(110.0, 210.0), random.between(40.0, 140.0)};
            DrawnRing drawn;
            try {
                drawn = ringFromStroke(stroke);
            } catch (const Error&) {
                continue;
            }
            Scene scene;
            addRing(scene, drawn.position, drawn.radius).shape = drawn.shape;
            QVERIFY(!findFaults(scene, poseAt(scene, 90)).any());
            ++held;
        }
        QVERIFY(held > 10);
    }

    void outlinesAreRefusedWithTheReason()
    {
        const auto circleWith = [](Vec2 first) {
            std::vector<Vec2> outline = restNodes({}, 16);
            outline[0] = first;
            return outline;
        };
        QCOMPARE(refusalOf(circleWith({1.3, 0.1})), "");
        QVERIFY(refusalOf(circleWith({-3.0, 0.0})).contains("crosses itself"));
        QVERIFY(refusalOf(circleWith({4.0, 0.0})).startsWith("outline: has a gap"));
        std::vector<Vec2> hourglass = circleWith({-0.29, 0.0});
        hourglass[8] = {0.29, 0.0};
        QVERIFY(refusalOf(hourglass).contains("too thin"));
        QVERIFY(refusalOf({{0.0, 0.0}, {1.0, 1.0}}).contains("three points"));
        QVERIFY(refusalOf(std::vector<Vec2>(9)).contains("encloses nothing"));
        QVERIFY(refusalOf({{0.0, 0.0}, {0.01, 0.0}, {0.0, 0.01}}).contains("too small"));
    }
};

METABLOBS_SUITE(ShapeTest)
#include "shape_test.moc"
