#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/palette/palette_file.h"
#include "core/io/palette/palette_library.h"
#include "tests/core/color/color_text.h"
#include "tests/core/io/palette/outcomes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

using namespace metablobs;
using namespace metablobs::test;
using namespace std::string_view_literals;

namespace {

/// Checks each file that has NAME.expected or NAME.refuse beside it, under its own name and under none.
void checkFolder(const QDir& folder)
{
    const QFileInfoList answers = folder.entryInfoList({"*.expected", "*.refuse"});
    QVERIFY(!answers.isEmpty());
    for (const QFileInfo& answer : answers) {
        const QString name = answer.completeBaseName();
        const QByteArray bytes = contentsOf(folder.filePath(name));
        const QString wanted = contentsOf(answer.filePath()).simplified();
        for (const QString& fileName : {name, QString()}) {
            const QString outcome = outcomeOf(bytes, fileName);
            const bool right =
                answer.suffix() == "refuse" ? outcome.startsWith("refused") && outcome.contains(wanted)
                : name.endsWith(".ggr")     ? greatestDifference(hexColors(outcome), hexColors(wanted)) <= 1
                                            : outcome == wanted;
            QVERIFY2(right, qPrintable(name + " as \"" + fileName + "\": " + outcome.left(200)));
        }
    }
}

} // namespace

class PaletteFileTest : public QObject {
    Q_OBJECT

private slots:
    void ownCasesGiveTheirAnswers() { checkFolder(sourcePath("tests/data/palettes")); }

    void otherProgramsFilesGiveTheirAnswers()
    {
        if (!QDir(sharedPath("palettes/public")).exists())
            QSKIP("The folder of other people's palette files is not beside the checkout.");
        checkFolder(sharedPath("palettes/public"));
    }

    void reportedCasesGiveTheirAnswers()
    {
        const QDir folder(sharedPath("cases"));
        if (!folder.exists())
            QSKIP("The folder of reported cases is not beside the checkout.");
        const QFileInfoList answers = folder.entryInfoList({"*.expected.hex"});
        QVERIFY(!answers.isEmpty());
        for (const QFileInfo& answer : answers) {
            QStringList names = folder.entryList({answer.baseName() + ".*"});
            names.removeAll(answer.fileName());
            const QString name = names.value(0);
            const QString outcome = outcomeOf(contentsOf(folder.filePath(name)), name);
            const int off =
                greatestDifference(hexColors(outcome), hexColors(contentsOf(answer.filePath()).simplified()));
            QVERIFY2(name.endsWith(".swatches") ? outcome.contains("Procreate")
                                                : off <= (name.endsWith(".jpg") ? 3 : 0),
                     qPrintable(name + ": " + outcome.left(200)));
        }
    }

    void truncatedBinaryFilesAreRefusedOrWhole()
    {
        const QStringList kinds{"*.ase", "*.aco", "*.act", "*.png", "*.gif", "*.bmp", "*.pcx", "riff*.pal"};
        for (const QDir& folder :
             {QDir(sourcePath("tests/data/palettes")), QDir(sharedPath("palettes/public"))}) {
            for (const QFileInfo& file : folder.entryInfoList(kinds)) {
                const QByteArray bytes = contentsOf(file.filePath());
                const QString whole = outcomeOf(bytes, file.fileName());
                for (qsizetype size = 1; size < bytes.size(); size += 1 + size / 16) {
                    const QString cut = outcomeOf(bytes.left(size), file.fileName());
                    QVERIFY2(cut.startsWith("refused") || cut == whole
                                 || (file.suffix() == "act" && size == 768),
                             qPrintable(file.fileName() + " at " + QString::number(size)));
                }
            }
        }
    }

