#include "core/base/error.h"
#include "core/edit/falloff_edits.h"
#include "core/geometry/falloff/falloff_flaw.h"
#include "core/io/preset/preset.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;

namespace {

Scene sceneWithBump()
{
    return parseScene(R"({"metablobs": 1, "falloffs": {"bump": {"points": [[0, 1], [1, 0]]}},)"
                      R"("blobs": [{"falloff": "bump"}, {"falloff": "wyvill"}]})");
}

QString flawOf(const Falloff& falloff)
{
    const std::optional<FalloffFlaw> flaw = findFlaw(Curve(falloff));
    if (!flaw)
        return "none";
    return QStringList({"end", "jump", "crease"})[static_cast<int>(flaw->kind)]
           + QString(" %1").arg(flaw->t, 0, 'f', 2);
}

} // namespace

class FalloffEditsTest : public QObject {
    Q_OBJECT

private slots:
    void builtInsBecomePointsWithinALevel()
    {
        for (const Falloff& builtIn : builtInFalloffs()) {
            const Falloff fitted = asPoints(builtIn);
            checkRules(fitted);
            const Curve formula(builtIn);
            const Curve points(fitted);
            for (int step = 0; step < 1000; ++step)
                QVERIFY2(std::abs(formula(step / 1000.0) - points(step / 1000.0)) <= 1.5 / 255.0,
                         builtIn.name.c_str());
            QVERIFY2(fitted.points.size() <= 20, builtIn.name.c_str());
        }
        QCOMPARE(asPoints(*findFalloff({}, "smooth")).points.size(), 2U);
        const Curve smoothedLine(asPoints(*findFalloff({}, "linear"), Interpolation::Smooth));
        QVERIFY(std::abs(smoothedLine(0.25) - 0.75) <= 1.0 / 255.0);
        QCOMPARE(asPoints(*findFalloff({}, "linear")).points.size(), 2U);
    }

    void flawsAreFoundWhereTheyAre()
    {
        for (const char* name : {"smooth", "wyvill", "gaussian", "two-piece"})
            QCOMPARE(flawOf(*findFalloff({}, name)), "none");
        QCOMPARE(flawOf(*findFalloff({}, "linear")), "crease 1.00");
        QCOMPARE(flawOf(*findFalloff({}, "inverse")), "crease 0.50");
        QCOMPARE(flawOf({.formula = "1 - t/2"}), "end 1.00");
        QCOMPARE(flawOf({.points = {{0, 1}, {0.3, 0}, {1, 0}}, .interpolation = Interpolation::Step}),
                 "jump 0.30");
        QCOMPARE(flawOf({.points = {{0, 1}, {0.3, 0.9}, {0.35, -0.2}, {1, 0}}}), "none");
    }

    void blobsFollowARename()
    {
        Scene scene = sceneWithBump();
        renameFalloff(scene, "bump", "hill");
        renameFalloff(scene, "wyvill", "mine");
        validate(scene);
        QVERIFY(usersOfFalloff(scene, "hill") == std::vector{0}
                && usersOfFalloff(scene, "mine") == std::vector{1});
        for (const char* taken : {"mine", "linear", ""})
            QVERIFY_THROWS_EXCEPTION(Error, renameFalloff(scene, "hill", taken));
    }

    void blobsOutliveADelete()
    {
        Scene scene = sceneWithBump();
        storeFalloff(scene, asPoints(*findFalloff({}, "wyvill")));
        QCOMPARE(deleteFalloff(scene, "wyvill"), "wyvill");
        QCOMPARE(deleteFalloff(scene, "bump"), "smooth");
        validate(scene);
        QVERIFY(scene.falloffs.empty());
    }

    void copiesGetFreeNames()
    {
        Scene scene = sceneWithBump();
        QCOMPARE(addFalloff(scene, scene.falloffs[0]), "bump 2");
        QCOMPARE(addFalloff(scene, *findFalloff({}, "linear")), "linear 2");
    }
};

METABLOBS_SUITE(FalloffEditsTest)
#include "falloff_edits_test.moc"
