#include "core/field/contour.h"
#include "core/geometry/polygon.h"
#include "tests/core/field/read_field.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

BlobPose coneAt(Vec2 position, double radius, double weight = 200.0)
{
    return pointAt(position, radius, {.weight = weight, .falloff = "linear"});
}

bool hasAreaOfCircle(const Contour& contour, double radius, double sign = 1.0)
{
    return std::abs(signedArea(contour) / (M_PI * radius * radius) - sign) < 0.004;
}

} // namespace

class ContourTest : public QObject {
    Q_OBJECT

private slots:
    void circlesHaveTheirArea()
    {
        for (const double scale : {1.0, 3.0}) {
            const Vec2 centre{50.3, 44.8};
            const auto contours = traceEdge({}, {.blobs = {coneAt(centre, 40.0)}}, {301, 277, scale}, 50.0);
            QCOMPARE(contours.size(), 1U);
            QVERIFY(hasAreaOfCircle(contours.front(), 30.0 * scale));
            for (const Vec2 corner : contours.front())
                QVERIFY(std::abs(distance(corner, centre * scale) - 30.0 * scale) < 0.01);
        }
    }

    void holesRunTheOtherWay()
    {
        // The level is 10 d out to d = 20, and 400 - 10 d from there on.
        const Pose pose{.blobs = {coneAt({50.2, 50.0}, 40.0, 400.0), coneAt({50.2, 50.0}, 20.0, -400.0)}};
        const auto contours = traceEdge({}, pose, {101, 101}, 120.0);
        QCOMPARE(contours.size(), 2U);
        QVERIFY(hasAreaOfCircle(contours[0], 28.0));
        QVERIFY(hasAreaOfCircle(contours[1], 12.0, -1.0));
    }

    void closesAlongTheBorder()
    {
        const auto corner = traceEdge({}, {.blobs = {coneAt({0.0, 0.0}, 80.0)}}, {99, 77}, 100.0);
        QCOMPARE(corner.size(), 1U);
        QVERIFY(hasAreaOfCircle(corner.front(), 20.0));

        const auto whole = traceEdge({}, {}, {9, 7}, 0.0);
        QCOMPARE(whole.size(), 1U);
        QCOMPARE(signedArea(whole.front()), 63.0);
        QVERIFY(traceEdge({}, {}, {9, 7}, 1.0).empty());
    }

    void saddlesFollowTheMiddleOfTheCell()
    {
        // Two diagonal samples are 200 and all others 0, so the cell between them has 100 in its middle.
        const Pose pose{.blobs = {coneAt({2.5, 2.5}, 0.5), coneAt({3.5, 3.5}, 0.5)}};
        QCOMPARE(traceEdge({}, pose, {6, 6}, 95.0).size(), 1U);
        QCOMPARE(traceEdge({}, pose, {6, 6}, 105.0).size(), 2U);
    }

    void enclosesExactlyTheSamplesThatAreInside()
    {
        const Canvas canvas{41, 33};
        Random random(11);
        Pose pose;
        for (int i = 0; i < 250; ++i)
            pose.blobs.push_back(
                coneAt(anywhere(canvas, random), random.between(1.0, 3.0), random.between(-200, 300)));
        const std::vector<float> samples = sampleField({}, pose, ownView(canvas));
        const auto contours = traceEdge({}, pose, ownView(canvas), 20.0);
        for (int y = 0; y < canvas.height; ++y) {
            for (int x = 0; x < canvas.width; ++x) {
                int winding = 0;
                for (const Contour& contour : contours)
                    winding += encloses(contour, {x + 0.5, y + 0.5}) * (signedArea(contour) > 0.0 ? 1 : -1);
                QCOMPARE(winding, samples[y * canvas.width + x] >= 20.0F ? 1 : 0);
            }
        }
    }
};

METABLOBS_SUITE(ContourTest)
#include "contour_test.moc"
