#include "core/edit/fit_look.h"
#include "core/shade/landscape/landscape_pick.h"
#include "core/shade/landscape/terrain.h"
#include "tests/core/shade/shaded.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

constexpr int baseGrey = 200;

const std::array<Sun, 4> severalSuns{
    {{.azimuth = 0.0, .elevation = 30.0, .intensity = 0.7, .ambient = 0.2},
     {.azimuth = 90.0, .elevation = 60.0, .intensity = 0.9, .ambient = 0.1},
     {.azimuth = 215.0, .elevation = 10.0, .intensity = 0.6, .ambient = 0.3},
     {.azimuth = 300.0, .elevation = 90.0, .intensity = 0.5, .ambient = 0.4}}};

/// Lambert's law, for a surface that rises by `slope`.
double expectedGrey(const Sun& sun, Vec2 slope)
{
    const double azimuth = toRadians(sun.azimuth);
    const double elevation = toRadians(sun.elevation);
    const double cosine =
        (std::sin(elevation)
         - std::cos(elevation) * (slope.x * std::cos(azimuth) - slope.y * std::sin(azimuth)))
        / std::sqrt(1.0 + dot(slope, slope));
    return baseGrey * (sun.ambient + sun.intensity * std::max(0.0, cosine));
}

Shaded matte(Profile profile, double height)
{
    Shaded shaded(Shading::Lit);
    shaded.look().tints = {{baseGrey, baseGrey}};
    shaded.look().surface = {
        .profile = profile, .height = height, .depth = 128.0, .gloss = 0.0, .translucency = 0.0};
    return shaded;
}

/// Half a ball of radius 30 about pixel (50, 38): the dome's square root undoes the falloff's square.
Shaded matteSphere()
{
    Shaded shaded = matte(Profile::Dome, 30.0);
    shaded.scene.falloffs = {{.name = "parabola", .formula = "1 - t^2"}};
    shaded.addPoint({50.5, 38.5}, 30.0 * std::sqrt(2.0), 256.0).emission.falloff = "parabola";
    return shaded;
}

Shaded greyLand()
{
    Shaded shaded(Shading::Landscape, {128, 128});
    const Rgb grey{baseGrey, baseGrey, baseGrey};
    shaded.look().landscape = {
        .subdivisions = 5, .shadows = false, .colors = {{40, 40, 40}, grey, grey, grey, grey}};
    return shaded;
}

int indexAt(const QImage& image, Vec2 point)
{
    return image.pixelIndex(static_cast<int>(point.x), static_cast<int>(point.y));
}

} // namespace

class LightTest : public QObject {
    Q_OBJECT

private slots:
    void aPlaneFollowsLambertsLaw()
    {
        for (const Sun& sun : severalSuns) {
            for (const Vec2 slope : {Vec2{0.8, 0.0}, Vec2{-0.3, 0.6}}) {
                Shaded shaded = matte(Profile::Linear, 128.0);
                shaded.addPlane(200.0, slope);
                shaded.look().sun = sun;
                QVERIFY(std::abs(shaded.picture().pixelIndex(50, 38) - expectedGrey(sun, slope)) <= 1.5);
            }
        }
    }

    void aSphereFollowsLambertsLawAtAnySize()
    {
        Shaded shaded = matteSphere();
        for (const Sun& sun : severalSuns) {
            shaded.look().sun = sun;
            for (const int scale : {1, 5}) {
                const View view = fittedView(shaded.scene.canvas, 101 * scale, 77 * scale);
                const QImage image = shaded.picture(view);
                double worst = 0.0;
                for (int y = 0; y < view.height; ++y) {
                    for (int x = 0; x < view.width; ++x) {
                        const Vec2 offset = view.toScene({x + 0.5, y + 0.5}) - Vec2{50.5, 38.5};
                        if (length(offset) > 29.0)
                            continue;
                        const Vec2 slope = -offset / std::sqrt(900.0 - dot(offset, offset));
                        worst = std::max(worst, std::abs(image.pixelIndex(x, y) - expectedGrey(sun, slope)));
                    }
                }
                QVERIFY2(worst <= 1.5, qPrintable(QString::number(worst)));
            }
        }
    }

    void ambientLightAloneIsFlat()
    {
        Shaded shaded = matteSphere();
        shaded.look().surface.gloss = 1.0;
        shaded.look().sun = {.intensity = 0.0, .ambient = 0.5};
        QCOMPARE(indicesIn(shaded.picture()), (std::set{0, baseGrey / 2}));
    }

    void sunlightDecaysWithDistance()
    {
        Shaded shaded = matte(Profile::Round, 10.0);
        shaded.addPoint({50.0, 38.0}, 4000.0, 1000.0);
        shaded.look().sun = {.elevation = 90.0, .intensity = 1.0, .ambient = 0.0, .decay = 8.0};
        const QImage image = shaded.picture();
        for (int x = 0; x < image.width(); ++x) {
            const double diagonals = (x - 50) / std::hypot(101.0, 77.0);
            QVERIFY(std::abs(image.pixelIndex(x, 38) - baseGrey / (1.0 + 8.0 * diagonals * diagonals))
                    <= 1.5);
        }
    }

    void theHighlightLiesHalfwayToTheSun()
    {
        Shaded shaded = matteSphere();
        shaded.look().surface.gloss = 1.0;
        shaded.look().sun = {.azimuth = 0.0, .elevation = 30.0};
        const QImage image = shaded.picture();
        QCOMPARE(image.pixelIndex(65, 38), 255); // 30 degrees from the top
        QVERIFY(image.pixelIndex(50, 38) < baseGrey);
    }

