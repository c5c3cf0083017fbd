#include "core/base/random.h"
#include "core/geometry/polygon.h"
#include "core/geometry/simplify.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class SimplifyTest : public QObject {
    Q_OBJECT

private slots:
    void aSquareKeepsItsFourCorners()
    {
        const std::vector<Vec2> square{{2, 0}, {4, 0}, {4, 2}, {4, 4}, {2, 4}, {0, 4}, {0, 2}, {0, 0}};
        QVERIFY(simplifyOutline(square, 0.1) == (std::vector<Vec2>{{0, 0}, {4, 0}, {4, 4}, {0, 4}}));
    }

    void aSliverLeavesNothing()
    {
        const std::vector<Vec2> sliver{{0, 0}, {5, 0.01}, {10, 0}, {5, -0.01}};
        QVERIFY(simplifyOutline(sliver, 0.1).empty());
    }

    void everyPointStaysWithinTheTolerance()
    {
        for (int seed = 0; seed < 50; ++seed) {
            Random random(seed);
            const int lobes = 2 + random.below(6);
            const double depth = random.between(0.0, 15.0);
            const double tolerance = random.between(0.05, 3.0);
            std::vector<Vec2> outline(400);
            for (int i = 0; i < 400; ++i)
                outline[i] =
                    rotated({30.0 + depth * std::sin(lobes * i * M_PI / 200.0), 0.0}, i * M_PI / 200.0);

            const std::vector<Vec2> corners = simplifyOutline(outline, tolerance);
            QVERIFY(corners.size() < outline.size() / 2);
            for (const Vec2 point : outline)
                QVERIFY(distanceToEdge(corners, point) <= tolerance + 1e-9);
        }
    }
};

METABLOBS_SUITE(SimplifyTest)

} // namespace metablobs::test

#include "simplify_test.moc"
