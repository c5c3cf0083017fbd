#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

namespace metablobs::test {
namespace {

/// A pale disc that circles at 60 fps over a clear magenta, on a canvas with odd sides.
constexpr const char* paleDisc = R"({"metablobs": 1, "canvas": {"width": 95, "height": 81}, "fps": 60,
    "blobs": [{"kind": "point", "position": [48, 40], "radius": 50,
               "motion": {"type": "orbit", "amplitude": [10, 8], "frequency": [3, 3]}}],
    "look": {"shading": "bands", "clear_index": 0, "glow": 0, "colors": 2,
             "bands": [{"from": 128, "to": 255, "index": 1}]},
    "palette": {"colors": ["#ff00ff", "#f0f0f0"]}, "timeline": {"last": 11}})";

/// Renders `output`, and the same frames as f0.png, f1.png and so on.
Run renderPaleDisc(const Workspace& space, const QString& output, const QString& options)
{
    space.write("d.blobs", paleDisc);
    return space.shell("\"$0\" render d.blobs -o f%d.png " + options + " && \"$0\" render d.blobs -o "
                       + output + ' ' + options);
}

const QString seenPixels = R"(
def seen(image):
    return [pixel if pixel[3] else None for pixel in image.convert('RGBA').getdata()]
)";

} // namespace

/// True colour and transparency in each format, read back by a program that is not ours.
class AlphaTest : public QObject {
    Q_OBJECT

private slots:
    void aSmoothPngHasStraightAlphaThatCoversTheDisc()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(
            renderPaleDisc(space, "big.png --scale 2", "--smooth --frame 0 --set palette.colors.1=#f08020"));
        VERIFY_DONE(space.python(R"(
import math
image = Image.open('f0.png')
assert image.mode == 'RGBA'
pixels = list(image.getdata())
assert sum(0 < pixel[3] < 255 for pixel in pixels) > 100
assert all(max(abs(a - b) for a, b in zip(pixel, (240, 128, 32))) <= 2 for pixel in pixels if pixel[3] > 127)
assert abs(sum(pixel[3] for pixel in pixels) / 255 / (math.pi * 25 ** 2) - 1) < 0.02
assert Image.open('big.png').tobytes() == image.resize((190, 162), Image.NEAREST).tobytes())"));
    }

