#include "core/base/error.h"
#include "core/geometry/figure/figure.h"
#include "core/io/preset/preset.h"
#include "core/io/stencil/typeset.h"
#include "tests/support/stencils.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QPainterPath>
#include <QTest>

namespace metablobs::test {
namespace {

const Polygons& contoursOf(const Scene& scene)
{
    return *scene.blobs.front().stencil.contours;
}

Scene afterSetting(Scene scene, const std::string& assignment)
{
    assignAll(scene, std::array{assignment});
    return scene;
}

} // namespace

class TypesetTest : public QObject {
    Q_OBJECT

private slots:
    void coversWhatQtPaints_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("spacing");
        QTest::newRow("Latin, kerned") << "AVgoo8" << 0.0;
        QTest::newRow("overlapping") << "MOOB" << -0.2;
        QTest::newRow("Arabic, joined")
            << QString::fromUtf16(u"\u0633\u0644\u0627\u0645 \u0639\u0644\u064a\u0643\u0645") << 0.0;
        QTest::newRow("Hebrew") << QString::fromUtf16(u"\u05e9\u05dc\u05d5\u05dd") << 0.0;
        QTest::newRow("combining marks") << QString::fromUtf16(u"q\u0327x\u0301") << 0.0;
    }

    void coversWhatQtPaints()
    {
        QFETCH(QString, text);
        QFETCH(double, spacing);
        const Figure figure(typeset({.text = text.toStdString(), .size = 100, .spacing = spacing}));

        QFont font("DejaVu Sans");
        font.setPixelSize(100);
        font.setBold(true);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setLetterSpacing(QFont::AbsoluteSpacing, spacing * 100);
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        path.addText(0, 0, font, text);
        const QRectF box = path.boundingRect();
        QVERIFY(std::abs(figure.bounds().size().x - box.width()) < 0.3);
        QVERIFY(length(figure.bounds().middle()) < 0.002);

        for (int i = 0; i < 600; ++i) {
            const Vec2 at{(std::fmod(i * 0.7548777, 1.0) - 0.5) * box.width(),
                          (std::fmod(i * 0.5698403, 1.0) - 0.5) * box.height()};
            const double outside = figure.signedDistance(at);
            QVERIFY(std::abs(outside) < 0.4
                    || (outside < 0.0) == path.contains(box.center() + QPointF(at.x, at.y)));
        }
    }

    void lettersThatOverlapHaveNoSideWithin()
    {
        const Polygons fused = typeset({.text = "II", .size = 100, .spacing = -0.25});
        QCOMPARE(cornerCount(fused), 4U);
    }

    void linesAreStackedAndAligned()
    {
        const double height = boundsOf(typeset({.text = "I", .size = 100})).size().y;
        for (const TextAlign align : {TextAlign::Left, TextAlign::Centre, TextAlign::Right}) {
            const Polygons lines =
                typeset({.text = "III\nI", .size = 100, .lineHeight = 1.5, .align = align});
            const Bounds all = boundsOf(lines);
            const Bounds last = boundsOf({lines.back()});
            QVERIFY(std::abs(all.size().y - height - 150.0) < 0.1);
            const double share = (last.low.x - all.low.x) / (all.size().x - last.size().x);
            QVERIFY(std::abs(share - static_cast<int>(align) / 2.0) < 0.01);
        }
        QVERIFY(
            std::abs(boundsOf(typeset({.text = "WIDE WORDS", .size = 100, .maxWidth = 200})).size().x - 200.0)
            < 0.01);
    }

    void savedContoursOutliveTheirFont()
    {
        const Scene scene = parseScene(
            R"({"metablobs": 2, "blobs": [{"kind": "stencil", "text": "GOO", "font": "No Such Face",
            "contours": [[[-20, -20], [20, -20], [20, 20], [-20, 20]]]}]})");
        QCOMPARE(cornerCount(contoursOf(scene)), 4U);
        QCOMPARE(parseScene(serializeScene(scene)), scene);
        QCOMPARE(contoursOf(afterSetting(scene, "blobs.0.angle=30")), contoursOf(scene));
        QCOMPARE(boundsOf(contoursOf(afterSetting(scene, "blobs.0.size=96"))).size().x, 80.0);
    }

    void changingTheLetteringSetsItAgain()
    {
        const Scene scene =
            parseScene(R"({"metablobs": 2, "blobs": [{"kind": "stencil", "text": "GOO", "size": 80}]})");
        QCOMPARE(contoursOf(scene), typeset({.text = "GOO", .size = 80}));
        QCOMPARE(serializeScene(parseScene(serializeScene(scene))), serializeScene(scene));
        for (const char* text : {"HELLO", "2024", "true", "[LIVE]", "a=b"})
            QCOMPARE(contoursOf(afterSetting(scene, std::string("blobs.0.text=") + text)),
                     typeset({.text = text, .size = 80}));
        for (const char* change :
             {"font=DejaVu Serif", "font_weight=400", "spacing=0.2", "italic=true", "size=81"})
            QVERIFY2(contoursOf(afterSetting(scene, std::string("blobs.0.") + change)) != contoursOf(scene),
                     change);
        QVERIFY(contoursOf(afterSetting(scene, "blobs.0.text=")).empty());
    }

    void badContoursAreRefusedByTheirPlace()
    {
        const auto refusal = [](const std::string& contours) -> QString {
            try {
                parseScene(R"({"metablobs": 2, "blobs": [{"kind": "stencil", "contours": )" + contours
                           + "}]}");
            } catch (const Error& error) {
                return error.what();
            }
            return {};
        };
        QVERIFY(refusal("[[[0, 0], [1, 1]]]").contains("blobs.0.contours.0: needs at least three points"));
        QVERIFY(refusal("[[0, 0], [1, 1], [1, 0]]").contains("blobs.0.contours.0.0: must be a pair"));
        QVERIFY(refusal("[[[0, 0], [1, 1], [1e9, 0]]]").contains("blobs.0.contours.0.2"));
    }
};

METABLOBS_SUITE(TypesetTest)

} // namespace metablobs::test

#include "typeset_test.moc"
