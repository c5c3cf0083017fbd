#include "core/render/renderer.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/core/shade/shaded.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

constexpr Vec2 discCentre{50.3, 38.6};

/// The share of a pixel that lies between two circles around `discCentre`.
double annulusShare(int x, int y, double inner, double outer)
{
    constexpr int samples = 32;
    int inside = 0;
    for (int down = 0; down < samples; ++down) {
        for (int across = 0; across < samples; ++across) {
            const double radius =
                length(Vec2{x + (across + 0.5) / samples, y + (down + 0.5) / samples} - discCentre);
            inside += radius >= inner && radius < outer;
        }
    }
    return 1.0 * inside / (samples * samples);
}

/// The mean error of a channel that should be full on an annulus, over the pixels that are on its edges or
/// wrong.
double coverageError(const QImage& image, int (*channel)(QRgb), double inner, double outer)
{
    double sum = 0.0;
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const double truth = annulusShare(x, y, inner, outer);
            const double error = std::abs(channel(image.pixel(x, y)) / 255.0 - truth);
            sum += error;
            count += (truth > 0.0 && truth < 1.0) || error > 0.1;
        }
    }
    return sum / count;
}

/// A cone whose level falls by 6 a pixel from 240, on a clear background.
Shaded cone(Shading shading)
{
    Shaded shaded(shading);
    shaded.addPoint(discCentre, 40.0, 240.0).emission.falloff = "linear";
    shaded.look().clearIndex = 0;
    shaded.look().tints = {{1, 255}};
    return shaded;
}

constexpr double coneRadius(double level)
{
    return (240.0 - level) / 6.0;
}

