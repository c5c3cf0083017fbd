#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTest>

namespace metablobs::test {

class StencilCliTest : public QObject {
    Q_OBJECT

private slots:
    void titlesAreSetWithNoDisplay()
    {
        Workspace here;
        here.setVariable("QT_QPA_PLATFORM", "xcb");
        here.write(
            "t.blobs",
            R"({"metablobs": 2, "blobs": [{"kind": "stencil", "position": [160, 100], "text": "I", "size": 80, "reach": 4, "inset": 4}]})");
        VERIFY_DONE(here.metablobs("save t.blobs -o saved.blobs"));
        QVERIFY(here.read("saved.blobs").contains("\"contours\": [[["));

        const auto inkOf = [&](const QString& arguments) {
            return std::ranges::count_if(here.metablobs("render " + arguments + " --format raw -o -").out,
                                         [](char level) { return static_cast<std::uint8_t>(level) >= 128; });
        };
        // DejaVu Sans Bold's I is 385 by 1493 of 2048 to the em.
        QVERIFY(std::abs(static_cast<double>(inkOf("t.blobs")) / (385.0 * 1493.0 * std::pow(80.0 / 2048.0, 2))
                         - 1.0)
                < 0.08);
        QCOMPARE(inkOf("saved.blobs"), inkOf("t.blobs"));
        QVERIFY(inkOf("saved.blobs --set blobs.0.text=III") * 10 > inkOf("t.blobs") * 27);
        QVERIFY(here.metablobs("simulate t.blobs --frame 0")
                    .out.contains(R"("kind": "stencil", "position": [160, 100])"));

        const Run missing = here.metablobs("check saved.blobs --set blobs.0.font=Nonesuch");
        QVERIFY2(missing.status == 0 && missing.err.contains("\"Nonesuch\" is not installed"), missing.err);
    }

    void wordsReachNoExportAsMarkup()
    {
        const Workspace here;
        here.write(
            "t.blobs",
            R"({"metablobs": 2, "blobs": [{"kind": "stencil", "text": "<b>*/ $x", "reach": 3, "inset": 3}]})");
        VERIFY_DONE(here.metablobs("render t.blobs -o t.svg"));
        QVERIFY(here.read("t.svg").contains("<path") && !here.read("t.svg").contains("<b>"));
    }

    void aLogoIsNamedAsAPresetOrPutInOne()
    {
        const Workspace here;
        const QByteArray logo = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><filter/><circle "
                                "cx='4' cy='4' r='3'/></svg>";
        here.write("dot.svg", logo);
        const Run run = here.metablobs("render dot.svg -o a.png");
        QVERIFY2(run.status == 0 && run.err.contains("dot.svg: note: left out: filters"), run.err);
        const QImage picture(here.path("a.png"));
        QVERIFY(picture.pixelIndex(160 + 68, 100) > 128 && picture.pixelIndex(160 + 72, 100) < 128);

        const Run saved = here.metablobs("save title --logo dot.svg -o -");
        QVERIFY(saved.out.contains(R"("name": "dot")") && saved.out.contains(R"("setting": "gather")")
                && saved.out.count("\"stencil\"") == 1);
        QCOMPARE(here.metablobs("render dot.svg -o dot.svg").status, 1);
        QCOMPARE(here.read("dot.svg"), logo);
    }
};

METABLOBS_SUITE(StencilCliTest)

} // namespace metablobs::test

#include "stencil_cli_test.moc"
