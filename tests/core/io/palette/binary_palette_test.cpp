#include "tests/core/io/palette/outcomes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class BinaryPaletteTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(makeFiles(m_folder, R"(
import struct, zipfile
def save(name, data): open(name, 'wb').write(data)
def archive(name, entry, text):
    with zipfile.ZipFile(name, 'w', zipfile.ZIP_DEFLATED) as z: z.writestr(entry, text)
def swatch(color, column): return f'<ColorSetEntry><{color}/><Position row="0" column="{column}"/></ColorSetEntry>'
archive('a.kpl', 'colorset.xml', '<Colorset name="A &amp; B"><Group>' + swatch('CMYK c="1" m="0" y="0" k="0"', 0) + '</Group>'
    + swatch('RGB space="sRGB-elle-V2-g10.icc" r="0.21586" g="0" b="1"', 1) + swatch('sRGB r="1" g="0,5333" b="0"', 0)
    + swatch('Gray g="0.2"', 5) + swatch('Lab L="100" a="0" b="0"', 6) + '</Colorset>')
archive('a.swatches', 'Swatches.json', '[]')
archive('bomb.kpl', 'colorset.xml', bytes(17 << 20))
bomb = open('bomb.kpl', 'rb').read()
save('liar.kpl', bomb.replace(struct.pack('<I', 17 << 20), struct.pack('<I', 100)))

def sprite(*chunks):
    body = b''.join(struct.pack('<IH', 6 + len(data), kind) + data for kind, data in chunks)
    frame = struct.pack('<IHH8x', 16 + len(body), 0xf1fa, len(chunks)) + body
    return struct.pack('<IHH', 128 + len(frame), 0xa5e0, 1).ljust(128, b'\0') + frame
packets = (4, struct.pack('<HBB', 1, 0, 2) + bytes([9, 9, 9, 8, 8, 8]))
save('old.ase', sprite((0x2004, bytes(20)), packets))
save('a.aseprite', sprite((0x2019, struct.pack('<III8x', 2, 0, 1) + b'\1\0\xff\x88\0\0\2\0hi' + b'\0\0\1\2\3\xff'), packets))

def chunk(kind, data): return kind + struct.pack('>I', len(data)) + data + bytes(len(data) % 2)
save('a.lbm', chunk(b'FORM', b'PBM ' + chunk(b'ANNO', b'odd') + chunk(b'CMAP', b'\xff\x88\0\1\2\3') + chunk(b'BODY', bytes(9))))
save('a.anim', chunk(b'FORM', b'ANIM' + chunk(b'FORM', b'ILBM' + chunk(b'CMAP', b'\xf0\x80\0'))))
)"));
    }

    void kritaSwatchesComeInTheOrderOfTheirGrid()
    {
        const PaletteFile palette = parsePalette(file("a.kpl"));
        QCOMPARE(hexText(palette.colors), "ff8800 8000ff 333333 ffffff 00ffff");
        QCOMPARE(palette.name, "A & B");
        QVERIFY(noticesOf(palette.notices).contains("CMYK"));
    }

    void otherArchivesAreRefused()
    {
        QVERIFY(outcomeOf(file("a.swatches")).contains("Procreate"));
        QVERIFY(outcomeOf(file("bomb.kpl")).contains("more than 16 MiB"));
        QVERIFY(outcomeOf(file("liar.kpl")).contains("cannot be unpacked"));
    }

    void spritesAndIffGiveTheirTables()
    {
        QCOMPARE(outcomeOf(file("a.aseprite")), "ff8800 010203");
        QCOMPARE(outcomeOf(file("old.ase")), "090909 080808");
        QCOMPARE(outcomeOf(file("a.lbm")), "ff8800 010203");
        QCOMPARE(outcomeOf(file("a.anim")), "ff8800");
    }

    void truncatedFilesAreRefused()
    {
        for (const char* name : {"a.kpl", "a.aseprite", "a.lbm"}) {
            const QByteArray bytes = file(name);
            for (qsizetype size = 0; size < bytes.size(); ++size)
                QVERIFY2(outcomeOf(bytes.left(size)).startsWith("refused"), name);
        }
    }

    void theFirstOfSeveralRawPalettesIsRead()
    {
        const std::vector<Rgb> colors = randomColors(paletteSize);
        const QByteArray first = encodePalette({.colors = colors}, choosePaletteFormat({}, "raw")).bytes;
        const PaletteFile palette = parsePalette(first + QByteArray(13 * 768, '\x70'), "PLAYPAL");
        QCOMPARE(hexText(palette.colors), hexText(colors));
        QVERIFY(noticesOf(palette.notices).contains("14 raw palettes"));
        QVERIFY(outcomeOf(first.repeated(4), "a.bin").startsWith("refused"));
    }

    void aRawPaletteMaySpellAShortSignature()
    {
        for (const char* start : {"464f524d0001", "ffd8ffdb0001", "49492a000102", "01020304e0a5"}) {
            const QString outcome = outcomeOf(QByteArray::fromHex(start).leftJustified(768, '\x90'), "a.pal");
            QCOMPARE(outcome.left(13).remove(' '), start);
        }
    }

    void aSpotColorCostsANote()
    {
        const PaletteFile palette = parsePalette(QByteArray::fromHex(
            "0001 0003 0000 ffff888800000000 0003 3138352043000000 0000 0101020203030000"));
        QCOMPARE(hexText(palette.colors), "ff8800 010203");
        QVERIFY(noticesOf(palette.notices).contains("swatch 2 was left out"));
    }

private:
    QByteArray file(const QString& name) const { return contentsOf(m_folder.filePath(name)); }

    QTemporaryDir m_folder;
};

METABLOBS_SUITE(BinaryPaletteTest)

} // namespace metablobs::test

#include "binary_palette_test.moc"
