#include "core/base/random.h"
#include "physics/liquid/relaxation.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class DropGridTest : public QObject {
    Q_OBJECT

private slots:
    /// Drops beyond the grid, and cells made large by a vast one, must not lose a neighbour.
    void pressuresAreThoseOfEveryPair_data()
    {
        QTest::addColumn<double>("side");
        QTest::addColumn<int>("parts");
        QTest::newRow("fitted") << 100.0 << 1;
        QTest::newRow("too small") << 30.0 << 3;
        QTest::newRow("vast") << 100'000.0 << 7;
    }

    void pressuresAreThoseOfEveryPair()
    {
        QFETCH(double, side);
        QFETCH(int, parts);
        constexpr int count = 803;
        const std::array kinds{DropKind{.spacing = 3.0F, .nearStiffness = 1.0F, .restDensity = 1000.0F}};
        DropArrays drops;
        drops.resize(count);
        Random random(5);
        for (int i = 0; i < count; ++i) {
            drops.x[i] = static_cast<float>(random.between(0.0, 100.0));
            drops.y[i] = static_cast<float>(random.between(0.0, 100.0));
        }
        DropGrid grid;
        grid.layOut({{}, {side, side}}, drop::reach * 3.0, count);
        const DropStep step{
            .drops = drops, .grid = grid, .kinds = kinds, .seconds = 0.01F, .longestMove = 3.0F};
        moveDrops(step, {0, count});
        grid.sort(drops, parts);
        for (int part = 0; part < parts; ++part)
            findPressures(step, {count * part / parts, count * (part + 1) / parts});

        for (int i = 0; i < count; ++i) {
            double near = -1.0;
            for (int j = 0; j < count; ++j)
                near += std::pow(
                    std::max(1.0 - std::hypot(drops.x[i] - drops.x[j], drops.y[i] - drops.y[j]) / 6.3, 0.0),
                    3.0);
            QVERIFY(std::abs(drops.nearPressure[i] - near) < 1e-4);
        }
    }
};

METABLOBS_SUITE(DropGridTest)

} // namespace metablobs::test

#include "drop_grid_test.moc"
