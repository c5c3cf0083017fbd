#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class ClipsTest : public QObject {
    Q_OBJECT

private slots:
    void animationsSayWhetherTheyRepeat()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(space.shell(R"(for f in gif apng webp svg; do
            "$0" render p.blobs -o loop.$f --no-loop && "$0" render p.blobs -o flag.$f --once &&
            "$0" render p.blobs -o range.$f --range idle --set timeline.ranges.0.loop=once || exit; done)"));
        VERIFY_DONE(space.python(R"(
for name in 'loop', 'flag', 'range':
    plays = [Image.open(f'{name}.{kind}').info.get('loop') for kind in ('gif', 'apng', 'webp')]
    assert plays == ([0, 0, 0] if name == 'loop' else [None, 1, 1]), (name, plays)
    assert ('indefinite' in open(name + '.svg').read()) == (name == 'loop'))"));
    }

    void aGifThatDropsFramesStillEndsOnTheLast()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(space.metablobs("render p.blobs -o a.gif --once --set fps=60"));
        VERIFY_DONE(space.metablobs("render p.blobs -o last.png --frame 19 --set fps=60"));
        VERIFY_DONE(space.python(R"(
gif = Image.open('a.gif')
assert gif.n_frames == 10
gif.seek(9)
assert gif.convert('RGB').tobytes() == Image.open('last.png').convert('RGB').tobytes())"));
    }

    void aSheetGivesEachRangeARowAndTagsThoseThatPlayOnce()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        VERIFY_DONE(space.shell(R"(once="--set timeline.ranges.1.loop=once"
            "$0" render p.blobs -o rows.json --range-rows --padding 1 $once &&
            "$0" render p.blobs -o wrapped.json --range-rows --padding 1 --columns 5 $once &&
            "$0" render p.blobs -o f%d.png --all-ranges)"));
        VERIFY_DONE(space.python(R"(
import json
for name, rows in ('rows', [12, 5]), ('wrapped', [5, 5, 2, 5]):
    data, sheet = json.load(open(name + '.json', encoding='utf-8')), Image.open(name + '.png')
    assert [tag.get('repeat') for tag in data['meta']['frameTags']] == [None, '1']
    assert sheet.size == (max(rows) * 82 - 1, len(rows) * 52 - 1), sheet.size
    places = [(x * 82, y * 52) for y, length in enumerate(rows) for x in range(length)]
    for (x, y), frame, number in zip(places, data['frames'].values(), [*range(12), *range(14, 19)], strict=True):
        assert frame['frame'] == {'x': x, 'y': y, 'w': 81, 'h': 51}
        assert sheet.crop((x, y, x + 81, y + 51)).tobytes() == Image.open(f'f{number}.png').tobytes())"));
    }

    void snappedEyesKeepTheirShapeAtAnySize()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace space;
        const QByteArray colors = R"("palette": {"colors": ["#000000", "#16243a", "#44c454"]}})";
        space.write("eye.blobs", R"({"metablobs": 2, "canvas": {"width": 32, "height": 32},
            "falloffs": {"disc": {"points": [[0, 1], [1, 1]], "interpolation": "step"}},
            "blobs": [{"kind": "ring", "position": [12, 12], "velocity": [17, 0], "radius": 9, "reach": 4, "inset": 4},
                {"kind": "point", "position": [11, 11], "radius": 1.3, "weight": 1500, "falloff": "disc", "tint": 1,
                 "stretch": 1.4, "angle": 90, "motion": {"type": "ride", "host": 0}}],
            "look": {"shading": "bands", "glow": 0, "colors": 3, "tints": [{"first": 2, "last": 2}, {"first": 1, "last": 1}]},)"
                                     + colors);
        VERIFY_DONE(space.shell(R"(for size in 32x32 45x45 64x50; do for snap in off center corner; do
            "$0" render eye.blobs -o $snap-$size.raw --frames 0:39 --size $size --set blobs.1.snap=$snap || exit
            done; done)"));
        VERIFY_DONE(space.python(R"(
def shapes(snap, width, height):
    raw, found = open(f'{snap}-{width}x{height}.raw', 'rb').read(), set()
    for start in range(0, len(raw), width * height):
        eye = Image.frombytes('L', (width, height), raw[start:]).point(lambda index: index == 1)
        found.add((eye.crop(eye.getbbox()).size, eye.crop(eye.getbbox()).tobytes()))
    return len(found)
for size in (32, 32), (45, 45), (64, 50):
    assert shapes('off', *size) > 1 and shapes('center', *size) == shapes('corner', *size) == 1, size)"));
    }
};

METABLOBS_SUITE(ClipsTest)

} // namespace metablobs::test

#include "clips_test.moc"
