#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class GifTest : public QObject {
    Q_OBJECT

private slots:
    void everyReaderSeesTheFramesInFewBytes_data()
    {
        QTest::addColumn<QString>("options");
        const QString ground = R"(--set 'reliefs=[{"type": "land", "high": 120}]' )";
        const QString cycles = R"(--set 'palette.cycles=[{"from": 100, "to": 160}]' )";
        QTest::newRow("still ground") << ground;
        QTest::newRow("enlarged") << ground + "--scale 3";
        QTest::newRow("cycling") << ground + cycles;
        QTest::newRow("clear") << "--set look.clear_index=0 --size 162x102";
        QTest::newRow("clear within, cycling") << ground + cycles + "--set look.clear_index=255";
        QTest::newRow("few colours")
            << "--set look.shading=bands --set look.glow=0 --palette four.hex --scale 4";
    }

    void everyReaderSeesTheFramesInFewBytes()
    {
        REQUIRE_PROGRAM("pillow");
        REQUIRE_PROGRAM("gifsicle");
        REQUIRE_PROGRAM("ffmpeg");
        QFETCH(QString, options);
        const Workspace space;
        space.write("four.hex", "000000\n20c040\ne03050\nffffff\n");
        VERIFY_DONE(space.shell(R"(for out in f%d.png a.gif; do "$0" render p.blobs -o $out )" + options
                                + R"( || exit; done
            gifsicle -O3 a.gif -o best.gif && 
            ffmpeg -v error -xerror -i a.gif -vsync passthrough -pix_fmt rgba -f rawvideo a.rgba)"));
        VERIFY_DONE(space.python(R"(
import os
def seen(image):
    return Image.alpha_composite(Image.new('RGBA', image.size, '#123456'), image.convert('RGBA')).tobytes()
gif, best, video = Image.open('a.gif'), Image.open('best.gif'), open('a.rgba', 'rb')
assert gif.n_frames == 20
for frame in range(20):
    own = seen(Image.open(f'f{frame}.png'))
    gif.seek(frame)
    best.seek(frame)
    assert seen(gif) == own, ('Pillow', frame)
    assert seen(best) == own, ('gifsicle', frame)
    assert seen(Image.frombytes('RGBA', gif.size, video.read(len(own)))) == own, ('ffmpeg', frame)
sizes = os.path.getsize('a.gif'), os.path.getsize('best.gif')
assert sizes[0] < 1.3 * sizes[1], sizes)"));
    }

    void framesThatStandStillAreKeptAndCostLittle()
    {
        REQUIRE_PROGRAM("gifsicle");
        const Workspace space;
        const QString render = "render p.blobs --set world.gravity=[0,0] --set blobs.0.velocity=[0,0] --set "
                               "blobs.1.velocity=[0,0] ";
        VERIFY_DONE(space.metablobs(render + "-o one.gif --frame 0"));
        VERIFY_DONE(space.metablobs(render + "-o all.gif"));
        QCOMPARE(space.run("gifsicle", {"--info", "all.gif"}).out.count("+ image"), 20);
        QVERIFY(space.read("all.gif").size() <= space.read("one.gif").size() + 19 * 30);
    }
};

METABLOBS_SUITE(GifTest)

} // namespace metablobs::test

#include "gif_test.moc"
