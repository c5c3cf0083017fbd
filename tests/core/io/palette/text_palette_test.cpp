#include "tests/core/io/palette/outcomes.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace metablobs::test {

class TextPaletteTest : public QObject {
    Q_OBJECT

private slots:
    void oneRuleFindsTheColors_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* what, const char* text) {
            QTest::newRow(what) << QString::fromUtf8(text);
        };
        row("Lospec", "{\"name\":\"c0ffee\",\"author\":\"#bada55\",\"colors\":[\"ff8800\",\"112233\"]}");
        row("Lospec with more", "{\"colors\":[\"ff8800\",\"112233\"],\"slug\":\"facade\",\"title\":\"No. 5, "
                                "\\\"decade\\\"\",\"likes\":123456}");
        row("JSON lines", "[\n  \"#ff8800\",\n  \"#112233\"\n]\n");
        row("JSON triples", "[\n [\n  255,\n  136,\n  0\n ],\n [17, 34, 51, 255]\n]");
        row("JSON sorted keys",
            "[{\"a\":255,\"b\":0,\"g\":136,\"r\":255},{\"a\":255,\"b\":51,\"g\":34,\"r\":17}]");
        row("JSON both ways",
            "[{\"hex\":\"ff8800\",\"rgb\":[255,136,0]},{\"hex\":\"112233\",\"rgb\":[17,34,51]}]");
        row("JSON by name", "{\"facade\": \"ff8800\", \"decade\": \"112233\"}");
        row("shares", "vec3 p[2] = vec3[](vec3(1.0, 0.5333, 0.), vec3(.0667f, 0.1333f, 0.2f));");
        row("CSS",
            "/* was #c0ffee,\n #bada55 */\n#bad { --title: #F80; margin: 0 0 0; --fade-100: #112233cc }");
        row("CSS functions", ":root {\n --a: rgba(255, 136, 0, .5);\n --b: rgb(6.7% 13.3% 20% / 1);\n}");
        row("CSS hue", "a { color: hsl(32deg 100% 50%); fill: #123f; }");
        row("SCSS", "// facade #abcdef\n$facade: #ff8800 !default;\n$b: rgb(17,34,51); // #000\n$c: "
                    "darken($b, 10%);");
        row("SCSS restated",
            "$a: #ff8800ff;\n$b: #112233ff;\n$a: rgba(255, 136, 0, 1);\n$b: rgba(17, 34, 51, 1);");
        row("C triples", "#include <stdint.h>\n#define N 2\nconst uint8_t p[2][3] = {\n {255, 136, 0}, // 0 "
                         "c0ffee\n {17, 34, 51} /* 1, 2, 3 */\n};");
        row("C flat bytes", "unsigned char p[2 * 3] = {\n 0xFF, 0x88, 0x00, 0x11,\n 0x22, 0x33 };");
        row("C flat with alpha", "u8 p[] = {255,136,0,255, 17,34,51,255};");
        row("C packed", "uint32_t p[2] = { 0xFFFF8800u, 0x112233 };");
        row("C packed, alpha last", "uint32_t p[] = { 0xff8800ff, 0x112233ff };");
        row("engine's shares", "let p = [Color::rgb(1.0, 0.5333, 0.0), Color::rgb(0.0667, 0.1333, 0.2)];");
        row("C macros", "#define ORANGE 0xff8800\n#define NIGHT 0x112233\n");
        row("assembler", "; 1 2 3\npalette:\n db 255,136,0, 17,34,51\n");
        row("XML",
            "<!-- #abc -->\n<color name=\"facade\">#ff8800</color>\n<color name=\"b\">#112233</color>");
        row("CSV", "red,green,blue\n255,136,0\n17,34,51\n");
        row("CSV with more",
            "My colours\n\nIndex;Name;B;G;R\n7;\"Tone; 5\";0;136;255\n;;;;\n;facade;51;34;17\n");
        row("CSV hex", "id\tname\tHex code\n100001\tfacade\tff8800\n100002\t\t112233\n");
        row("CSV decimal commas", "r;g;b\n255,0;136,0;0,0\n17,0;34,0;51,0\n");
        row("CSV from a spreadsheet", "name,r,g,b\n\"two\nlines\",2.55E+02,136,0\nx,17,34,51\n");
        row("CSV named, no header", "Orange,255,136,0\nNight,17,34,51\n");
        row("a path in a remark", "255 136 0 from maps/*.map\n17 34 51 from */maps\n");
        row("a comment never closed", "/* warm\nff8800\n<!-- cold\n112233\n");
        row("comment marks in strings",
            "[{\"name\":\"C:/*\",\"c\":\"#ff8800\"},{\"label\":\"a -- b # c\"},{\"c\":\"#112233\"}] /**/");
        row("a comment like a header",
            ";paint.net Palette File\n;Shades of pink, red, green, blue\nFFFF8800\nFF112233\n");
        row("a comment like a header, and commas",
            "#Shades of pink, red, green, blue\n255,136,0\n17,34,51\n");
        row("a title like a header", "pink, red, green, blue\nff8800\n112233\n");
        row("a remark like a header", "ff8800,red,green,blue\n112233\n");
        row("a remark like a hex header", "#ff8800,hex\n#112233,hex\n");
        row("a row like its header", "code,hex,kind\nhex,#ff8800,hex\ncode,hex,kind\nb,#112233,hex\n");
        row("remarks in braces", "#ff8800 {orange}\n#112233 {night}\n");
        row("a comment like a code", "#256 colors\n255 136 0\n#faded look\n17 34 51\n");
        row("inch marks", "name,hex\n5\" red,#ff8800\n\"7\"\", blue\",#112233\n");
        row("keys like codes", "facade: #ff8800\ndecade: rgb(17, 34, 51)\n");
        row("a selector like a slip", ":root{\n--a: #ff8800;\n}\n#faded a {color:#112233}\n");
        row("a macro of bytes", "p[] = {RGB(0xff, 0x88, 0), RGB(0x11, 0x22, 0x33)};");
        row("title", "Two colours\nff8800\n112233\n");
    }

    void oneRuleFindsTheColors()
    {
        QFETCH(QString, text);
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text);
        const QByteArray windows = "\xef\xbb\xbf" + text.toUtf8().replace("\n", "\r\n");
        for (const QByteArray& bytes : {text.toUtf8(), windows, wide})
            QCOMPARE(outcomeOf(bytes), "ff8800 112233");
    }

    void anyColorsSurviveAnyNotation()
    {
        // %1 to %3 are the channels, %4 the hex digits and %5 the index.
        const std::initializer_list<std::array<QString, 3>> notations{
            {"{\"colors\":[", "\"%4\",", "]}"},
            {":root {\n", "--c%5: #%4;\n", "}"},
            {"p[300][3] = {", "{%1, %2, %3},\n", "};"},
            {"", "%5,%1,%2,%3\n", ""},
            {"", "%5 %4\n", ""},
            {"n,hex,r,g,b\n", "%5,%4,%1,%2,%3\n", ""},
            {"p = [", "0xff%4, ", "]"}};
        const std::vector<Rgb> colors = randomColors(300);
        for (const auto& [head, row, tail] : notations) {
            QString text = head;
            for (int index = 0; const Rgb color : colors)
                text += QString(row)
                            .replace("%1", QString::number(color.r))
                            .replace("%2", QString::number(color.g))
                            .replace("%3", QString::number(color.b))
                            .replace("%4", hexText({&color, 1}))
                            .replace("%5", QString::number(index++));
            QCOMPARE(outcomeOf((text + tail).toUtf8()), hexText(colors));
        }
    }

    void rowsKeepTheirFirstColor()
    {
        QCOMPARE(outcomeOf("0 0 0 0\n1 1 1 0\n2 2 2 0\n"), "000000 010101 020202");
        QCOMPARE(outcomeOf("0 0 0 128\n1 0 0 128\n2 0 0 128\n"), "000000 010000 020000");
        QCOMPARE(outcomeOf("0 0 0 1\n1 1 1 2\n2 2 2 3\n", "a.map"), "000000 010101 020202");
        QCOMPARE(outcomeOf("ffffff: white\n000000: black\nff0000: red\n"), "ffffff 000000 ff0000");
    }

    void slipsAreRefusedByTheirLine()
    {
        QVERIFY(outcomeOf("a {b: #f80; c: 1px #11223}\nd {}").contains("line 1 does not hold a hex colour"));
        QVERIFY(outcomeOf("[\n\"ff8800\",\n\"11223g\"\n]").contains("line 3 does not hold a hex colour"));
        QVERIFY(outcomeOf("a {\n b: #ff8800;\n c: #11223;\n}").contains("line 3 does not hold a hex colour"));
        QVERIFY(
            outcomeOf("name,hex\na,ff8800\nb,0\nc,112233\n").contains("line 3 does not hold a hex colour"));
        QVERIFY(outcomeOf("r,g,b\n1,2,3\nn/a,5,6\n7,8,9").contains("line 3 does not hold three numbers"));
        QVERIFY(outcomeOf("r,g,b\n1,2,3\n4,,6\n").contains("line 3 does not hold three numbers"));
        QVERIFY(outcomeOf("{\n{1,2,3},\n{4,300,6}}").contains("line 3 does not hold three numbers"));
        QVERIFY(outcomeOf("p = {0x8751, 0xff8800}").contains("line 1 does not hold a hex colour"));
        QVERIFY(outcomeOf("p = {1,2,3,4,5,6,7}").contains("a list of 7 numbers"));
        QVERIFY(outcomeOf("It took a decade to build this wall.\n").contains("not a palette"));
    }

    void guessesAreNoted()
    {
        const auto notes = [](const QByteArray& text) { return noticesOf(parsePalette(text).notices); };
        QCOMPARE(notes("{\"name\":\"Dusk\",\"colors\":[\"ff8800\",\"112233\"]}"), "");
        QCOMPARE(parsePalette("{\"name\":\"Dusk\",\"colors\":[\"ff8800\",\"112233\"]}").name, "Dusk");
        QVERIFY(notes("Warm\nff8800\n112233\n").contains("line 1"));
        QVERIFY(notes("a: #f80; b: oklch(0.5 0.1 20);").contains("oklch()"));
        QVERIFY(notes("a{b:#f00;c:hsl(0.5turn,100%,50%);d:#00f}").contains("hsl()"));
        const QByteArray escaped = "{\"name\":\"Caf\\u00e9 \\\"x\\\"\",\"colors\":[\"ff8800\",\"112233\"]}";
        QCOMPARE(parsePalette(escaped).name, "Caf\xc3\xa9 \"x\"");
        QVERIFY(notes("1,9,9,9\n2,8,8,8\n3,7,7,7\n").contains("index"));
        const QByteArray vga = "{" + QByteArray("63,0,32,").repeated(16) + "}";
        QVERIFY(notes(vga).contains("6-bit") && outcomeOf(vga).startsWith("ff0082"));

        const PaletteFile gimp = parsePalette("GIMP Palette\n1 2 3\n256 128 0 hot\n");
        QCOMPARE(hexText(gimp.colors), "010203 ff8000");
        QVERIFY(noticesOf(gimp.notices).contains("line 3"));
    }
};

METABLOBS_SUITE(TextPaletteTest)

} // namespace metablobs::test

#include "text_palette_test.moc"