/// The simple way: indices, `times` as large, averaged by Qt.
QImage averaged(const Shaded& shaded, int times)
{
    const Canvas& canvas = shaded.scene.canvas;
    return shaded.picture({canvas.width * times, canvas.height * times, 1.0 * times})
        .convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(canvas.width, canvas.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Of the worst channel, premultiplied, over the pixels that are not the corner's colour in both.
double meanDifference(const QImage& smooth, const QImage& expected)
{
    double sum = 0.0;
    int count = 0;
    for (int y = 0; y < smooth.height(); ++y) {
        for (int x = 0; x < smooth.width(); ++x) {
            const QRgb a = qPremultiply(smooth.pixel(x, y));
            const QRgb b = expected.pixel(x, y);
            sum += channelDistance(a, b);
            count += a != b || b != expected.pixel(0, 0);
        }
    }
    return sum / count;
}

} // namespace

class SmoothTest : public QObject {
    Q_OBJECT

private slots:
    void edgesCoverTheirTrueArea()
    {
        const auto check = [](const char* name, const Shaded& shaded, int (*channel)(QRgb), double inner,
                              double outer) {
            const double error = coverageError(shaded.smoothPicture(), channel, inner, outer);
            qInfo("%s is off by %.3f", name, error);
            QVERIFY2(error < 0.06, name);
        };
        check("lit", cone(Shading::Lit), qAlpha, 0.0, coneRadius(128.0));
        check("flat", cone(Shading::Bands), qAlpha, 0.0, coneRadius(127.5));

        Shaded field = cone(Shading::Field);
        std::ranges::fill(field.scene.palette.own.colors, Rgb{});
        std::fill(&field.scene.palette.own.colors[60], &field.scene.palette.own.colors[150], Rgb{255, 0, 0});
        check("field", field, qRed, coneRadius(149.5), coneRadius(59.5));

        Shaded band = cone(Shading::Bands);
        band.look().bands = {{.from = 128, .to = 255, .fill = {.type = FillType::Index, .index = 0}},
                             {.from = 90, .to = 180, .fill = {.type = FillType::Index, .index = 200}}};
        check("band", band, qAlpha, coneRadius(180.5), coneRadius(89.5));

        for (const int width : {1, 5}) {
            Shaded outlined = cone(Shading::Lit);
            outlined.look().outline = {.width = width};
            check("outline", outlined, qAlpha, 0.0, coneRadius(128.0) + width);
            outlined.look().outline = {.width = width, .index = 0, .inside = true};
            check("inner outline", outlined, qAlpha, 0.0, coneRadius(128.0) - width);
        }

        Shaded lined = cone(Shading::Bands);
        lined.look().bands = {{.fill = {.type = FillType::Index, .index = 0}}};
        lined.look().contours = {.show = true, .spacing = 400.0, .width = 1.5};
        check("contour", lined, qAlpha, coneRadius(128.0) - 0.75, coneRadius(128.0) + 0.75);

        Shaded step = cone(Shading::Lit);
        step.scene.falloffs = {{.name = "step", .formula = "t < 0.6 ? 1 : 0"}};
        step.pose.blobs[0].emission.falloff = "step";
        check("step", step, qAlpha, 0.0, 24.0);

        for (const double reach : {0.5, 1.0, 1.5, 6.0}) {
            Shaded ring = cone(Shading::Lit);
            ring.pose.blobs = {ringAt(discCentre, 25.0, {.weight = 256.0, .reach = reach, .inset = reach})};
            const Vec2 anchor = (ring.pose.blobs[0].nodes[0] + ring.pose.blobs[0].nodes[1]) / 2.0;
            check("ring", ring, qAlpha, 0.0, length(anchor - discCentre));
        }
    }

    void matchesALargerIndexedPictureAveraged_data()
    {
        QTest::addColumn<Look>("look");
        const std::vector<Tint> tints{{1, 90}, {1, 255}, {1, 170}}; // indexed glow needs the dark entries
        const std::vector<Band> bands{
            {.from = 40, .to = 100, .fill = {.type = FillType::Ramp, .first = 200, .last = 30}},
            {.from = 150, .to = 200, .fill = {.type = FillType::Tint}, .stipple = {.type = FillType::Index}},
            {.from = 220, .fill = {.type = FillType::Xor, .scale = 4.0}}};
        QTest::newRow("field") << Look{};
        for (const TintMixing mixing : {TintMixing::Numbers, TintMixing::Colors}) {
            const Look base{.shading = Shading::Bands, .glow = 0.6, .tints = tints, .mixing = mixing};
            const auto add = [&](const char* name, const auto& change) {
                Look look = base;
                change(look);
                QTest::addRow("%s, mixing %d", name, static_cast<int>(mixing)) << look;
            };
            add("bands", [&](Look& look) { look.bands = bands; });
            add("cel", [](Look& look) { look.dither = Dither::Off, look.glow = 0.0; });
            add("lit", [](Look& look) { look.shading = Shading::Lit; });
        }
        QTest::newRow("by height") << Look{
            .shading = Shading::Lit, .glow = 0.0, .tints = tints, .surface = {.color = BaseColor::Height}};
        QTest::newRow("hole") << Look{
            .shading = Shading::Bands, .background = 90, .clearIndex = 192, .glow = 0.0, .bands = {{}}};
        QTest::newRow("land") << Look{
            .shading = Shading::Landscape, .clearIndex = 0, .landscape = {.subdivisions = 4}};
        QTest::newRow("sky") << Look{.shading = Shading::Landscape,
                                     .landscape = {.smooth = true, .sky = true}};
    }

    void matchesALargerIndexedPictureAveraged()
    {
        QFETCH(Look, look);
        Shaded shaded(look.shading, {131, 90});
        shaded.scatter(3);
        shaded.look() = look;
        const double difference = meanDifference(shaded.smoothPicture(), averaged(shaded, 8));
        QVERIFY2(difference < 2.5, qPrintable(QString::number(difference)));
    }

    void tilesLeaveNoSeams()
    {
        Shaded shaded(Shading::Bands, {700, 60});
        shaded.scene.falloffs = {{.name = "step", .formula = "1"}};
        shaded.addPoint({618.0, 30.0}, 20.0).emission.falloff = "step";
        shaded.addPoint({5.0, 30.0}, 20.0).emission.falloff = "step"; // so that the tiles start at 0
        shaded.look().outline = {.width = 6};
        const QImage part = shaded.smoothPicture({.width = 120, .height = 60, .origin = {580.0, 0.0}});
        QVERIFY(meanDifference(shaded.smoothPicture().copy(580, 0, 120, 60), part) < 0.1);
    }

    void aSlowRampOfFewEntriesHasNoBands()
    {
        Shaded shaded(Shading::Bands, {300, 8});
        shaded.addPlane(100.0, {0.1, 0.0});
        shaded.scene.palette.own.colors[1] = {40, 40, 40};
        shaded.scene.palette.own.colors[2] = {240, 240, 240};
        shaded.look().bands = {
            {.from = 80, .to = 120, .fill = {.type = FillType::Ramp, .first = 1, .last = 2}}};
        const QImage image = shaded.smoothPicture();
        for (int x = 0; x < image.width(); ++x)
            QVERIFY(std::abs(qRed(image.pixel(x, 4)) - (140.0 + (x + 0.5 - 150.0) / 2.0)) <= 1.0);
    }

    void glowAndEdgesKeepTheBlobsColourOverNothing()
    {
        constexpr Rgb orange{250, 140, 20};
        for (const double glow : {0.0, 0.8}) {
            Shaded shaded = cone(Shading::Bands);
            shaded.scene.palette.own.colors[7] = orange;
            shaded.look().tints = {{7, 7}};
            shaded.look().glow = glow;
            const QImage image = shaded.smoothPicture();
            QCOMPARE(image.format(), QImage::Format_ARGB32);
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    const double radius = length(Vec2{x + 0.5, y + 0.5} - discCentre);
                    const QRgb pixel = image.pixel(x, y);
                    // Also for three pixels under what is clear.
                    if (qAlpha(pixel) > 0 || radius < coneRadius(128.0) + 3.0)
                        QCOMPARE(pixel & RGB_MASK, qRgba(orange.r, orange.g, orange.b, 0));
                    const double nearness = std::max(0.0, 240.0 - 6.0 * radius) / 128.0;
                    if (radius > coneRadius(128.0) + 1.0)
                        QVERIFY(std::abs(qAlpha(pixel) - 255.0 * glow * std::pow(nearness, 3)) <= 1.0);
                }
            }
        }
    }

    void overTheBackgroundsColourAClearPictureIsTheOpaqueOne()
    {
        Shaded shaded(Shading::Lit);
        shaded.scatter(8);
        shaded.look().glow = 0.7;
        shaded.look().tints = {{1, 120}, {130, 255}};
        const QImage solid = shaded.smoothPicture();
        shaded.look().clearIndex = 0;
        const QImage clear = shaded.smoothPicture();
        for (int y = 0; y < solid.height(); ++y) {
            for (int x = 0; x < solid.width(); ++x)
                QVERIFY(channelDistance(qPremultiply(clear.pixel(x, y)) | 0xff000000, solid.pixel(x, y))
                        <= 1);
        }
    }

    void coloursCycle()
    {
        Shaded shaded = cone(Shading::Lit);
        shaded.look().dither = Dither::On;
        shaded.scene.palette.cycles.emplace_back();
        Renderer renderer;
        QImage image;
        for (const int frame : {0, 40}) {
            shaded.pose.clock.frame = frame;
            const QImage before = image;
            renderer.render(shaded.scene, shaded.pose, ownView(shaded.scene.canvas), image,
                            ColorMode::Smooth);
            QCOMPARE(image, shaded.smoothPicture());
            QVERIFY(image != before);
        }
    }
};

METABLOBS_SUITE(SmoothTest)

} // namespace metablobs::test

#include "smooth_test.moc"
