#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

/// An ffmpeg that lists some encoders, of which one works. Its video holds its arguments.
void installLesserFfmpeg(Workspace& space, const QByteArray& listed, const QByteArray& working)
{
    space.write("ffmpeg", "#!/bin/sh\nlisted='" + listed + "' working=" + working + R"(
        for last; do :; done
        case "$*" in
            *-encoders) printf ' V..... %s words\n' $listed ;;
            *"-c:v $working "*file:*) cat >/dev/null; echo "$*" >"${last#file:}" ;;
            *"-c:v $working "*) ;;
            *) exit 1 ;;
        esac)");
    QFile::setPermissions(space.path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
    space.setVariable("PATH", space.path(".") + ':' + qEnvironmentVariable("PATH"));
}

} // namespace

class VideoEncoderTest : public QObject {
    Q_OBJECT

private slots:
    void everyContainerHasTheColourTags()
    {
        REQUIRE_PROGRAM("ffmpeg");
        const Workspace space;
        for (const QString file : {"a.mp4", "a.webm", "a.mov"}) {
            VERIFY_DONE(space.metablobs("render p.blobs --frames 0:1 -o " + file));
            const Run tags = space.run("ffprobe", {"-v", "error", "-show_entries",
                                                   "stream=color_space,color_transfer,color_primaries", "-of",
                                                   "csv=p=0", file});
            QVERIFY2(tags.out.startsWith("bt709,iec61966-2-1,bt709"), file.toUtf8() + ": " + tags.out);
        }
    }

    void withoutLibx264TheFirstEncoderThatWorksIsUsed()
    {
        Workspace space;
        installLesserFfmpeg(space, "libopenh264 h264_nvenc", "h264_nvenc");
        const Run run = space.metablobs("render p.blobs -o a.mp4");
        VERIFY_DONE(run);
        QVERIFY2(run.err.contains("no libx264, so h264_nvenc is used"), run.err);
        QVERIFY(space.read("a.mp4").contains("-c:v h264_nvenc -b:v "));
        QVERIFY(space.read("a.mp4").contains("setparams="));
    }

    void withoutAnEncoderTheMessageSaysWhatToDo()
    {
        Workspace space;
        installLesserFfmpeg(space, "mpeg4 h264_nvenc", "mpeg4");
        for (const QString file : {"a.mp4", "a.webm"}) {
            const Run run = space.metablobs("render p.blobs -o " + file);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.err.contains("this ffmpeg has no lib") && run.err.contains("MOV")
                         && run.err.contains("install"),
                     run.err);
        }
        QCOMPARE(space.files(), QStringList("ffmpeg"));
    }
};

METABLOBS_SUITE(VideoEncoderTest)

} // namespace metablobs::test

#include "video_test.moc"
