#include "core/shade/layers.h"
#include "tests/core/shade/shaded.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

Band solidBand(int from, int to, int index)
{
    return {.from = from, .to = to, .fill = {.type = FillType::Index, .index = index}};
}

/// The pixels at which `image` differs from `expected(x, y)`.
template <typename Expected>
int mismatches(const QImage& image, const Expected& expected)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixelIndex(x, y) != expected(x, y) ? 1 : 0;
    }
    return count;
}

bool hasOtherSideWithin(const QImage& levels, int x, int y, int width)
{
    for (int dy = -width; dy <= width; ++dy) {
        for (int dx = -width; dx <= width; ++dx) {
            if (dx * dx + dy * dy <= width * width && levels.valid(x + dx, y + dy)
                && (levels.pixelIndex(x + dx, y + dy) >= 128) != (levels.pixelIndex(x, y) >= 128))
                return true;
        }
    }
    return false;
}

} // namespace

class BandsTest : public QObject {
    Q_OBJECT

private slots:
    void laterBandsPaintOverEarlierOnes()
    {
        Shaded shaded(Shading::Bands);
        shaded.scatter(1);
        shaded.look().background = 9;
        shaded.look().bands = {solidBand(40, 255, 10), solidBand(200, 100, 20), solidBand(150, 150, 30)};
        const QImage levels = shaded.levels();
        const auto expected = [&](int x, int y) {
            const int level = levels.pixelIndex(x, y);
            return level == 150 ? 30 : level >= 100 && level <= 200 ? 20 : level >= 40 ? 10 : 9;
        };
        QCOMPARE(mismatches(shaded.picture(), expected), 0);
    }

    void aRampRunsFromItsFirstEntryToItsLast()
    {
        Shaded shaded(Shading::Bands);
        shaded.scatter(2);
        shaded.look().bands = {
            {.from = 0, .to = 255, .fill = {.type = FillType::Ramp, .first = 100, .last = 15}}};
        const QImage levels = shaded.levels();
        const auto expected = [&](int x, int y) { return 100 - (levels.pixelIndex(x, y) + 1) / 3; };
        QCOMPARE(mismatches(shaded.picture(), expected), 0);
    }

    void aScaledXorIsStippledOnOddSquares()
    {
        Shaded shaded(Shading::Bands);
        shaded.look().bands = {{.from = 0,
                                .fill = {.type = FillType::Xor, .scale = 3.0},
                                .stipple = {.type = FillType::Index, .index = 7}}};
        QCOMPARE(mismatches(shaded.picture(),
                            [](int x, int y) { return (x + y) % 2 == 1 ? 7 : (x / 3) ^ (y / 3); }),
                 0);
    }

    void plasmaFollowsItsSpeedAndClosesALoop()
    {
        Shaded shaded(Shading::Bands);
        const auto pictureAt = [&](Clock clock, double speed) {
            shaded.look().bands = {{.from = 0, .fill = {.type = FillType::Plasma, .speed = speed}}};
            shaded.pose.clock = clock;
            return shaded.picture();
        };
        QCOMPARE(pictureAt({10}, 3.0), pictureAt({30}, 1.0));
        QCOMPARE(pictureAt({10}, 0.0), pictureAt({0}, 1.0));
        QVERIFY(pictureAt({10}, 1.0) != pictureAt({11}, 1.0));
        for (const double speed : {1.0, -29.0})
            QCOMPARE(pictureAt({105, FrameRange{5, 104}}, speed), pictureAt({5, FrameRange{5, 104}}, speed));
    }

    void patternsRepeatFarFromTheCanvas()
    {
        Shaded shaded(Shading::Bands);
        shaded.pose.clock.frame = 701;
        shaded.look().bands = {
            {.from = 0, .fill = {.type = FillType::Plasma}, .stipple = {.type = FillType::Swirl}}};
        const auto around = [&](Vec2 origin) {
            return shaded.picture({.width = 16, .height = 16, .origin = origin});
        };
        QCOMPARE(around({8184.0, 8184.0}), around({-8200.0, 8184.0 + 5 * 16384.0}));
    }

    void tintsColorBlobsAndSingleOutBands()
    {
        Shaded shaded(Shading::Bands);
        shaded.addPoint({20.0, 38.0}, 18.0, 255.0, 0.0);
        shaded.addPoint({50.0, 38.0}, 18.0, 255.0, 1.0);
        shaded.addPoint({80.0, 38.0}, 18.0, 255.0, 2.0);
        shaded.look().tints = {{30, 60}, {90, 90}};
        shaded.look().bands = {solidBand(128, 255, 200)};
        shaded.look().bands[0].tint = 2;
        const QImage image = shaded.picture();
        QCOMPARE(image.pixelIndex(20, 38), 50);
        QCOMPARE(image.pixelIndex(50, 38), 90);
        QCOMPARE(image.pixelIndex(80, 38), 200);
    }

