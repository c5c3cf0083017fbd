#include "core/base/random.h"
#include "core/field/threads.h"
#include "core/render/renderer.h"
#include "core/shade/lit/poisson.h"
#include "tests/core/shade/shaded.h"
#include "tests/support/suite.h"

#include <QTest>

#include <hwy/targets.h>

#include <numbers>

namespace metablobs::test {
namespace {

/// Matte grey under one sun, on a canvas whose cells are 4 pixels wide.
Shaded wax()
{
    Shaded shaded(Shading::Lit, {640, 360});
    shaded.look().tints = {{200, 200}};
    shaded.look().sun = {.azimuth = 90.0, .elevation = 30.0, .intensity = 0.7, .ambient = 0.2};
    shaded.look().surface = {.profile = Profile::Inflate, .gloss = 0.0, .translucency = 0.0};
    return shaded;
}

/// Its edge is `radius` from `centre`, and its field falls from full to nothing over twice `reach`.
void addWaxDisc(Shaded& shaded, Vec2 centre, double radius, double reach)
{
    const double full = (radius - reach) / (radius + reach);
    const std::string name = "disc" + std::to_string(shaded.scene.falloffs.size());
    shaded.scene.falloffs.push_back(
        {.name = name, .formula = QString("min(1, (1 - t) / (1 - %1))").arg(full).toStdString()});
    shaded.addPoint(centre, radius + reach, 256.0).emission.falloff = name;
}

struct GreyGap {
    double mean = 0.0;
    double most = 0.0;
};

/// How far the picture is from a sphere lit by Lambert's law, leaving out the last pixel of its rim.
GreyGap gapFromSphere(const QImage& picture, Vec2 centre, double radius)
{
    GreyGap gap;
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Vec2 normal = (Vec2{x + 0.5, y + 0.5} - centre) / radius;
            if (length(normal) > 1.0 - 1.0 / radius)
                continue;
            const double cosine = 0.5 * std::sqrt(1.0 - dot(normal, normal)) - std::sqrt(0.75) * normal.y;
            const double off =
                std::abs(picture.pixelIndex(x, y) - 200.0 * (0.2 + 0.7 * std::max(0.0, cosine)));
            gap = {gap.mean + off, std::max(gap.most, off)};
            ++count;
        }
    }
    return {gap.mean / count, gap.most};
}

/// The largest change of grey among the pixels that are more than `clearance` from every edge in both.
int largestInnerChange(const QImage& a, const QImage& b, QRect area, int clearance)
{
    int most = 0;
    for (int y = area.top(); y <= area.bottom(); y += 2) {
        for (int x = area.left(); x <= area.right(); x += 2) {
            const int change = std::abs(a.pixelIndex(x, y) - b.pixelIndex(x, y));
            const QRect around(x - clearance, y - clearance, 2 * clearance + 1, 2 * clearance + 1);
            if (change > most && !indicesIn(a.copy(around)).contains(0)
                && !indicesIn(b.copy(around)).contains(0))
                most = change;
        }
    }
    return most;
}

} // namespace

class InflateTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        hwy::SetSupportedTargetsForTest(0);
        limitThreads(0);
    }

    void theSolverAgreesWithPlainRelaxation()
    {
        constexpr int columns = 31;
        constexpr int rows = 22;
        Random random(3);
        std::vector<PoissonSolver::Equation> equations(std::size_t{columns} * rows);
        for (int y = 1; y < rows - 1; ++y) {
            for (int x = 1; x < columns - 1; ++x) {
                const auto link = [&](bool exists) { return exists && random.below(8) > 0 ? 1.0F : 0.0F; };
                equations[y * columns + x] = {link(x < columns - 2), link(y < rows - 2),
                                              random.below(40) == 0 ? 100.0F : 0.01F, 4.0F};
            }
        }
        std::vector<double> u(equations.size());
        for (int sweep = 0; sweep < 3000; ++sweep) {
            for (int node = columns; node < (rows - 1) * columns; ++node) {
                const PoissonSolver::Equation& own = equations[node];
                const double left = equations[node - 1].right;
                const double up = equations[node - columns].down;
                if (own.sink > 0.0F)
                    u[node] = (own.source + own.right * u[node + 1] + left * u[node - 1]
                               + own.down * u[node + columns] + up * u[node - columns])
                              / (own.sink + own.right + left + own.down + up);
            }
        }
        PoissonSolver solver;
        const std::vector<float>& solved = solver.solve(columns, equations);
        const double highest = std::ranges::max(u);
        for (std::size_t node = 0; node < u.size(); ++node)
            QVERIFY(std::abs(solved[node] - u[node]) < 0.005 * highest);
    }

    void aDiscIsLitAsASphere_data()
    {
        QTest::addColumn<double>("radius");
        QTest::addColumn<double>("reach");
        QTest::addColumn<double>("x");
        for (const double radius : {8.0, 30.0, 150.0}) {
            for (const double reach : {1.0, radius / 4.0, radius})
                QTest::addRow("%g, reach %g", radius, reach) << radius << reach << 301.3;
        }
        QTest::newRow("half off the canvas") << 60.0 << 20.0 << 5.0;
    }

    void aDiscIsLitAsASphere()
    {
        QFETCH(double, radius);
        QFETCH(double, reach);
        QFETCH(double, x);
        Shaded shaded = wax();
        addWaxDisc(shaded, {x, 177.6}, radius, reach);
        const GreyGap gap = gapFromSphere(shaded.picture(), {x, 177.6}, radius);
        QVERIFY2(gap.mean < 1.5 && gap.most < 8.0,
                 qPrintable(QString("%1, at most %2").arg(gap.mean).arg(gap.most)));
    }

    void whatIsInsideTheSilhouetteDoesNotShow()
    {
        Shaded shaded = wax();
        addWaxDisc(shaded, {300.0, 180.0}, 90.0, 20.0);
        const QImage plain = shaded.picture();
        shaded.addPoint({280.0, 170.0}, 40.0, 300.0);
        shaded.addPoint({335.0, 200.0}, 25.0, -60.0);
        QVERIFY(largestInnerChange(plain, shaded.picture(), plain.rect(), 0) <= 1);
    }

    void aViewDoesNotChangeTheLight()
    {
        Shaded shaded = wax();
        for (const Vec2 place : {Vec2{250.0, 150.0}, Vec2{320.0, 190.0}, Vec2{380.0, 140.0}})
            shaded.addPoint(place, 90.0);
        // It cuts through the blobs, and every third pixel samples what one of the whole picture's does.
        const QImage part =
            shaded.picture({.width = 300, .height = 240, .scale = 3.0, .origin = {270.0, 130.0}});
        QImage thinned = shaded.picture().copy(270, 130, 100, 80);
        const QImage whole = thinned.copy();
        for (int y = 0; y < 80; ++y) {
            for (int x = 0; x < 100; ++x)
                thinned.setPixel(x, y, part.pixelIndex(3 * x + 1, 3 * y + 1));
        }
        QVERIFY(largestInnerChange(whole, thinned, whole.rect(), 1) <= 1);
    }

    void theLightDoesNotJumpAsBlobsMeetOrAHoleCloses_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("from");
        QTest::addColumn<double>("pace");
        QTest::newRow("two meet") << 2 << 56.5 << 0.02;
        // Five fields add up here, so even at this pace the hole loses up to a pixel a step.
        QTest::newRow("a hole closes") << 5 << 66.02 << 0.001;
    }

    void theLightDoesNotJumpAsBlobsMeetOrAHoleCloses()
    {
        QFETCH(int, count);
        QFETCH(double, from);
        QFETCH(double, pace);
        const QPoint middle(321, 182);
        QImage before;
        bool wasOpen = false;
        for (int step = 0; step < 130; ++step) {
            Shaded shaded = wax();
            for (int i = 0; i < count; ++i) {
                const Vec2 offset =
                    rotated({from - pace * step, 0.0}, 0.3 + 2.0 * std::numbers::pi * i / count);
                shaded.addPoint(Vec2{middle.x() + 0.5, middle.y() + 0.5} + offset, 82.0).emission.falloff =
                    "smooth";
            }
            const QImage now = shaded.picture();
            wasOpen = wasOpen || now.pixelIndex(middle) == 0;
            if (step > 0) {
                const int change = largestInnerChange(before, now, QRect(200, 60, 240, 240), 12);
                QVERIFY2(change <= 8, qPrintable(QString("%1 at step %2").arg(change).arg(step)));
            }
            before = now;
        }
        QVERIFY(wasOpen && before.pixelIndex(middle) != 0);
    }

    void aSmoothPictureHasTheSameLight()
    {
        Shaded shaded = wax();
        shaded.addPoint({250.0, 150.0}, 90.0);
        shaded.addPoint({330.0, 190.0}, 90.0);
        const QImage indexed = shaded.picture();
        const QImage smooth = render(shaded.scene, shaded.pose, ColorMode::Smooth);
        QImage greys = indexed.copy();
        for (int y = 0; y < greys.height(); ++y) {
            for (int x = 0; x < greys.width(); ++x)
                greys.setPixel(x, y, qGreen(smooth.pixel(x, y)));
        }
        QVERIFY(largestInnerChange(indexed, greys, greys.rect(), 2) <= 2);
    }

    void aDropSmallerThanACellIsBrightTowardTheSun()
    {
        for (int step = 0; step < 8; ++step) {
            Shaded shaded = wax();
            const Vec2 centre{300.0 + 0.5 * step, 180.0 + 0.5 * step};
            addWaxDisc(shaded, centre, 2.0, 2.0);
            const QImage picture = shaded.picture(
                {.width = 41, .height = 41, .scale = 10.0, .origin = centre - Vec2{2.05, 2.05}});
            QVERIFY(picture.pixelIndex(20, 7) > 150);
            QVERIFY(picture.pixelIndex(20, 33) < 60);
        }
    }

    void bytesDependOnNeitherThreadsNorInstructionSet()
    {
        Shaded shaded(Shading::Lit, {419, 263});
        shaded.scatter(5);
        shaded.scene.palette = {};
        shaded.look() = {
            .shading = Shading::Lit,
            .surface = {.profile = Profile::Inflate, .color = BaseColor::Height, .antialias = true}};
        const QImage expected = shaded.picture();
        limitThreads(1);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
            QVERIFY2(shaded.picture() == expected, hwy::TargetName(target));
        }
    }
};

METABLOBS_SUITE(InflateTest)

} // namespace metablobs::test

#include "inflate_test.moc"
