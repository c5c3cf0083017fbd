#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

namespace metablobs::test {
namespace {

/// Renders the same frames as `output`, and as f0.png, f1.png and so on to compare it with.
Run renderWithFrames(const Workspace& space, const QString& output, const QString& options)
{
    return space.shell("\"$0\" render p.blobs -o f%d.png " + options + " && \"$0\" render p.blobs -o "
                       + output + ' ' + options);
}

constexpr const char* clearAndCycling =
    R"(--set look.clear_index=0 --set 'palette.cycles=[{"from": 1, "to": 255}]' )";
constexpr const char* twoColors = R"(--set look.shading=bands --set look.glow=0 --set look.clear_index=0 )";

} // namespace

/// Each format, read back by a program that is not ours.
class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void pngAndPcxKeepIndicesAndPalette()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(space.shell(R"(for f in png pcx raw pal; do "$0" render p.blobs -o a.$f || exit; done
            "$0" render p.blobs -o clear.png --set look.clear_index=3 &&
            "$0" render p.blobs -o grey.png --set palette.generator.type=grey)"));
        VERIFY_DONE(space.python(R"(
raw, pal = open('a.raw', 'rb').read(), open('a.pal', 'rb').read()
assert max(raw) > 200
for name in 'a.png', 'a.pcx':
    image = Image.open(name)
    assert image.mode == 'P' and image.tobytes() == raw, name
    assert bytes(value >> 2 for value in image.getpalette()) == pal, name
assert Image.open('grey.png').mode == 'P'
assert Image.open('clear.png').info['transparency'] == 3)"));
    }

    void gifKeepsPixelsClearnessCyclesAndTime()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(renderWithFrames(space, "a.gif", QString(clearAndCycling) + "--frames 0:11"));
        VERIFY_DONE(space.python(R"(
def seen(image):
    return [pixel if pixel[3] else None for pixel in image.convert('RGBA').getdata()]
gif, delays = Image.open('a.gif'), []
assert gif.n_frames == 12 and gif.info['loop'] == 0
assert gif.tobytes() == Image.open('f0.png').tobytes()
for frame in range(12):
    gif.seek(frame)
    delays.append(gif.info['duration'])
    assert seen(gif) == seen(Image.open(f'f{frame}.png')), frame
assert delays == [30, 30, 40] * 4, delays)"));
    }

    void aFastGifDropsFramesAndSaysSo()
    {
        REQUIRE_PROGRAM("gifsicle");
        const Workspace space;
        QVERIFY(
            space.metablobs("render p.blobs -o a.gif --set fps=70 --frames 0:69").err.contains("dropped"));
        const Run info = space.run("gifsicle", {"--info", "a.gif"});
        QCOMPARE(info.err, "");
        QCOMPARE(info.out.count("+ image"), 35);
        QCOMPARE(info.out.count("delay 0.02s") * 2 + info.out.count("delay 0.03s") * 3, 100);
    }

    void sheetCellsAreTheFramesOfTheNamedRanges()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(renderWithFrames(space, "a.json --trim --padding 2 --columns 5 --collision --pivot 0.5,1",
                                     QString(clearAndCycling) + "--all-ranges --size 120x51 --scale 2"));
        VERIFY_DONE(space.python(R"(
import json
from PIL import ImageDraw
data = json.load(open('a.json', encoding='utf-8'))
sheet = Image.open(data['meta']['image'])
assert sheet.mode == 'P' and sheet.size == tuple(data['meta']['size'].values())
odd = 'a "b" <&> */ \\ é'
assert [(t['name'], t['from'], t['to']) for t in data['meta']['frameTags']] == [('idle', 0, 11), (odd, 12, 16)]
assert data['animations'][odd] == ['12', '13', '14', '15', '16']
assert sum(frame['duration'] for frame in data['frames'].values()) == 567
for cell, number in enumerate([*range(12), *range(14, 19)]):
    frame, original = data['frames'][str(cell)], Image.open(f'f{number}.png')
    x, y, w, h = frame['frame'].values()
    assert frame['trimmed'] and frame['anchor'] == {'x': 0.5, 'y': 1} and x == cell % 5 * (w + 2)
    whole = Image.new('P', tuple(frame['sourceSize'].values()))
    whole.putpalette(sheet.getpalette())
    whole.paste(sheet.crop((x, y, x + w, y + h)), tuple(frame['spriteSourceSize'].values())[:2])
    assert whole.convert('RGB').tobytes() == original.convert('RGB').tobytes(), cell
    mask = Image.new('1', whole.size)
    for polygon in frame['collision']:
        ImageDraw.Draw(mask).polygon([tuple(corner) for corner in polygon], fill=1)
        for (ax, ay), (bx, by), (cx, cy) in zip(polygon, polygon[1:] + polygon, polygon[2:] + polygon):
            assert abs((bx - ax) * (cy - by) - (by - ay) * (cx - bx)) > 1e-7
    solid = [covered for covered, level in zip(mask.getdata(), original.getdata()) if level >= 128]
    assert sum(map(bool, solid)) > 0.85 * len(solid) and sum(map(bool, mask.getdata())) < 1.5 * len(solid), cell)"));
    }

    void videoHasEveryFrameInTheRightColours_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("decoder");
        QTest::addColumn<QByteArray>("stream");
        QTest::newRow("mp4") << "-a:b $x.mp4"
                             << "h264" << QByteArray("82,52,5:6,20\n");
        // A WebM holds the shown width in whole pixels: 68 is the nearest to five sixths of 81.
        QTest::newRow("webm") << "-a:b $x.webm"
                              << "libvpx-vp9" << QByteArray("81,51,68:81,20\n");
    }

