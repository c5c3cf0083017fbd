#include "core/geometry/figure/figure.h"
#include "core/io/files.h"
#include "core/io/stencil/logo_file.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {
namespace {

QByteArray svgOf(const QString& body)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-20 -10 210 297'>" + body.toUtf8() + "</svg>";
}

QString middleRow(const Polygons& contours)
{
    const Figure figure(contours);
    QString row;
    for (int i = 0; i < 10; ++i)
        row +=
            figure.encloses(figure.bounds().middle() + Vec2{(i - 4.5) / 10.0 * figure.bounds().size().x, 0.0})
                ? '#'
                : '.';
    return row;
}

} // namespace

class LogoTest : public QObject {
    Q_OBJECT

private slots:
    /// Each drawing fills a box of 100 by 100. The picture is of its middle row, at x = 5, 15 and so on.
    void drawingsComeOutRight_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("row");
        const QString squares = "d='M0 0H100V100H0Z M30 30H70V70H30Z'";
        QTest::newRow("even-odd") << "<path fill-rule='evenodd' " + squares + "/>"
                                  << "###....###";
        QTest::newRow("nonzero") << "<path " + squares + "/>"
                                 << "##########";
        QTest::newRow("nonzero, wound back") << "<path d='M0 0H100V100H0Z M30 30V70H70V30Z'/>"
                                             << "###....###";
        QTest::newRow("stroke")
            << "<circle cx='50' cy='50' r='40' fill='none' stroke='red' stroke-width='20'/>"
            << "##......##";
        QTest::newRow("groups, transforms and uses")
            << "<g transform='translate(100) rotate(90)'><rect id='r' width='100' height='10'/></g>"
               "<g transform='rotate(90 50 50) scale(1 2)'><use href='#s' y='40'/></g>"
               "<symbol id='s'><rect width='100' height='10'/></symbol>"
            << "##.......#";
        QTest::newRow("classes, and white on colour")
            << "<style>.a{fill:#fc0}.b{fill:#fff}</style><circle class='a' cx='50' cy='50' r='50'/>"
               "<rect class='b' x='40' y='20' width='20' height='60'/>"
            << "####..####";
        QTest::newRow("with an editor's own data")
            << "<switch><foreignObject requiredExtensions='x'/><g i:extraneous='self'><path "
               "fill-rule='evenodd' "
                   + squares + "/></g></switch><i:pgf><![CDATA[" + QString(1'500'000, 'A') + "]]></i:pgf>"
            << "###....###";
        QTest::newRow("clipped by a class") << "<style>.n{fill:none}.c{clip-path:url(#c)}</style><rect "
                                               "class='c' transform='scale(2)' width='90' height='90'/>"
                                               "<clipPath id='c'><rect class='n' width='10' "
                                               "height='50'/><rect x='40' width='10' height='50'/></clipPath>"
                                            << "##......##";
        QTest::newRow("masked by light and by alpha")
            << "<mask id='l' fill='white'><rect width='150' height='100'/><rect x='10' width='30' "
               "height='100' fill='black'/></mask>"
               "<mask id='a' style='mask-type:alpha'><rect width='100' height='150'/></mask>"
               "<g mask='url(#a)' fill='none'><circle mask='url(#l)' r='300' fill='red'/></g>"
            << "#...######";
        QTest::newRow("free white")
            << "<path fill='#fff' d='M0 0H30V100H0Z'/><path fill='blue' d='M80 0h20V100H80Z'/>"
            << "###.....##";
        QTest::newRow("background") << "<rect x='-50' y='-50' width='400' height='400' fill='#123'/><path "
                                       "fill='#fff' fill-rule='evenodd' "
                                           + squares + "/>"
                                    << "###....###";
    }

    void drawingsComeOutRight()
    {
        QFETCH(QString, body);
        QFETCH(QString, row);
        const Logo logo = loadLogo(written("a.svg", svgOf(body)));
        QCOMPARE(middleRow(logo.contours), row);
        const Vec2 size = boundsOf(logo.contours).size();
        QVERIFY(std::abs(size.x / size.y - 1.0) < 0.001);
    }

    void aCircleIsRoundToAPartInAThousand()
    {
        const Polygons contours =
            loadLogo(written("a.svg", svgOf("<circle cx='20' cy='30' r='9'/>"))).contours;
        QCOMPARE(contours.size(), 1U);
        const Bounds bounds = boundsOf(contours);
        for (const Vec2 corner : contours.front())
            QVERIFY(std::abs(distance(corner, bounds.middle()) * 2.0 / bounds.size().x - 1.0) < 0.001);
    }

    void saysWhatWasLeftOut()
    {
        const Logo logo = loadLogo(
            written("a.svg", svgOf("<pattern id='p'><rect width='5' height='5'/></pattern><filter id='f'/>"
                                   "<image href='other.png' width='9' height='9'/><rect width='50' "
                                   "height='50'/><rect x='60' width='40' height='40' opacity='.3'/>")));
        QCOMPARE(logo.notices, (std::vector<std::string>{"left out: filters, patterns, pictures",
                                                         "left out: faint parts, such as shadows"}));
        QCOMPARE(logo.contours.size(), 1U);
    }

    void picturesAreTracedOnAnyGround()
    {
        for (const auto& [ground, ink] : {std::pair<QColor, QColor>{Qt::transparent, Qt::white},
                                          {Qt::white, Qt::gray},
                                          {Qt::black, Qt::yellow}}) {
            QImage picture(161, 141, QImage::Format_ARGB32);
            picture.fill(ground);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(ink, 20.0));
            painter.drawEllipse(QPointF(80.3, 70.2), 40.0, 40.0);
            painter.end();
            QVERIFY(picture.save(m_folder.filePath("a.png")));
            QVERIFY(isLikelyLogo(m_folder.filePath("a.png")));
            const Polygons contours = loadLogo(m_folder.filePath("a.png")).contours;
            QCOMPARE(middleRow(contours), "##......##");
            QVERIFY(std::abs(boundsOf(contours).size().x - 100.0) < 0.5);
        }
    }

    void swatchesAreNoLogo()
    {
        QImage swatches(256, 32, QImage::Format_RGB32);
        for (int i = 0; i < 256 * 32; ++i)
            swatches.setPixelColor(i % 256, i / 256, QColor::fromHsv(i % 256 / 32 * 40, 200, 200));
        QVERIFY(swatches.save(m_folder.filePath("a.png")));
        QVERIFY(!isLikelyLogo(m_folder.filePath("a.png")));
    }

    void badFilesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QString doubling = "<rect id='u0' width='1' height='1'/>";
        for (int i = 1; i < 40; ++i)
            doubling += QString("<g id='u%1'><use href='#u%2'/><use href='#u%2'/></g>").arg(i).arg(i - 1);
        QTest::newRow("no bytes") << QByteArray() << "damaged";
        QTest::newRow("cut short") << svgOf("<rect width='9' height='9'/>").chopped(12)
                                   << "line 1: this is damaged";
        QTest::newRow("a web page") << QByteArray("<html></html>") << "is no SVG";
        QTest::newRow("blank") << svgOf("<rect width='9' height='9' fill='none'/>") << "shows nothing";
        QTest::newRow("only a picture") << svgOf("<image href='a.png'/>") << "left out: pictures";
        QTest::newRow("doubling") << svgOf(doubling) << "more than 5000 shapes";
        QTest::newRow("circular") << svgOf("<g id='g'><use href='#g'/></g>") << "leads back to itself";
        QTest::newRow("tangled") << svgOf("<path d='M0 0" + QString("L190 280 3 1").repeated(10'000) + "'/>")
                                 << "too intricate";
        QTest::newRow("deep") << svgOf(QString("<g>").repeated(5000)) << "nested";
        QTest::newRow("long") << svgOf("<path d='M0 0" + QString("l1 1").repeated(300'000) + "'/>")
                              << "characters of paths";
    }

    void badFilesAreRefused()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        try {
            loadLogo(written("bad.svg", bytes));
            QFAIL("it was accepted");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains("bad.svg: ") && QString(error.what()).contains(cause),
                     error.what());
        }
    }

private:
    QString written(const QString& name, const QByteArray& bytes)
    {
        replaceFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;
};

METABLOBS_SUITE(LogoTest)

} // namespace metablobs::test

#include "logo_test.moc"