    void aFlatBlobHasExactlyItsSwatch()
    {
        Shaded shaded(Shading::Bands);
        shaded.addPoint({50.0, 38.0}, 18.0);
        shaded.look().background = 128;
        for (const int swatch : {0, 1, 7, 90, 254, 255}) {
            shaded.look().tints = {{swatch, swatch}};
            QCOMPARE(shaded.picture().pixelIndex(50, 38), swatch);
        }
    }

    void glowRisesTowardTheEdge()
    {
        Shaded shaded(Shading::Bands);
        shaded.addPoint({50.5, 38.5}, 40.0);
        shaded.look().tints = {{200, 200}};
        shaded.look().glow = 0.5;
        const QImage image = shaded.picture();
        const QImage levels = shaded.levels();
        for (int x = 0; levels.pixelIndex(x, 38) < 128; ++x)
            QVERIFY(std::abs(image.pixelIndex(x, 38) - 100.0 * std::pow(levels.pixelIndex(x, 38) / 128.0, 3))
                    <= 1.5);
    }

    void ditherAveragesToTheRampAndStaysPutWhenTheViewPans()
    {
        Shaded shaded(Shading::Bands);
        shaded.addPoint({}, 4000.0, 64.0);
        shaded.look().dither = Dither::On;
        shaded.look().bands = {
            {.from = 0, .to = 255, .fill = {.type = FillType::Ramp, .first = 10, .last = 11}}};
        const QImage image = shaded.picture();
        const int upper = mismatches(image.copy(0, 0, 8, 8), [](int, int) { return 10; });
        QCOMPARE(upper, 16); // level 64 is a quarter of the way

        const QImage panned = shaded.picture({.width = 40, .height = 30, .origin = {3.0, 5.0}});
        QCOMPARE(panned, image.copy(3, 5, 40, 30));
    }

    void anOutlineIsExactlyAsWideAsAsked()
    {
        for (int width = 1; width <= 6; ++width) {
            for (const bool inside : {false, true}) {
                Shaded shaded(Shading::Bands);
                shaded.scatter(width);
                shaded.look().bands = {solidBand(128, 255, 100)};
                shaded.look().outline = {.width = width, .index = 7, .inside = inside};
                const QImage levels = shaded.levels();
                const auto expected = [&](int x, int y) {
                    const bool isInside = levels.pixelIndex(x, y) >= 128;
                    return isInside == inside && hasOtherSideWithin(levels, x, y, width) ? 7
                           : isInside                                                    ? 100
                                                                                         : 0;
                };
                QCOMPARE(mismatches(shaded.picture(), expected), 0);
            }
        }
    }

    void contourLinesLieAtTheirLevels()
    {
        Shaded shaded(Shading::Field);
        shaded.addPoint({0.0, 38.5}, 100.0, 200.0).emission.falloff = "linear";
        shaded.look().threshold = 127.0;
        shaded.look().contours = {.show = true, .spacing = 40.0};
        const QImage image = shaded.picture();
        std::vector<int> inked;
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixelIndex(x, 38) == 255)
                inked.push_back(x);
        }
        QCOMPARE(inked, (std::vector{16, 36, 56, 76, 96}));
        QCOMPARE(contourLevels(shaded.look(), 0.0, 200.0), (std::vector{7.0, 47.0, 87.0, 127.0, 167.0}));
    }

    void layersRedrawFlatBands()
    {
        Shaded shaded(Shading::Bands);
        shaded.scatter(3);
        shaded.look().bands = {solidBand(60, 255, 10), solidBand(130, 131, 20), solidBand(200, 255, 30)};
        const Layers layers = layersOf(shaded.scene);
        const QImage levels = shaded.levels();
        const auto stacked = [&](int x, int y) {
            int index = layers.background;
            for (const Layers::Layer& layer : layers.stack)
                index = levels.pixelIndex(x, y) >= layer.level ? layer.index : index;
            return index;
        };
        QCOMPARE(mismatches(shaded.picture(), stacked), 0);
    }
};

METABLOBS_SUITE(BandsTest)

} // namespace metablobs::test

#include "bands_test.moc"
