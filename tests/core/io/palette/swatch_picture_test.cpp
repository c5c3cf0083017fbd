#include "tests/core/io/palette/outcomes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

/// One colour comes twice in a row, and another comes back later.
constexpr const char* swatchCodes = "402030 c04040 e0a030 e0a030 30a060 2060c0 402030 80d0e0 a060c0 f0e0b0";

} // namespace

class SwatchPictureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(makeFiles(m_folder,
                          QString("colors = ['#' + code for code in '%1'.split()]").arg(swatchCodes) + R"(
from PIL import Image, ImageDraw, ImageFilter
def sheet(columns, side, gap=0, ground=(9, 9, 9, 0), label=None, caption=0, shape='rectangle'):
    rows = -(-len(colors) // columns)
    picture = Image.new('RGBA', (columns * (side + gap) + gap, rows * (side + gap + caption) + gap), ground)
    draw = ImageDraw.Draw(picture)
    for i, color in enumerate(colors):
        x, y = gap + i % columns * (side + gap), gap + i // columns * (side + gap + caption)
        getattr(draw, shape)([x, y, x + side - 1, y + side - 1], fill=color)
        if label: draw.text((x + 3, y + 3 + (side if caption else 0)), str(i), fill=label)
    return picture
sheet(10, 1).save('strip.png')
sheet(4, 8).save('short.png')
sheet(10, 12, 3).save('gaps.png')
sheet(5, 16).save('grid.webp', lossless=True)
sheet(5, 16).convert('RGB').save('grid.tif')
sheet(10, 8).convert('RGB').resize((207, 20), Image.NEAREST).save('uneven.png')
sheet(5, 10, 1, 'black').save('lines.png')
sheet(5, 10, 1, 'black').convert('RGB').quantize(16).save('lines.gif')
sheet(5, 10, 1, colors[1]).save('hidden.png')
sheet(4, 10, 0, 'white').save('empty.png')
sheet(5, 24, label='white').save('labels.png')
sheet(4, 30, 14, 'white', 'black', 14).save('page.png')
sheet(5, 30, 6, 'white', shape='ellipse').save('discs.png')
sheet(10, 8).convert('RGB').resize((333, 33), Image.BILINEAR).save('resampled.png')
sheet(5, 40).convert('RGB').filter(ImageFilter.GaussianBlur(1.5)).save('blurred.png')
sheet(5, 37).convert('RGB').save('a.jpg', quality=75)
sheet(5, 50, 9, 'white', 'black').convert('RGB').save('page.jpg', quality=85)
padded = Image.frombytes('P', (10, 1), bytes(range(10)))
padded.putpalette(sheet(10, 1).convert('RGB').tobytes().ljust(768, b'\0'))
padded.save('padded.png')
def strip(name, indices, table, mode='P'):
    picture = Image.frombytes('P', (len(indices), 1), bytes(indices)).resize((8 * len(indices), 8))
    picture.putpalette(bytes.fromhex(table))
    picture.convert(mode).save(name)
strip('greys.png', range(150, 50, -1), ''.join(f'{i:02x}' * 3 for i in range(256)))
strip('reversed.png', [3, 2, 1, 0], 'ff0000 00ff00 0000ff ffffff' + ' 000000' * 252)
strip('whites.png', range(8), 'ff0000 00ff00 0000ff ffff00 00ffff' + ' ffffff' * 3)
strip('blacks.png', [0, 1, 2, 3, 3], 'ff0000 00ff00 0000ff 000000', 'RGB')
sprite = Image.new('RGBA', (16, 16))
ImageDraw.Draw(sprite).ellipse([1, 1, 14, 14], fill='#ff8800', outline='#010203')
sprite.resize((64, 64), Image.NEAREST).save('sprite.png')
Image.new('1', (8193, 8193)).save('huge.png')
)"));
    }

    void swatchesAreFound_data()
    {
        QTest::addColumn<QString>("note");
        QTest::addColumn<int>("levelsOff");
        for (const char* clean :
             {"strip.png", "short.png", "gaps.png", "grid.webp", "grid.tif", "uneven.png"})
            QTest::newRow(clean) << "" << 0;
        QTest::newRow("lines.png") << "grid lines or background, #000000" << 0;
        QTest::newRow("lines.gif") << "grid lines" << 0;
        QTest::newRow("hidden.png") << "was kept" << 0;
        QTest::newRow("empty.png") << "empty cells" << 0;
        QTest::newRow("labels.png") << "labels" << 0;
        QTest::newRow("page.png") << "background" << 0;
        QTest::newRow("discs.png") << "background" << 0;
        QTest::newRow("resampled.png") << "blur" << 0;
        QTest::newRow("blurred.png") << "between the swatches" << 0;
        QTest::newRow("a.jpg") << "JPEG" << 4;
        QTest::newRow("page.jpg") << "JPEG" << 4;
        QTest::newRow("padded.png") << "padding" << 0;
    }

    void swatchesAreFound()
    {
        QFETCH(QString, note);
        QFETCH(int, levelsOff);
        const PaletteFile palette = parsePalette(file(QTest::currentDataTag()));
        QVERIFY2(greatestDifference(palette.colors, hexColors(swatchCodes)) <= levelsOff,
                 qPrintable(hexText(palette.colors).left(300)));
        const QString notes = noticesOf(palette.notices);
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
        QCOMPARE(palette.doubtful, !note.isEmpty() && note != "padding");
    }

    void aTableKeepsItsEntriesAndTheirOrder()
    {
        QCOMPARE(parsePalette(file("greys.png")).colors.size(), 256U);
        QCOMPARE(outcomeOf(file("reversed.png")), "ff0000 00ff00 0000ff ffffff");
        QCOMPARE(outcomeOf(file("whites.png")), "ff0000 00ff00 0000ff ffff00 00ffff ffffff ffffff ffffff");
    }

    void aStripKeepsItsOnlyBlack() { QCOMPARE(outcomeOf(file("blacks.png")), "ff0000 00ff00 0000ff 000000"); }

    void aSpriteGivesItsDistinctColors() { QCOMPARE(outcomeOf(file("sprite.png")), "010203 ff8800"); }

    void badPicturesAreRefused()
    {
        QVERIFY(outcomeOf(file("huge.png")).contains("8193x8193"));
        QVERIFY(outcomeOf(file("a.jpg").chopped(100)).contains("cut short"));
    }

private:
    QByteArray file(const QString& name) const { return contentsOf(m_folder.filePath(name)); }

    QTemporaryDir m_folder;
};

METABLOBS_SUITE(SwatchPictureTest)

} // namespace metablobs::test

#include "swatch_picture_test.moc"
