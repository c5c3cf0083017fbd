#include "core/base/random.h"
#include "core/geometry/falloff/curve.h"
#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;

class CurveTest : public QObject {
    Q_OBJECT

private slots:
    void builtInsMatchTheirDefinitions()
    {
        const Curve linear(*findFalloff({}, "linear"));
        const Curve smooth(*findFalloff({}, "smooth"));
        const Curve wyvill(*findFalloff({}, "wyvill"));
        for (const double t : {0.0, 0.1, 0.5, 0.93}) {
            QCOMPARE(linear(t), 1.0 - t);
            QCOMPARE(smooth(t), 1.0 - 3.0 * t * t + 2.0 * t * t * t);
            QCOMPARE(wyvill(t), std::pow(1.0 - t * t, 3.0));
        }
    }

    void builtInsRunFromOneToZero()
    {
        for (const Falloff& falloff : builtInFalloffs()) {
            checkRules(falloff);
            QCOMPARE(Curve(falloff)(0.0), 1.0);
            QVERIFY2(std::abs(Curve(falloff).raw(1.0)) < 1e-9, falloff.name.c_str());
        }
    }

    void pointsAreJoinedAsAsked()
    {
        Falloff falloff{.points = {{0.0, 1.0}, {0.5, 0.2}, {1.0, 0.6}},
                        .interpolation = Interpolation::Linear};
        QCOMPARE(Curve(falloff)(0.25), 0.6);
        QCOMPARE(Curve(falloff)(1.0), 0.0);
        falloff.interpolation = Interpolation::Step;
        QCOMPARE(Curve(falloff)(0.49), 1.0);
        QCOMPARE(Curve(falloff)(0.5), 0.2);
    }

    void smoothCurvesNeverOvershoot()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            Falloff falloff;
            double t = 0.0;
            for (int i = 0; i < 6; ++i, t += random.between(0.001, 0.19))
                falloff.points.push_back({t, random.between(-1.0, 2.0)});
            const Curve curve(falloff);
            for (std::size_t i = 0; i + 1 < falloff.points.size(); ++i) {
                const Vec2 a = falloff.points[i];
                const Vec2 b = falloff.points[i + 1];
                const double value = curve(random.between(a.x, b.x));
                QCOMPARE(curve(a.x), a.y);
                QVERIFY(value >= std::min(a.y, b.y) - 1e-12 && value <= std::max(a.y, b.y) + 1e-12);
            }
        }
    }

    void formulaThatFailsBetweenSamplesStaysFinite()
    {
        QCOMPARE(Curve({.formula = "sqrt(t - 0.5)"})(0.25), 0.0);
        QCOMPARE(Curve({.formula = "1 / t"})(0.0), falloffValueLimit);
    }

    void formulasHaveTheListedFunctionsAndNoOthers()
    {
        QCOMPARE(Curve({.formula = "pow(t, 3)"})(0.5), 0.125);
        QCOMPARE(Curve({.formula = "floor(4*t) + floor(-t)"})(0.7), 1.0);
        QCOMPARE(Curve({.formula = "mod(4*t, 1)"})(0.625), 0.5);
        QCOMPARE(Curve({.formula = "mod(-t, 1)"})(0.25), 0.75);
        QCOMPARE(Curve({.formula = "log(exp(t)) + avg(1, 2, 6) + rint(t)"})(0.5), 4.5);
        QCOMPARE(Curve({.formula = "t=0.5"})(0.1), 0.5);
        QVERIFY_THROWS_EXCEPTION(Error, Curve({.formula = "t > 0.5 ? rnd() : 1"}));

        const QByteArray manual = readFile(test::sourcePath("docs/palettes.md"), 1 << 20);
        for (const std::string_view name : formulaFunctions())
            QVERIFY2(manual.contains('`' + QByteArray(name.data()) + '`')
                         || manual.contains('`' + QByteArray(name.data()) + '('),
                     name.data());
    }
};

METABLOBS_SUITE(CurveTest)
#include "curve_test.moc"
