#include "core/io/files.h"
#include "tests/cli/browser/browser.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace metablobs::test {
namespace {

QByteArray checkedOut(const QString& path)
{
    return readFile(sourcePath(path), 1 << 20);
}

/// The first JavaScript below that heading of the manual's page.
QByteArray manualSnippet(const QString& heading)
{
    const QRegularExpression snippet("\n## " + heading + "\n.*?```js\n(.*?)```",
                                     QRegularExpression::DotMatchesEverythingOption);
    return snippet.match(QString::fromUtf8(checkedOut("docs/sheets.md"))).captured(1).toUtf8();
}

/// A point that crosses the canvas at 60 fps, with a range that loops and one that plays once.
QByteArray runnerScene(const QByteArray& color)
{
    return R"({"metablobs": 2, "canvas": {"width": 48, "height": 32}, "palette": {"colors": ["#000000", ")"
           + color + R"("]},
        "blobs": [{"kind": "point", "position": [12, 12], "radius": 12, "velocity": [40, 0], "motion": {"type": "bounce"}}],
        "look": {"shading": "bands", "clear_index": 0, "glow": 0, "colors": 2, "bands": [{"from": 128, "to": 255, "index": 1}]},
        "timeline": {"last": 39, "ranges": [{"name": "idle", "first": 0, "last": 15, "loop": "ping_pong"},
                                            {"name": "fall", "first": 20, "last": 39, "loop": "once"}]}})";
}

struct PlayedSheet {
    QString key;
    QByteArray color;
    int every = 1;
    QString options;
};

/// What `play_sheets.js` should see, from frames that are exported one to a file.
QJsonObject expectationOf(const Workspace& folder, const PlayedSheet& sheet)
{
    QJsonArray tags;
    for (const QString name : {"idle", "fall"}) {
        const QString stem = sheet.key + '_' + name + '_';
        folder.metablobs(
            QString("render %1.blobs --range %2 --every %3 -o ").arg(sheet.key, name).arg(sheet.every) + stem
            + "%03d.png");
        tags.append(QJsonObject{{"name", name},
                                {"pictures", QJsonArray::fromStringList(folder.files().filter(stem))},
                                {"milliseconds", sheet.every * 1000.0 / 60.0},
                                {"once", name == "fall"}});
    }
    return {{"key", sheet.key}, {"paged", sheet.options.contains("--page-size")}, {"tags", tags}};
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void theManualsSnippetsPlayEachSheetsOwnFramesInTime()
    {
        REQUIRE_PROGRAM("chromium");
        const Workspace folder;
        QByteArray html;
        // The minified PixiJS would not warn of names that clash.
        for (const QString engine : {"phaser/dist/phaser.min.js", "pixi.js/dist/pixi.js"}) {
            const QString name = engine.section('/', -1);
            if (!QFile::copy(sourcePath("build/engines/node_modules/" + engine), folder.path(name)))
                QSKIP("Phaser and PixiJS are not installed; scripts/test installs them");
            html += "<script src='" + name.toUtf8() + "'></script>";
        }
        folder.write("play_sheets.js", checkedOut("tests/cli/browser/play_sheets.js"));
        html += "<script src='play_sheets.js'></script>";

        // All have the same names for their tags and frames, but for the last.
        const std::vector<PlayedSheet> sheets{
            {"slime", "#40c060", 4, ""},
            {"drop", "#4060e0", 1, ""},
            {"jelly", "#e04080", 2, "--page-size 128"},
            {"tight", "#e0c020", 2, "--page-size 90 --trim --share-cells --extrude 1 --margin 2 --padding 1"},
            {"named", "#20c0e0", 5, "--page-size 4096 --frame-prefix n-"}};
        QJsonArray expected;
        int looks = 0;
        for (const PlayedSheet& sheet : sheets) {
            folder.write(sheet.key + ".blobs", runnerScene(sheet.color));
            VERIFY_DONE(folder.metablobs(QString("render %1.blobs -o %1.json --every %2 %3")
                                             .arg(sheet.key)
                                             .arg(sheet.every)
                                             .arg(sheet.options)));
            expected.append(expectationOf(folder, sheet));
            looks += 2 * static_cast<int>(folder.files().filter(sheet.key + '_').size());
        }
        QVERIFY(folder.files().contains("jelly-page3.png") && folder.files().contains("tight-page2.png"));

        const QByteArray pixi =
            manualSnippet("PixiJS").replace("import ", "const ").replace("from 'pixi.js'", "= PIXI");
        const Run run = runInBrowser(folder, html,
                                     "const sheets = " + QJsonDocument(expected).toJson() + R"(;
            const warnings = [];
            console.warn = (...words) => warnings.push(words.join(' '));
            const app = await startPixi();)"
                                         + manualSnippet("Phaser") + pixi + R"(
            return [await playInPhaser(sheets, Pond, addAnimations), await playInPixi(sheets, app, loadSheet), ...warnings];)");
        VERIFY_DONE(run);
        QCOMPARE(QString(run.out), QString("[%1,%1]").arg(looks));
    }
};

METABLOBS_SUITE(EnginesTest)

} // namespace metablobs::test

#include "engines_test.moc"