    void animationsHoldEveryFrameAtTheTrueRate_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("options");
        for (const char* file : {"a.apng", "a.webp"}) {
            for (const char* options :
                 {"--indexed", "--smooth", R"(--set 'palette.cycles=[{"from": 1, "to": 255}]')"})
                QTest::addRow("%s %s", file, options) << file << options;
        }
    }

    void animationsHoldEveryFrameAtTheTrueRate()
    {
        REQUIRE_PROGRAM("pillow");
        QFETCH(QString, file);
        QFETCH(QString, options);
        const Workspace space;
        VERIFY_DONE(renderPaleDisc(space, file, options));
        VERIFY_DONE(space.python(seenPixels + "animation = Image.open('" + file + R"(')
assert animation.n_frames == 12 and animation.info['loop'] == 0
elapsed = 0
for frame in range(12):
    animation.seek(frame)
    assert seen(animation) == seen(Image.open(f'f{frame}.png')), frame
    elapsed += animation.info['duration']
    assert abs(elapsed - (frame + 1) * 1000 / 60) <= 0.5, elapsed)"));
    }

    void anIndexedApngKeepsIndicesAndAnOddRate()
    {
        REQUIRE_PROGRAM("pillow");
        REQUIRE_PROGRAM("ffmpeg");
        const Workspace space;
        VERIFY_DONE(renderPaleDisc(space, "a.apng", "--set fps=29.97"));
        VERIFY_DONE(space.run("ffmpeg", {"-v", "error", "-xerror", "-i", "a.apng", "-f", "null", "-"}));
        VERIFY_DONE(space.python(R"(
animation = Image.open('a.apng')
assert animation.mode == 'P' and animation.tobytes() == Image.open('f0.png').tobytes()
assert abs(animation.info['duration'] - 1000 / 29.97) < 1e-9)"));
    }

    void aLossyWebpIsSmaller()
    {
        const Workspace space;
        VERIFY_DONE(space.metablobs("render jelly --frames 0:1 --smooth -o exact.webp"));
        VERIFY_DONE(space.metablobs("render jelly --frames 0:1 --smooth -o lossy.webp --quality 50"));
        QVERIFY(2 * space.read("lossy.webp").size() < space.read("exact.webp").size());
    }

    void aSmoothSheetsCellsAreItsFrames()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(renderPaleDisc(space, "a.json --trim --padding 1 --columns 5", "--smooth"));
        VERIFY_DONE(space.python(seenPixels + R"(
import json
sheet = Image.open('a.png')
assert sheet.mode == 'RGBA' and sheet.getpixel((sheet.width - 1, sheet.height - 1))[3] == 0
for number, frame in json.load(open('a.json'))['frames'].items():
    x, y, w, h = frame['frame'].values()
    whole = Image.new('RGBA', (95, 81))
    whole.paste(sheet.crop((x, y, x + w, y + h)), tuple(frame['spriteSourceSize'].values())[:2])
    assert w < 95 and seen(whole) == seen(Image.open(f'f{number}.png')), number)"));
    }

    void videoHasNoFringeOfTheClearColour_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("decoder");
        QTest::addColumn<QString>("options");
        for (const char* options : {"--indexed", "--smooth"}) {
            QTest::addRow("webm %s", options) << "a.webm"
                                              << "libvpx-vp9" << options;
            QTest::addRow("mov %s", options) << "a.mov"
                                             << "prores" << options;
        }
    }

    void videoHasNoFringeOfTheClearColour()
    {
        REQUIRE_PROGRAM("pillow");
        REQUIRE_PROGRAM("ffmpeg");
        QFETCH(QString, file);
        QFETCH(QString, decoder);
        QFETCH(QString, options);
        const Workspace space;
        VERIFY_DONE(renderPaleDisc(space, file, options));
        VERIFY_DONE(space.run(
            "ffmpeg", {"-c:v", decoder, "-i", file, "-pix_fmt", "rgba", "-start_number", "0", "v%d.png"}));
        VERIFY_DONE(space.python(R"(
for frame in range(12):
    video, still = Image.open(f'v{frame}.png'), Image.open(f'f{frame}.png').convert('RGBA')
    assert video.size == still.size
    gaps = [abs(a[3] - b[3]) for a, b in zip(video.getdata(), still.getdata())]
    assert sum(gaps) / len(gaps) < 1.5, frame
    fringe = max(abs(channel - 240) for pixel in video.getdata() if pixel[3] > 32 for channel in pixel[:3])
    assert fringe <= 12, (frame, fringe))"));
    }

    void aSmoothMp4ShowsTheClearColourAsAKey()
    {
        REQUIRE_PROGRAM("pillow");
        REQUIRE_PROGRAM("ffmpeg");
        const Workspace space;
        VERIFY_DONE(renderPaleDisc(space, "a.mp4", "--smooth"));
        VERIFY_DONE(space.run("ffmpeg", {"-i", "a.mp4", "-frames:v", "1", "v.png"}));
        VERIFY_DONE(space.python(R"(
for place, colour in ((4, 4), (255, 0, 255)), ((48, 40), (240, 240, 240)):
    assert all(abs(a - b) <= 6 for a, b in zip(Image.open('v.png').getpixel(place), colour)), place)"));
    }

    void anIndexedFormatSaysThatItIsNotSmooth()
    {
        const Workspace space;
        for (const QString format : {"gif", "raw", "pcx"}) {
            const Run plain = space.metablobs("render p.blobs --frame 0 -o - --format " + format);
            const Run smooth = space.metablobs("render p.blobs --frame 0 -o - --smooth --format " + format);
            VERIFY_DONE(smooth);
            QCOMPARE(plain.err, "");
            QVERIFY(smooth.err.contains("not smooth"));
            QCOMPARE(smooth.out, plain.out);
        }
        QCOMPARE(space.metablobs("render p.blobs -o a.png --smooth --indexed").status, 2);
    }

    void aHaloIsNoted()
    {
        const Workspace space;
        const QString clear = "render p.blobs -o a.png --set look.shading=lit --set look.clear_index=0 ";
        QVERIFY(space.metablobs(clear).err.contains("halo"));
        QVERIFY(space.metablobs(clear + "--set look.glow=0 --set look.surface.antialias=true")
                    .err.contains("halo"));
        QCOMPARE(space.metablobs(clear + "--set look.glow=0").err, "");
        QCOMPARE(space.metablobs(clear + "--smooth").err, "");
    }
};

METABLOBS_SUITE(AlphaTest)

} // namespace metablobs::test

#include "alpha_test.moc"
