#include "core/io/files.h"
#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace metablobs::test {
namespace {

/// `frames`, by name, each with its page's picture as `page`; and `restored`, which undoes trimming.
constexpr const char* sheetReader = R"(
import glob, json
first = json.load(open('a.json', encoding='utf-8'))
pages = [first] + [json.load(open(name)) for name in first['meta'].get('related_multi_packs', [])]
frames = {}
for page in pages:
    page['picture'] = Image.open(page['meta']['image'])
    assert page['picture'].size == tuple(page['meta']['size'].values())
    assert not frames.keys() & page['frames'].keys()
    frames.update({name: dict(frame, page=page['picture']) for name, frame in page['frames'].items()})
originals = [Image.open(name).convert('RGBA') for name in sorted(glob.glob('f*.png'))]
def restored(page, region, corner, size):
    x, y, w, h = region
    whole = Image.new('RGBA', tuple(size))
    whole.paste(page.convert('RGBA').crop((x, y, x + w, y + h)), tuple(corner))
    return whole
def seen(picture):
    return [pixel if pixel[3] else 0 for pixel in picture.getdata()]
)";

constexpr const char* thereAndBack =
    "p.blobs --set look.clear_index=0 --set look.glow=0 --frames 0:6 --ping-pong ";

QJsonArray tagsOf(const Workspace& folder)
{
    return QJsonDocument::fromJson(folder.read("a.json"))["meta"]["frameTags"].toArray();
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameComesBackFromItsCell_data()
    {
        QTest::addColumn<QString>("color");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("facts"); // margin, extrude, cells, pages
        QTest::newRow("margin") << ""
                                << "--margin 3 --padding 1"
                                << "3, 0, 12, 1";
        QTest::newRow("extruded") << ""
                                  << "--trim --extrude 2"
                                  << "0, 2, 12, 1";
        QTest::newRow("shared") << ""
                                << "--share-cells"
                                << "0, 0, 7, 1";
        QTest::newRow("pages") << ""
                               << "--page-size 162"
                               << "0, 0, 12, 2";
        QTest::newRow("all, smooth")
            << "--smooth"
            << "--page-size 180 --share-cells --extrude 1 --margin 2 --padding 3 --columns 1"
            << "2, 1, 7, 3";
    }

    void everyFrameComesBackFromItsCell()
    {
        REQUIRE_PROGRAM("pillow");
        QFETCH(QString, color);
        QFETCH(QString, options);
        QFETCH(QString, facts);
        const Workspace folder;
        const QString render = QString("render ") + thereAndBack + color;
        VERIFY_DONE(folder.metablobs(render + " -o f%02d.png"));
        VERIFY_DONE(folder.metablobs(render + " -o a.json " + options));
        VERIFY_DONE(folder.python(sheetReader + ("margin, extrude, cells, count = " + facts) + R"(
assert len(pages) == count and len(frames) == len(originals) == 12
assert len({(id(frame['page']), str(frame['frame'])) for frame in frames.values()}) == cells
for index, original in enumerate(originals):
    frame = frames[str(index)]
    corner = list(frame['spriteSourceSize'].values())[:2]
    assert seen(restored(frame['page'], frame['frame'].values(), corner, original.size)) == seen(original), index
for page in pages:
    picture = page['picture'].convert('RGBA')
    outside = picture.copy()
    for x, y, w, h in (frame['frame'].values() for frame in page['frames'].values()):
        left, top, right, bottom = x - extrude, y - extrude, x + w + extrude, y + h + extrude
        assert min(left, top, picture.width - right, picture.height - bottom) >= margin
        outside.paste((0, 0, 0, 0), (left, top, right, bottom))
        for j in range(top, bottom):
            for i in range(left, right):
                assert picture.getpixel((i, j)) == picture.getpixel((min(max(i, x), x + w - 1), min(max(j, y), y + h - 1)))
    assert not any(seen(outside)))"));
    }

    void framesWhoseColoursHaveCycledAreNotShared()
    {
        const Workspace folder;
        const auto sheetHeight = [&](const QByteArray& cycle) {
            folder.write("c.blobs", R"({"metablobs": 2, "canvas": {"width": 16, "height": 16}, "fps": 2,
                "blobs": [{"kind": "point", "position": [8, 8], "radius": 8, "weight": 100}],
                "timeline": {"last": 3}, "palette": {"cycles": [)"
                                        + cycle + "]}}");
            folder.metablobs("render c.blobs -o a.json --share-cells --columns 1");
            return QJsonDocument::fromJson(folder.read("a.json"))["meta"]["size"]["h"].toInt();
        };
        QCOMPARE(sheetHeight(R"({"from": 200, "to": 255})"), 16);
        QCOMPARE(sheetHeight(R"({"from": 1, "to": 255})"), 64);
    }

    void whatAnEngineMayTripOnIsNoted()
    {
        const Workspace folder;
        const auto notes = [&](const QString& options) {
            const Run run = folder.metablobs("render p.blobs --frames 0:1 -o a.json " + options);
            return run.status == 0 ? run.err : "failed";
        };
        QCOMPARE(notes("--size 2048x8 --columns 2"), "");
        QVERIFY(notes("--size 2049x8 --columns 2").contains("4098x8"));
        QCOMPARE(notes("--size 2049x8 --columns 2 --page-size 4096"), "");
        const QString trimmed = "--set look.clear_index=0 --set look.glow=0 --trim ";
        QVERIFY(notes(trimmed).contains("touch"));
        QCOMPARE(notes(trimmed + "--extrude 1"), "");
        QCOMPARE(notes("--collision"), "");
        QVERIFY(notes("--collision --set look.shading=landscape").contains("from above"));
    }

    void aSpriteThatLeavesItsCellIsNoted()
    {
        const Workspace folder;
        // The edge of this disc passes the middle of the last column, at 63.5, after 11.5 frames.
        folder.write("a.blobs", R"({"metablobs": 2, "canvas": {"width": 64, "height": 64}, "fps": 30,
            "falloffs": {"disc": {"points": [[0, 1], [1, 1]], "interpolation": "step"}},
            "blobs": [{"kind": "point", "position": [32, 32.5], "radius": 8.5, "falloff": "disc"}],
            "tracks": [{"blob": 0, "setting": "position", "keys": [
                {"frame": 0, "value": [32, 32.5], "ease": "linear"}, {"frame": 20, "value": [72, 32.5]}]}],
            "look": {"clear_index": 0, "glow": 0}})");
        QCOMPARE(folder.metablobs("render a.blobs -o a.json --frames 0:11").err, "");
        QVERIFY(folder.metablobs("render a.blobs -o a.json --frames 0:20").err.contains("at frame 12,"));
        QCOMPARE(folder.metablobs("render a.blobs -o a.json --frames 12:20").err, "");
    }

    void aFrameLargerThanAPageIsRefused()
    {
        const Workspace folder;
        const Run run = folder.metablobs("render p.blobs -o a.json --page-size 82 --extrude 1");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("a.json") && run.err.contains("83x53"), run.err);
        QCOMPARE(folder.files(), QStringList());
    }

    void aPageDoesNotReplaceItsOwnPreset()
    {
        const Workspace folder;
        folder.write("a-page2.json", folder.read("p.blobs"));
        QVERIFY(folder.metablobs("render a-page2.json -o a.json --page-size 100").status > 0);
        QCOMPARE(folder.read("a-page2.json"), folder.read("p.blobs"));
    }

    void tagsTellHowARangeEndsAndTakeAPrefix()
    {
        const Workspace folder;
        VERIFY_DONE(folder.metablobs("render p.blobs -o a.json --tag-prefix t- --frame-prefix f-"));
        QCOMPARE(
            tagsOf(folder)[0],
            QJsonObject(
                {{"name", "t-idle"}, {"from", 0}, {"to", 11}, {"direction", "forward"}, {"loop", "closed"}}));
        QCOMPARE(tagsOf(folder).at(1)["loop"], "open");
        const QJsonDocument sheet = QJsonDocument::fromJson(folder.read("a.json"));
        QCOMPARE(sheet["animations"]["t-idle"][3], "f-3");
        QVERIFY(sheet["frames"]["f-3"].isObject());

        VERIFY_DONE(folder.metablobs("render p.blobs -o a.json --once"));
        QCOMPARE(tagsOf(folder).at(0)["loop"], "once");
        QCOMPARE(tagsOf(folder).at(0)["repeat"], "1");
    }

    void godotsResourceHoldsTheFramesSpeedAndNames()
    {
        REQUIRE_PROGRAM("pillow");
        const Workspace folder;
        QVERIFY(QDir(folder.path({})).mkdir("art"));
        const QString render = "render p.blobs --set look.clear_index=0 --set timeline.ranges.1.loop=once "
                               "--all-ranges --every 2 ";
        VERIFY_DONE(folder.metablobs(render + "-o f%02d.png"));
        VERIFY_DONE(folder.metablobs(render + "-o a.json --godot"));
        VERIFY_DONE(
            folder.metablobs(render + "--trim --extrude 1 --page-size 170 -o \"art/é\"\"\" \\.tres\""));
        VERIFY_DONE(
            folder.python(sheetReader + readFile(sourcePath("tests/cli/sprite_frames_check.py"), 1 << 16)));
    }
};

METABLOBS_SUITE(SheetsTest)

} // namespace metablobs::test

#include "sheets_test.moc"