    void textAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* what, std::string_view bytes, const char* name = "") {
            QTest::newRow(what) << QByteArray(bytes.data(), std::ssize(bytes)) << name;
        };
        row("old Mac line ends", "GIMP Palette\r255 136 0\r1 2 3");
        row("blank line and case", "\n gimp palette \nname : x\n255 136 0 12\n1 2 3 #x\n");
        row("alpha channel", "GIMP Palette\nChannels: RGBA\n255 136 0 0 a\n1 2 3 255 b\n");
        row("Latin-1 name", "GIMP Palette\nName: caf\xe9\n255 136 0 \xe9\n1 2 3\n");
        row("DOS end mark", "JASC-PAL\r\n0100\r\n2\r\n255 136 0\r\n1 2 3\r\n\x1a\x01junk");
        row("JASC with alpha", "JASC-PAL\n0100\n2\n255 136 0 255\n1 2 3 0\n");
        row("commas", "255,136,0\n1, 2, 3\n");
        row("remarks", "; by me\n255 136 0;orange\n001 002 003 4 5\n");
        row("no-break spaces", "255\xc2\xa0"
                               "136\xc2\xa0"
                               "0\n1 2 3\n");
        row("hex with comments", "# my colours\n#F80 orange\n// next\n010203\n");
        row("hex on one line", "[\"#ff8800\", \"#010203\"]");
        row("packed integers", "0xFFFF8800,\n0x010203,\n");
        row("alpha first by name", "80ff8800\n80010203\n", "A.TXT");
        row("alpha first by content", "FFff8800\nFF010203\n");
        row("alpha last", "ff880080\n01020380\n", "a.hex");
        row("CSS alpha in a .txt", "#ff880080\n#01020380\n", "a.txt");
        row("UTF-16", "\xff\xfe"
                      "f\0f\0"
                      "8\0"
                      "8\0"
                      "0\0"
                      "0\0\n\0"
                      "0\0"
                      "1\0"
                      "0\0"
                      "2\0"
                      "0\0"
                      "3\0"sv);
    }

    void textAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, name);
        QCOMPARE(outcomeOf(bytes, name), "ff8800 010203");
    }

    void refusalsNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& bytes, const char* cause) {
            QTest::newRow(cause) << bytes << cause;
        };
        row("", "empty");
        row("GIMP Palette\nName: none\n", "no colours");
        row("GIMP Palette\n1 2 3\n\n1 2 25o\n", "line 4 does not hold three numbers");
        row("1 2 3\n4 5 6.5\n", "line 2 does not hold three numbers");
        row("#ff880g\n#010203\n", "line 1 does not hold a hex colour");
        row("JASC-PAL\n0100\n16\n1 2 3\n", "promises 16 colours, but there are 1");
        row("GIMP Gradient\n2\n0 .5 1 0 0 0 1 1 1 1 1 0 0\n", "promises 2 segments");
        row("GIMP Gradient\n1\n0 .5 1 0 0 0 1 1 1 1 1 1e99 0\n", "line 3 names a blend");
        row(QByteArray("Linker map\n").repeated(70).left(768), "this text is not a palette");
        row(QByteArray(500, '\x01'), "500 bytes");
        row(QByteArray(17 << 20, 'a'), "more than 16 MiB");
        row(QByteArray("RIFF\0\0\0\0WAVEfmt ", 16), "but not a palette");
        row(QByteArray("\xff\xd8\xff\xe0").leftJustified(768, '\0'), "JPEG");
        row(QByteArray("000000\n").repeated(mostPaletteColors + 1), "more than 65536");
    }

    void refusalsNameTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString outcome = outcomeOf(bytes, "a.pal");
        QVERIFY2(outcome.startsWith("refused") && outcome.contains(cause), qPrintable(outcome.left(200)));
    }

    void darkTriplesAreSixBitWithANoticeUnlessNamedAct()
    {
        const QByteArray dark = QByteArray("\x3f\x01\x20").repeated(256);
        QCOMPARE(outcomeOf(dark, "a.pal").left(6), "ff0482");
        QVERIFY(noticesOf(parsePalette(dark, "a.pal").notices).contains("6-bit"));
        QCOMPARE(outcomeOf(dark, "a.ACT").left(6), "3f0120");
    }

    void printColorsAreConvertedWithANotice()
    {
        // Cyan ink, sRGB's red as Lab under D50, and a grey.
        const PaletteFile exchange = parsePalette(
            QByteArray::fromHex("41534546 00010000 00000003 0001 0000001a 0001 0000 434d594b 3f800000 "
                                "00000000 00000000 00000000 0002"
                                "0001 00000016 0001 0000 4c414220 3f0afb7f 42a19eb8 428bc7ae 0002"
                                "0001 0000000e 0001 0000 47726179 3e4ccccd 0002"));
        QCOMPARE(hexText(exchange.colors), "00ffff ff0000 333333");
        QVERIFY(noticesOf(exchange.notices).contains("CMYK") && noticesOf(exchange.notices).contains("Lab"));

        // The same, and a green in HSB.
        const PaletteFile swatches =
            parsePalette(QByteArray::fromHex("0001 0004 0002 0000ffffffffffff 0007 15351f911b4d0000 0008 "
                                             "1f40000000000000 0001 5555ffffffff0000"));
        QCOMPARE(hexText(swatches.colors), "00ffff ff0000 333333 00ff00");
        QCOMPARE(swatches.notices, exchange.notices);
    }

    void picturesFromPillowGiveTheirColors()
    {
        const QTemporaryDir folder;
        const char* script = "from PIL import Image\n"
                             "p = Image.frombytes('P', (3, 1), bytes([2, 0, 2]))\n"
                             "p.putpalette(b'\\xff\\x88\\0\\1\\2\\3\\xd0\\xd1\\xd2'.ljust(768, b'\\0'))\n"
                             "for kind in ('pcx', 'bmp', 'png'):\n"
                             "    p.save('indexed.' + kind)\n"
                             "    p.convert('RGB').resize((6, 2), 0).save('rgb.' + kind)\n";
        QVERIFY(makeFiles(folder, script));
        for (const QString kind : {"pcx", "bmp", "png"}) {
            QCOMPARE(outcomeOf(contentsOf(folder.filePath("indexed." + kind))),
                     "ff8800 010203 d0d1d2" + QString(" 000000").repeated(253));
            QCOMPARE(outcomeOf(contentsOf(folder.filePath("rgb." + kind))), "d0d1d2 ff8800 d0d1d2");
        }
    }

    void everyWriterKeepsWhatItCanAndSaysTheRest()
    {
        for (const PaletteFormat& format : paletteFormats()) {
            for (const std::size_t count : {1, 16, 256, 300}) {
                const std::vector<Rgb> colors = randomColors(count);
                std::vector<Rgb> kept = colors;
                const bool padded = format.name == "vga" || format.name == "raw";
                kept.resize(padded ? paletteSize : std::min(count, format.mostColors));
                if (format.name == "vga")
                    std::ranges::transform(kept, kept.begin(), cutToSixBits);
                const EncodedPalette encoded =
                    encodePalette({.colors = colors, .name = "two\nlines"}, format);
                QCOMPARE(outcomeOf(encoded.bytes), hexText(kept));
                QCOMPARE(encoded.notices.empty(), kept == colors);
            }
        }
    }

    void greyStripStaysIndexed()
    {
        const std::vector<Rgb> greys = hexColors("000000 010101 020202 020202");
        const QImage strip =
            QImage::fromData(encodePalette({.colors = greys}, choosePaletteFormat("a.png")).bytes);
        QCOMPARE(strip.size(), QSize(4, 1));
        QCOMPARE(strip.colorTable(), QList<QRgb>({0xff000000, 0xff010101, 0xff020202, 0xff020202}));
    }

    void formatComesFromNameOrExtension()
    {
        QCOMPARE(choosePaletteFormat("a.PAL").name, "jasc"sv);
        QCOMPARE(choosePaletteFormat("a.pal", "vga").name, "vga"sv);
        QVERIFY_THROWS_EXCEPTION(Error, choosePaletteFormat("a.ase"));
        QVERIFY_THROWS_EXCEPTION(Error, choosePaletteFormat("a.gpl", "tiff"));
    }

    void pastedTextGivesItsColors()
    {
        QCOMPARE(hexText(colorsInText("ff8800 010203")), "ff8800 010203");
        QCOMPARE(hexText(colorsInText("a { color: #f80; } facade { fill:#010203 }")), "ff8800 010203");
        QCOMPARE(hexText(colorsInText("example.org/ff8800-010203")), "ff8800 010203");
        QCOMPARE(hexText(colorsInText("GIMP Palette\n255 136 0 abcdef\n")), "ff8800");
        QVERIFY(colorsInText("nothing to add").empty());
    }

    void bundledPalettesLoadByName()
    {
        QVERIFY(bundledPalettes().size() >= 12);
        for (const QString& name : bundledPalettes())
            QVERIFY(loadPalette(name).colors.size() >= 4);
        QCOMPARE(loadPalette("oil-slick").name, "Oil Slick");
    }
};

METABLOBS_SUITE(PaletteFileTest)
#include "palette_file_test.moc"
