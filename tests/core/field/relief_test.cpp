#include "core/field/probe.h"
#include "core/geometry/stored_picture.h"
#include "core/io/files.h"
#include "core/io/height_map.h"
#include "tests/core/field/read_field.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/support/suite.h"

#include <QColorSpace>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

Scene sceneOf(const Relief& relief, Canvas canvas = {97, 65}, int seed = 1)
{
    return {.canvas = canvas, .seed = seed, .reliefs = {relief}};
}

std::vector<float> reliefLevels(const Scene& scene)
{
    return sampleField(scene, {}, ownView(scene.canvas));
}

template <typename Work>
QString refusalOf(const Work& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class ReliefTest : public QObject {
    Q_OBJECT

private slots:
    void landComesFromTheSeed()
    {
        const std::vector<float> land = reliefLevels(sceneOf({}));
        QVERIFY(reliefLevels(sceneOf({}, {97, 65}, 2)) != land);
        QVERIFY(reliefLevels(sceneOf({.variation = 1})) != land);
        QVERIFY(reliefLevels(sceneOf({})) == land);
    }

    void landSpansItsLevels()
    {
        for (const int subdivisions : {1, 5, 8}) {
            // A view whose samples are the land's own heights.
            const int side = (1 << subdivisions) + 1;
            const double cell = 256.0 / (side - 1);
            const Scene scene =
                sceneOf({.low = -30.0, .high = 400.0, .subdivisions = subdivisions}, {256, 256});
            const auto [lowest, highest] = std::ranges::minmax(
                sampleField(scene, {}, {side, side, 1.0 / cell, Vec2{cell, cell} / -2.0}));
            QVERIFY(std::abs(lowest + 30.0) < 0.01 && std::abs(highest - 400.0) < 0.01);
        }
    }

    void landIsSmoothWhenMagnified()
    {
        // Across a crease the change of slope would only halve when the step does.
        const auto sharpestBend = [](int scale) {
            const auto levels = sampleField(sceneOf({}), {}, {60 * scale, 1, 1.0 * scale, {10.0, 30.0}});
            float bend = 0.0F;
            for (std::size_t x = 1; x + 1 < levels.size(); ++x)
                bend = std::max(bend, std::abs(levels[x - 1] - 2.0F * levels[x] + levels[x + 1]));
            return bend;
        };
        QVERIFY(sharpestBend(16) < sharpestBend(8) / 3.0F);
    }

    void addsToBlobsAsTheProbeSays()
    {
        const Scene scene = sceneOf({.high = 90.0});
        const Pose pose{.blobs = {pointAt({40.0, 30.0}, 25.0)}};
        const View view{131, 70, 0.8, {-20.0, -10.0}};
        std::vector<Vec2> points;
        for (int y = 0; y < view.height; ++y) {
            for (int x = 0; x < view.width; ++x)
                points.push_back(view.toScene({x + 0.5, y + 0.5}));
        }
        QVERIFY(std::ranges::equal(sampleField(scene, pose, view), probeField(scene, pose, points).sum,
                                   [](double a, double b) { return std::abs(a - b) < 0.01; }));
    }

    void picturesGiveTheirBrightness_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QImage::Format>("format");
        QTest::newRow("colour") << "a.png" << QImage::Format_RGB32;
        QTest::newRow("grey") << "b.png" << QImage::Format_Grayscale8;
        QTest::newRow("palette") << "c.png" << QImage::Format_Indexed8;
        QTest::newRow("deep") << "d.png" << QImage::Format_RGBX64;
        QTest::newRow("bitmap") << "e.bmp" << QImage::Format_RGB32;
    }

    void picturesGiveTheirBrightness()
    {
        QFETCH(QString, name);
        QFETCH(QImage::Format, format);
        QImage picture(17, 15, QImage::Format_RGB32);
        for (int grey = 0; grey < 255; ++grey)
            picture.setPixel(grey % 17, grey / 17, qRgb(grey, grey, grey));
        picture.convertTo(format);
        if (picture.depth() > 8)
            picture.setColorSpace(QColorSpace::SRgb);
        QVERIFY(picture.save(m_folder.filePath(name)));

        const Relief relief = reliefFromPicture(m_folder.filePath(name));
        checkRules(relief);
        const std::vector<float> levels = reliefLevels(sceneOf(relief, {17, 15}));
        for (int grey = 0; grey < 255; ++grey)
            QVERIFY(std::abs(levels[grey] - static_cast<float>(grey)) < 0.001F);
    }

    void largePicturesAreMadeSmaller()
    {
        QImage picture(3 * largestStoredPicture, 12, QImage::Format_ARGB32);
        picture.fill(qRgba(255, 255, 255, 128));
        QVERIFY(picture.save(m_folder.filePath("wide.png")));
        const HeightGrid grid = decodeHeights(reliefFromPicture(m_folder.filePath("wide.png")).picture);
        QCOMPARE(QSize(grid.width, grid.height), QSize(largestStoredPicture, 4));
        QVERIFY(std::abs(grid.values[100] - 0.5F) < 0.01F);
    }

    void heightMapsReadBackAsTheSameField()
    {
        const Scene scene = sceneOf({});
        const Pose pose{
            .blobs = {ringAt({30.0, 30.0}, 12.0), pointAt({70.0, 30.0}, 20.0, {.weight = -500.0})}};
        const QByteArray png = encodeHeightMap(scene, pose, ownView(scene.canvas));
        QCOMPARE(QImage::fromData(png).format(), QImage::Format_Grayscale16);
        replaceFile(m_folder.filePath("heights.png"), png);

        const Relief relief = reliefFromPicture(m_folder.filePath("heights.png"));
        const double step = (relief.high - relief.low) / 65535.0;
        QVERIFY(relief.low < -200.0 && relief.high > 255.0 && step < 0.02);
        QVERIFY(std::ranges::equal(reliefLevels(sceneOf(relief)),
                                   sampleField(scene, pose, ownView(scene.canvas)),
                                   [step](double a, double b) { return std::abs(a - b) < step; }));
    }

    void refusesBadFiles()
    {
        const QByteArray png = encodeHeightMap(sceneOf({}), {}, {97, 65});
        const auto refusal = [this](const QByteArray& bytes) {
            replaceFile(m_folder.filePath("bad.png"), bytes);
            return refusalOf([this] { reliefFromPicture(m_folder.filePath("bad.png")); });
        };
        QVERIFY(refusal("hello").contains("bad.png: is not a picture"));
        QVERIFY(refusal(png.left(png.size() / 2)).contains("bad.png: is damaged"));
        QVERIFY(refusal("P5 30000 20000 255\n").contains("bad.png: is 30000x20000 pixels"));
        QVERIFY(refusalOf([this] { reliefFromPicture(m_folder.filePath("none.png")); }).contains("none.png"));
    }

    void refusesBadStoredPictures()
    {
        const auto refusal = [](const std::string& text) {
            return refusalOf([&] { checkRules(Relief{.type = ReliefType::Picture, .picture = text}); });
        };
        const auto urlOf = [](const QByteArray& png) {
            return std::string(pictureUrlPrefix) + png.toBase64().toStdString();
        };
        const std::string url = urlOf(encodeHeightMap(sceneOf({}), {}, {97, 65}));
        QCOMPARE(refusal(url), "");
        QCOMPARE(refusal(""), "");
        QVERIFY(refusal("hills.png").startsWith("picture: must be a PNG"));
        QVERIFY(refusal(url + "!").contains("not base64"));
        QVERIFY(refusal(url.substr(0, url.size() / 2)).contains("damaged"));
        QVERIFY(
            refusal(urlOf(encodeHeightMap({}, {}, {largestStoredPicture + 1, 1}))).contains("at most 2048"));
    }

private:
    QTemporaryDir m_folder;
};

METABLOBS_SUITE(ReliefTest)
#include "relief_test.moc"