    void videoHasEveryFrameInTheRightColours()
    {
        REQUIRE_PROGRAM("ffmpeg");
        QFETCH(QString, file);
        QFETCH(QString, decoder);
        QFETCH(QByteArray, stream);
        const Workspace space;
        space.write("two.hex", "20c040\ne03050\n");
        VERIFY_DONE(space.metablobs("render p.blobs --set canvas.pixels=vga --set look.clear_index=0 "
                                    "--palette two.hex --spread bands -o \""
                                    + file + '"'));
        QCOMPARE(space
                     .run("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                                      "stream=width,height,sample_aspect_ratio,nb_read_frames", "-of",
                                      "csv=p=0", "./" + file})
                     .out,
                 stream);

        const QByteArray pixels = space
                                      .run("ffmpeg", {"-c:v", decoder, "-i", "./" + file, "-frames:v", "1",
                                                      "-pix_fmt", "rgba", "-f", "rawvideo", "-"})
                                      .out;
        const auto channel = [&](int x, int y, int which) {
            return static_cast<uchar>(pixels.at((y * stream.left(2).toInt() + x) * 4 + which));
        };
        const QByteArray red = QByteArray::fromHex("e03050ff");
        for (int which = 0; which < 4; ++which)
            QVERIFY(std::abs(channel(20, 14, which) - static_cast<uchar>(red[which])) <= 6);
        QCOMPARE(channel(2, 48, 3) < 8, decoder != "h264");
    }

    void svgCoversTheThresholdedFrame()
    {
        REQUIRE_PROGRAM("pillow");
        REQUIRE_PROGRAM("rsvg-convert");
        const Workspace space;
        VERIFY_DONE(space.metablobs(
            QString("render p.blobs -o a.svg --size 405x255 --frames 2:5 --set description=<a>&]]> ")
            + twoColors));
        VERIFY_DONE(space.metablobs("render p.blobs -o a.raw --size 405x255 --frame 2"));
        VERIFY_DONE(space.run("rsvg-convert", {"a.svg", "-o", "a.png"}));
        VERIFY_DONE(space.python(R"(
from xml.etree import ElementTree
drawn = [alpha >= 128 for alpha in Image.open('a.png').getchannel('A').getdata()]
solid = [level >= 128 for level in open('a.raw', 'rb').read()]
assert not drawn[125 * 405 + 300], 'the hole is filled'
overlap = sum(a and b for a, b in zip(drawn, solid)) / sum(a or b for a, b in zip(drawn, solid))
assert overlap >= 0.99, overlap
svg = ElementTree.parse('a.svg')
assert svg.find('{*}desc').text == '<a>&]]>'
assert [a.get('keyTimes') for a in svg.findall('.//{*}animate')] == ['0;0.25', '0;0.25;0.5', '0;0.5;0.75', '0;0.75'])"));
    }

    void svgKeepsTheTintsWithinABlob()
    {
        REQUIRE_PROGRAM("pillow");
        REQUIRE_PROGRAM("rsvg-convert");
        const Workspace space;
        VERIFY_DONE(space.shell(R"(for f in svg png; do "$0" render slime -o a.$f --size 512x512 || exit; done
            rsvg-convert a.svg -o drawn.png)"));
        VERIFY_DONE(space.python(R"(
from collections import Counter
pairs = list(zip(*(Image.open(name).convert('RGBA').getdata() for name in ('a.png', 'drawn.png'))))
kept = Counter(own for own, drawn in pairs if own == drawn)
for color, count in Counter(own for own, _ in pairs if own[3]).items():
    assert kept[color] > 0.75 * count, color)"));
    }

    void svgHasTheBackdropAndOnlyTheTintsThatMeet()
    {
        REQUIRE_PROGRAM("pillow");
        REQUIRE_PROGRAM("rsvg-convert");
        const Workspace space;
        for (const QString type : {"gradient", "radial"}) {
            for (const QString file : {"a.svg", "a.png"})
                VERIFY_DONE(space.metablobs(
                    "render jelly --frame 200 -o " + file
                    + " --set look.shading=bands --set look.glow=0"
                      " --set look.dither=off --set look.backdrop.angle=30 --set look.backdrop.type="
                    + type));
            VERIFY_DONE(space.run("rsvg-convert", {"a.svg", "-o", "drawn.png"}));
            VERIFY_DONE(space.python(R"(
pairs = list(zip(*(Image.open(name).convert('RGB').getdata() for name in ('a.png', 'drawn.png'))))
wrong = sum(max(abs(a - b) for a, b in zip(*pair)) > 32 for pair in pairs)
assert wrong < 0.012 * len(pairs), wrong)"));
        }
    }

    void aHeightMapHasSixteenBits()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(space.metablobs("render p.blobs -o a.png --format height --scale 2"));
        VERIFY_DONE(space.python("image = Image.open('a.png')\nassert image.size == (162, 102) and "
                                 "len(set(image.getdata())) > 256"));
    }

    void theCTablesReproduceAClassicFrame()
    {
        REQUIRE_PROGRAM("cc");
        const Workspace space;
        const Run kit = space.metablobs("render qb-sine -o tables.h --frames 1:40 --symbol \"kit */ é\"");
        QCOMPARE(kit.err, "");
        space.write("demo.c", R"(#include <stdio.h>
            #include "tables.h"
            int main(void) {
                static int sum[KIT_HEIGHT][KIT_WIDTH];
                const short *corner = kit_corners + 39 * KIT_BALLS * 2;
                int ball, i, x, y;
                for (ball = 0; ball < KIT_BALLS; ++ball, corner += 2)
                    for (i = 0; i < kit_sides[ball] * kit_sides[ball]; ++i) {
                        x = corner[0] + i % kit_sides[ball];
                        y = corner[1] + i / kit_sides[ball];
                        if (x >= 0 && x < KIT_WIDTH && y >= 0 && y < KIT_HEIGHT)
                            sum[y][x] += kit_lightmaps[kit_offsets[ball] + i];
                    }
                for (y = 0; y < KIT_HEIGHT; ++y)
                    for (x = 0; x < KIT_WIDTH; ++x)
                        putchar(sum[y][x] > 255 ? 255 : sum[y][x]);
                return 0;
            })");
        VERIFY_DONE(space.shell("cc -std=c89 -pedantic -Wall -Werror demo.c -o demo && ./demo >demo.raw"));
        QCOMPARE(space.read("demo.raw").size(), 64'000);
        QCOMPARE(space.read("demo.raw"), space.metablobs("render qb-sine -o - --format raw --frame 40").out);
    }

    void aKitSaysWhatItsTablesDoNotDraw()
    {
        const Workspace space;
        space.write("ring.blobs", R"({"metablobs": 2, "blobs": [{"kind": "ring", "position": [50, 50]}]})");
        QVERIFY(space.metablobs("render ring.blobs -o a.h").err.contains("no lightmaps"));
        const QString dying = "render qb-sine -o a.h --set blobs.0.life.last=5 --frames ";
        QCOMPARE(space.metablobs(dying + "0:5").err, "");
        QVERIFY(space.metablobs(dying + "0:9").err.contains("at frame 6"));
    }

    void theCTablesListTheCyclingRanges()
    {
        REQUIRE_PROGRAM("cc");
        const Workspace space;
        space.write("c.blobs", R"({"metablobs": 2, "palette": {"cycles": [{"from": 16, "to": 47}]}})");
        space.write("demo.c", R"(#include "kit.h"
            int main(void) { return !(KIT_CYCLES == 1 && kit_cycles[0] == 16 && kit_cycles[1] == 47); })");
        VERIFY_DONE(space.shell("\"$0\" render c.blobs -o kit.h && cc demo.c -o demo && ./demo"));
    }

    void heightMapsThatDifferInScaleAreNoted()
    {
        const Workspace space;
        const QString maps = "render glow -o h%d.png --format height --size 64x40 --frames 0:30 --every 10";
        QVERIFY(space.metablobs(maps).err.contains("levels of black and white"));
        QCOMPARE(space.metablobs(maps + " --set blobs=[]").err, "");
    }

    void nasmAssemblesToTheBinaryKit()
    {
        REQUIRE_PROGRAM("nasm");
        const Workspace space;
        VERIFY_DONE(space.shell("\"$0\" render p.blobs -o 3d.asm && \"$0\" render p.blobs -o a.bin && nasm "
                                "-Werror 3d.asm -o all"));
        QCOMPARE(space.read("a.pal").size(), 768);
        QCOMPARE(space.read("a.lmp").size(),
                 2 * (48 * 48 + 12 * 12)); // a negative weight takes two bytes a cell
        QCOMPARE(space.read("a.pos").size(), 20 * 2 * 2 * 2);
        QVERIFY(
            space.read("all").startsWith(space.read("a.pal") + space.read("a.raw") + space.read("a.lmp")));
        QVERIFY(space.read("all").endsWith(space.read("a.pos")));
    }
};

METABLOBS_SUITE(ReadersTest)

} // namespace metablobs::test

#include "readers_test.moc"
