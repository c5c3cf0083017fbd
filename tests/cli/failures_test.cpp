#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <csignal>

namespace metablobs::test {

class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    void aFileSizeLimitLeavesTheOldFiles_data()
    {
        QTest::addColumn<QString>("earlier");
        for (const char* name :
             {"a.png", "a.raw", "a.gif", "a.json", "a.svg", "a.pcx", "a.bin", "a.c", "a.mp4", "a.webm"})
            QTest::newRow(name) << name;
        QTest::newRow("a%d.png") << "a0.png";
    }

    void aFileSizeLimitLeavesTheOldFiles()
    {
        QFETCH(QString, earlier);
        if (earlier == "a.mp4" || earlier == "a.webm") {
            REQUIRE_PROGRAM("ffmpeg");
        }
        const Workspace space;
        space.write(earlier, "earlier");
        const Run run =
            space.shell(QString("ulimit -f 1; exec \"$0\" render p.blobs -o ") + QTest::currentDataTag());
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("File too large"), run.err);
        QCOMPARE(space.files(), QStringList(earlier));
        QCOMPARE(space.read(earlier), "earlier");
    }

    void anInterruptLeavesTheOldFiles()
    {
        const Workspace space;
        space.write("a0.png", "earlier");
        QProcess process;
        space.start(process, "render p.blobs -o a%d.png --frames 0:90000");
        QTRY_VERIFY_WITH_TIMEOUT(space.files().size() > 3, 60'000);
        QCOMPARE(kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 128 + SIGINT);
        QCOMPARE(space.files(), QStringList("a0.png"));
        QCOMPARE(space.read("a0.png"), "earlier");
    }

    void aClosedPipeEndsTheRunQuietly()
    {
        const Workspace space;
        for (const QString command : {"simulate p.blobs", "render p.blobs -o - --format raw"}) {
            const Run run =
                space.shell("(\"$0\" " + command + " --frames 0:900000; echo $? >&2) | head -c 10");
            QCOMPARE(run.out.size(), 10);
            QCOMPARE(run.err, "1\n");
        }
    }

    void aFullDiskBehindStandardOutputIsReported()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("there is no /dev/full");
        const Run run = Workspace().shell("\"$0\" simulate p.blobs --frame 0 >/dev/full");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("standard output"), run.err);
    }

    void ffmpegMissingOrFailingIsSaidPlainly()
    {
        Workspace space;
        space.setVariable("PATH", space.path("."));
        const Run missing = space.metablobs("render p.blobs -o a.mp4");
        QCOMPARE(missing.status, 1);
        QVERIFY2(missing.err.contains("needs the ffmpeg program"), missing.err);

        space.write("ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n");
        QVERIFY(QFile::setPermissions(space.path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner));
        const Run failing = space.metablobs("render p.blobs -o a.mp4");
        QCOMPARE(failing.status, 1);
        QVERIFY2(failing.err.contains("a.mp4: ffmpeg failed: Unknown encoder"), failing.err);
        QCOMPARE(space.files(), QStringList("ffmpeg"));
    }

    void anInputIsNeverReplaced_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        QTest::newRow("preset") << "a.json"
                                << "render a.json -o ./a.json"
                                << "./a.json";
        QTest::newRow("a sheet's picture") << "a.png"
                                           << "render p.blobs --palette a.png -o a.json"
                                           << "a.png";
        QTest::newRow("a kit's palette") << "a.pal"
                                         << "render p.blobs --palette a.pal -o a.bin"
                                         << "a.pal";
        QTest::newRow("one of many") << "a2.png"
                                     << "render p.blobs --palette a2.png -o a%d.png --frames 0:3"
                                     << "a2.png";
        QTest::newRow("a link") << "a.png"
                                << "render p.blobs --palette a.png -o link.png"
                                << "link.png";
        QTest::newRow("save") << "a.gpl"
                              << "save p.blobs --palette a.gpl -o a.gpl"
                              << "a.gpl";
        QTest::newRow("a picture's palette") << "a.png"
                                             << "palette a.png -o a.png"
                                             << "a.png";
        QTest::newRow("a preset's palette") << "a.json"
                                            << "palette a.json -o a.json --format hex"
                                            << "a.json";
    }

    void anInputIsNeverReplaced()
    {
        QFETCH(QString, input);
        QFETCH(QString, command);
        QFETCH(QString, output);
        const Workspace space;
        VERIFY_DONE(
            space.metablobs((input.endsWith("json") ? "save p.blobs -o " : "palette sweets -o ") + input));
        QVERIFY(QFile::link(input, space.path("link.png")));
        const QByteArray before = space.read(input);
        const QStringList files = space.files();

        const Run run = space.metablobs(command);
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains((output + ": writing it would replace the input " + input).toUtf8()),
                 run.err);
        QCOMPARE(space.read(input), before);
        QCOMPARE(space.files(), files);
    }
};

METABLOBS_SUITE(FailuresTest)

} // namespace metablobs::test

#include "failures_test.moc"
