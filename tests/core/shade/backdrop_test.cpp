#include "core/base/error.h"
#include "core/io/picture_file.h"
#include "tests/core/shade/shaded.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {
namespace {

int worstDifference(const QImage& a, const QImage& b)
{
    int worst = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            worst = std::max(worst, channelDistance(a.pixel(x, y), b.pixel(x, y)));
    }
    return worst;
}

QImage filledByQt(QGradient gradient)
{
    gradient.setStops({{0.0, QColor(250, 20, 100)}, {1.0, QColor(10, 200, 130)}});
    QImage image(101, 77, QImage::Format_RGB32);
    QPainter(&image).fillRect(image.rect(), gradient);
    return image;
}

/// Each pixel is the mean of a cell of the dither.
QImage blurred(const QImage& image)
{
    return image.convertToFormat(QImage::Format_RGB32)
        .scaled(image.size() / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

class BackdropTest : public QObject {
    Q_OBJECT

private slots:
    void gradientsAreAsQtDrawsThem()
    {
        for (const Shading shading : {Shading::Field, Shading::Bands, Shading::Lit}) {
            Shaded shaded(shading);
            Backdrop& backdrop =
                shaded.look().backdrop = {BackdropType::Gradient, {250, 20, 100}, {10, 200, 130}};
            QVERIFY(worstDifference(shaded.smoothPicture(), filledByQt(QLinearGradient(0, 0, 0, 77))) <= 2);
            backdrop.angle = 45.0;
            QVERIFY(worstDifference(shaded.smoothPicture(), filledByQt(QLinearGradient(95, -6, 6, 83))) <= 2);
            backdrop.type = BackdropType::Radial;
            const QRadialGradient radial(50.5, 38.5, std::hypot(50.5, 38.5));
            QVERIFY(worstDifference(shaded.smoothPicture(), filledByQt(radial)) <= 2);
        }
    }

    void aPictureCoversTheCanvasFromItsMiddle()
    {
        QImage picture(161, 77, QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                picture.setPixel(x, y, qRgb(x * 37, y * 11, x ^ y));
        }
        const QTemporaryDir folder;
        QVERIFY(picture.save(folder.filePath("wide.png")));
        Shaded shaded(Shading::Lit);
        shaded.look().backdrop = {.type = BackdropType::Picture,
                                  .picture = backdropFromPicture(folder.filePath("wide.png"))};
        QCOMPARE(worstDifference(shaded.smoothPicture(), picture.copy(30, 0, 101, 77)), 0);
        QCOMPARE(
            worstDifference(shaded.smoothPicture({20, 20, 1.0, {7.0, 9.0}}), picture.copy(37, 9, 20, 20)), 0);
    }

    void blobsAndGlowLieOverIt()
    {
        for (const Shading shading : {Shading::Bands, Shading::Lit, Shading::Landscape}) {
            Shaded shaded(shading, {128, 96});
            shaded.scatter(4);
            shaded.look() = {.shading = shading, .clearIndex = 0, .glow = 0.8, .tints = {{1, 255}}};
            const QImage clear = shaded.smoothPicture();
            shaded.look().backdrop = {BackdropType::Gradient, {240, 240, 240}, {90, 90, 90}};
            QImage expected(clear.size(), QImage::Format_RGB32);
            QLinearGradient gradient(0, 0, 0, 96);
            gradient.setStops({{0.0, QColor(240, 240, 240)}, {1.0, QColor(90, 90, 90)}});
            QPainter painter(&expected);
            painter.fillRect(expected.rect(), gradient);
            painter.drawImage(0, 0, clear);
            painter.end();
            QVERIFY(worstDifference(shaded.smoothPicture(), expected) <= 3);

            // A halo in the background's black would be far off.
            QVERIFY(!indicesIn(shaded.picture()).contains(0));
            QVERIFY(worstDifference(blurred(shaded.picture()), blurred(expected)) <= 12);
        }
    }

    void fewColoursAreDitheredToTheGradient()
    {
        Shaded shaded(Shading::Lit, {64, 256});
        for (int index = 0; index < 6; ++index)
            shaded.scene.palette.own.colors[index] = shaded.scene.palette.own.colors[51 * index];
        shaded.look().colors = 6;
        shaded.look().dither = Dither::On;
        shaded.look().backdrop = {BackdropType::Gradient, {255, 255, 255}, {51, 51, 51}};
        QVERIFY(*indicesIn(shaded.picture()).rbegin() < 6);
        QVERIFY(worstDifference(blurred(shaded.picture()), blurred(shaded.smoothPicture())) <= 5);
    }

    void aDamagedPictureIsRefused()
    {
        Scene scene;
        scene.look.backdrop = {.type = BackdropType::Picture, .picture = "data:image/png;base64,AAAA"};
        try {
            validate(scene);
            QFAIL("it was accepted");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains("look.backdrop.picture"), error.what());
        }
    }
};

METABLOBS_SUITE(BackdropTest)

} // namespace metablobs::test

#include "backdrop_test.moc"
