#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace metablobs::test {

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelp()
    {
        const Workspace space;
        const Run overview = space.metablobs("--help");
        VERIFY_DONE(overview);
        for (const QByteArray command :
             {"play", "presets", "render", "simulate", "check", "save", "palette", "schema"}) {
            QVERIFY(overview.out.contains("metablobs " + command));
            const Run help = space.metablobs(command + " --help");
            VERIFY_DONE(help);
            QVERIFY(help.out.startsWith("Usage: metablobs " + command));
        }
        QCOMPARE(space.metablobs("--version").out, "Metablobs " METABLOBS_VERSION "\n");
    }

    void faultsHaveAStatusAndACause_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* arguments, int status, const char* cause) {
            QTest::newRow(arguments) << status << cause;
        };
        add("rendr p.blobs", 2, "render");
        add("render", 2, "-o is missing");
        add("render -o a.png", 2, "PRESET is missing");
        add("render p.blobs extra -o a.png", 2, "extra");
        add("render p.blobs -o a.png --bogus", 2, "bogus");
        add("render p.blobs -o a.tiff", 2, "a.tiff");
        add("render p.blobs -o -", 2, "--format");
        add("render p.blobs -o - --format sheet", 2, "several files");
        add("render p.blobs -o a --format giff", 2, "\"gif\"");
        add("render p.blobs -o a.png --frames 0:3", 2, "%04d");
        add("render p.blobs -o a.gif --frames 5:2", 2, "before the first");
        add("render p.blobs -o a.gif --frames 5", 2, "A:B");
        add("render p.blobs -o a.gif --frame 1 --frames 0:2", 2, "together");
        add("render p.blobs -o a.gif --every 0", 2, "--every");
        add("render p.blobs -o a.png --frame -1", 2, "--frame");
        add("render p.blobs -o a.png --scale 1.5", 2, "whole number");
        add("render p.blobs -o a.png --size 0x9", 2, "--size");
        add("render p.blobs -o a.png --set fps", 2, "PATH=VALUE");
        add("palette p.blobs -o a.xyz", 2, "gpl");
        add("render missing.blobs -o a.png", 1, "missing.blobs");
        add("render p.blobs -o a.png --set blobs.0.raduis=3", 1, "radius");
        add("render p.blobs -o a.gif --range idel", 1, "\"idle\"");
        add("render p.blobs -o no/folder.png", 1, "no/folder.png");
        add("render p.blobs -o a.png --size 8000x8000 --scale 4", 1, "limit");
        add("render p.blobs -o a.gif --frames 0:9999999", 1, "limit");
        add("render p.blobs -o a.json --frames 0:999 --size 1920x1080", 1, "limit");
        add("render p.blobs --saved", 1, "export.path");
        add("check p.blobs --set fps=0", 1, "fps");
        add("p.blobs", 1, "no display");
    }

    void faultsHaveAStatusAndACause()
    {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Workspace space;
        const Run run = space.metablobs(QTest::currentDataTag());
        QCOMPARE(run.status, status);
        QVERIFY2(run.err.contains(cause.toUtf8()), run.err);
        QCOMPARE(run.out, "");
        QCOMPARE(space.files(), QStringList());
    }

    void presetsListsNamesThatOtherCommandsTake()
    {
        const Workspace space;
        const QByteArray first = space.metablobs("presets").out.split('\n').front().split(' ').front();
        QCOMPARE(first, "jelly");
        const Run check = space.metablobs("check " + first);
        VERIFY_DONE(check);
        QCOMPARE(check.out + check.err, "");
    }

    void savingAgainGivesTheSameBytes()
    {
        const Workspace space;
        VERIFY_DONE(space.metablobs("save p.blobs -o größe.blobs --set blobs.0.radius=7.25"));
        QVERIFY(space.read("größe.blobs").contains("7.25"));
        QCOMPARE(space.metablobs("save größe.blobs -o -").out, space.read("größe.blobs"));
    }

    void simulatePrintsALineAFrame()
    {
        const Workspace space;
        const QList<QByteArray> lines =
            space.metablobs("simulate p.blobs --frames 3:9 --every 3").out.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        const QJsonObject last = QJsonDocument::fromJson(lines.back()).object();
        QCOMPARE(last["frame"].toInt(), 9);
        const QJsonArray blobs = last["blobs"].toArray();
        QCOMPARE(blobs[0]["kind"].toString(), "ring");
        QCOMPARE(blobs[0]["nodes"].toArray().size(), 16);
        QVERIFY(blobs[1]["nodes"].isUndefined());
        QVERIFY(std::abs(blobs[1]["position"][0].toDouble() - (60.0 - 21.0 * 9 / 30)) < 1e-4);
        QCOMPARE(space.metablobs("simulate p.blobs").out.count('\n'), 20);
    }

    void palettesAreConvertedAndApplied()
    {
        const Workspace space;
        space.write("two.hex", "102030\nf0e0d0\n");
        VERIFY_DONE(space.metablobs("palette two.hex -o two.gpl"));
        QCOMPARE(space.metablobs("palette two.gpl -o - --format hex").out.simplified(), "102030 f0e0d0");
        VERIFY_DONE(space.metablobs("save p.blobs --palette two.gpl --spread 5 -o q.blobs"));
        QCOMPARE(space.metablobs("palette q.blobs -o - --format raw").out.mid(15, 6).toHex(), "102030f0e0d0");
    }

    void theSchemaIsJson()
    {
        QVERIFY(QJsonDocument::fromJson(Workspace().metablobs("schema").out).isObject());
    }

    void savedSettingsApplyOnlyWhenAskedFor()
    {
        const Workspace space;
        VERIFY_DONE(space.shell("mkdir in && \"$0\" save p.blobs -o in/q.blobs --set export.path=saved.raw "
                                "--set export.format=raw --set export.scale=2 --set export.every=5"));
        QCOMPARE(space.metablobs("render in/q.blobs -o - --format raw").out.size(),
                 Workspace::width * Workspace::height);
        VERIFY_DONE(space.metablobs("render in/q.blobs --saved"));
        QCOMPARE(space.read("in/saved.raw"),
                 space.metablobs("render p.blobs -o - --format raw --scale 2 --every 5").out);
    }

    void aCommaLocaleChangesNothing()
    {
        Workspace space;
        const QString everything = "\"$0\" simulate p.blobs --frame 3; \"$0\" save p.blobs -o -; "
                                   "\"$0\" render p.blobs -o - --format svg --frames 0:1; "
                                   "\"$0\" render p.blobs -o a.json --collision --tolerance 0.75; cat a.json";
        const QByteArray usual = space.shell(everything).out;
        // The locale is built here, since few systems have it ready.
        space.setVariable("LOCPATH", space.path("."));
        space.setVariable("LC_ALL", "de_DE.UTF-8");
        if (space.shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8; locale decimal_point").out != ",\n")
            QSKIP("the de_DE locale cannot be built; it comes with the locales package");
        QCOMPARE(space.shell(everything).out, usual);
    }

    void adaptKeepsTheLookAtAnotherSize()
    {
        const Workspace space;
        const Run adapted = space.metablobs(
            "render jelly --adapt canvas.width=1280 --adapt canvas.height=800 --format raw -o -");
        const Run enlarged = space.metablobs("render jelly --size 1280x800 --format raw -o -");
        QCOMPARE(adapted.out.size(), 1280 * 800);
        QVERIFY(std::inner_product(adapted.out.begin(), adapted.out.end(), enlarged.out.begin(), 0,
                                   std::plus(), std::not_equal_to())
                < 1280 * 8);
    }

    void adaptKeepsTheTimingAtAnotherRate()
    {
        const Workspace space;
        space.write(
            "a.blobs",
            R"({"metablobs": 1, "world": {"gravity": [0, 0], "drag": 0}, "blobs": [{"position": [60, 150]}],
        "takes": [{"start": 30, "path": [[60, 150], [62, 149], [64, 148], [66, 147], [68, 146], [70, 145], [72, 144], [74, 143]]}]})");
        const auto placeAfterASecond = [&](int fps) {
            const Run run = space.metablobs(QString("simulate a.blobs --adapt fps=%1 --frame %1").arg(fps));
            return QJsonDocument::fromJson(run.out)["blobs"][0]["position"][0].toDouble();
        };
        QVERIFY(placeAfterASecond(60) > 110.0);
        for (const int fps : {24, 30, 100})
            QVERIFY(std::abs(placeAfterASecond(fps) - placeAfterASecond(60)) < 3.0);
    }
};

METABLOBS_SUITE(CommandsTest)

} // namespace metablobs::test

#include "commands_test.moc"