    void aColoredSunColorsOnlyWhatItReaches()
    {
        Shaded shaded = matteSphere();
        shaded.scene.palette.own.colors = {{}, {200, 200, 200}, {80, 80, 80}, {200, 80, 80}, {80, 200, 80}};
        shaded.look().tints = {{1, 1}};
        shaded.look().sun = {
            .azimuth = 0.0, .elevation = 10.0, .color = {255, 0, 0}, .intensity = 0.6, .ambient = 0.4};
        const QImage image = shaded.picture();
        QCOMPARE(image.pixelIndex(78, 38), 3);
        QCOMPARE(image.pixelIndex(25, 38), 2);
    }

    void eightColorsGiveCleanCelShading()
    {
        Shaded shaded = matteSphere();
        shaded.look() = {.shading = Shading::Lit, .tints = {{baseGrey, baseGrey}}};
        const ColorTable before = restColors(shaded.scene.palette);
        const std::vector<Rgb> colors = eightColors();
        std::ranges::copy(colors, shaded.scene.palette.own.colors.begin());
        fitLookToPalette(shaded.look(), before, colors);

        const QImage image = shaded.picture();
        QVERIFY(indicesIn(image).size() >= 4);
        QVERIFY(*indicesIn(image).rbegin() < 8);
        int changes = 0;
        for (int x = 1; x < image.width(); ++x)
            changes += image.pixelIndex(x, 38) != image.pixelIndex(x - 1, 38) ? 1 : 0;
        QVERIFY(changes <= 12);
    }

    void aTwistedQuadHasTheMeanOfItsTrianglesNormals()
    {
        // The triangles' normals are (0, -1, 1) and (-1, 0, 1), over the square root of 2.
        const Vec3 normal = quadNormal({0, 0, 0}, {1, 0, 0}, {1, 1, 1}, {0, 1, 0});
        const Vec3 error = normal - Vec3{-1.0, -1.0, 2.0} * (1.0 / std::sqrt(6.0));
        QVERIFY(dot(error, error) < 1e-24);
    }

    void slopingLandFollowsLambertsLaw()
    {
        for (const Sun& sun : severalSuns) {
            for (const bool smooth : {false, true}) {
                Shaded shaded = greyLand();
                shaded.addPlane(200.0, {0.6, -0.5});
                shaded.look().sun = sun;
                shaded.look().landscape.smooth = smooth;
                shaded.look().landscape.height = 80.0;
                shaded.look().camera = {.pitch = 90.0};
                const Vec2 slope = Vec2{0.6, -0.5} * (0.8 * 128.0 / 255.0);
                QVERIFY(std::abs(shaded.picture().pixelIndex(64, 64) - expectedGrey(sun, slope)) <= 1.5);
            }
        }
    }

    void theShoreIsTheOutlineAndHillsHideWhatIsBehind()
    {
        for (const double yaw : {0.0, 70.0, 180.0, -125.0}) {
            Shaded shaded = greyLand();
            shaded.addPoint({64.0, 64.0}, 50.0);
            shaded.look().sun = {.intensity = 0.0, .ambient = 1.0};
            shaded.look().landscape.height = 60.0;
            shaded.look().camera = {.yaw = yaw, .pitch = 25.0};
            const QImage image = shaded.picture();
            const auto isLand = [&](double towardEye) {
                const Vec2 place = Vec2{64.0, 64.0} + rotated({0.0, towardEye}, -toRadians(yaw));
                return indexAt(image,
                               sceneToLandscape(shaded.scene, ownView(shaded.scene.canvas), {place, 128.0}))
                       > 100;
            };
            QVERIFY(isLand(22.0));
            QVERIFY(!isLand(29.0));
            QVERIFY(isLand(-45.0));
        }
    }

    void aHillCastsItsShadowAwayFromTheSun()
    {
        Shaded shaded = greyLand();
        shaded.addPoint({64.0, 64.0}, 4000.0, 150.0);
        shaded.addPoint({64.0, 64.0}, 16.0);
        shaded.look().landscape.shadows = true;
        shaded.look().camera = {.pitch = 90.0};
        shaded.look().sun = {.azimuth = 0.0, .elevation = 15.0, .intensity = 1.0, .ambient = 0.25};
        const QImage image = shaded.picture();
        QCOMPARE(image.pixelIndex(40, 64), baseGrey / 4);
        QVERIFY(std::abs(image.pixelIndex(88, 64) - expectedGrey(shaded.look().sun, {})) <= 1.5);
    }

    void pickingUndoesTheProjection()
    {
        Shaded shaded = greyLand();
        shaded.addPoint({40.0, 70.0}, 40.0);
        shaded.look().camera = {.yaw = 33.0, .pitch = 40.0, .zoom = 1.3};
        const View view = fittedView(shaded.scene.canvas, 500, 300);
        const Vec2 summit = sceneToLandscape(shaded.scene, view, {{40.0, 70.0}, 255.0});
        QVERIFY(distance(landscapeToScene(shaded.scene, view, summit, 255.0).value_or(Vec2{}), {40.0, 70.0})
                < 1e-6);
        const LandPoint picked = pickLandscape(shaded.scene, shaded.pose, view, summit).value_or(LandPoint{});
        QVERIFY(distance(picked.position, {40.0, 70.0}) < 0.1);
        QVERIFY(!pickLandscape(shaded.scene, shaded.pose, view, {-900.0, 0.0}));
        QVERIFY(!landscapeToScene(shaded.scene, view, {250.0, -5000.0}, 128.0));
    }
};

METABLOBS_SUITE(LightTest)

} // namespace metablobs::test

#include "light_test.moc"
