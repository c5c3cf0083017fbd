#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QImage>

namespace metablobs::test {
namespace {

constexpr qsizetype frameBytes = qsizetype{Workspace::width} * Workspace::height;

QByteArray rawFrames(const Workspace& space, const QString& options, const QString& preset = "p.blobs")
{
    return space.metablobs("render " + preset + " -o - --format raw " + options).out;
}

/// How much the levels change from each frame to the next; the last is the seam.
std::vector<int> pixelSteps(const QByteArray& frames)
{
    std::vector<int> steps(frames.size() / frameBytes);
    for (qsizetype i = 0; i < frames.size(); ++i)
        steps[i / frameBytes] += std::abs(static_cast<uchar>(frames[i])
                                          - static_cast<uchar>(frames[(i + frameBytes) % frames.size()]));
    return steps;
}

} // namespace

class FramesTest : public QObject {
    Q_OBJECT

private slots:
    void anyPartRendersTheSameOnItsOwn()
    {
        const Workspace space;
        const QByteArray whole = rawFrames(space, "--frames 0:9");
        QCOMPARE(whole.size(), 10 * frameBytes);
        QCOMPARE(rawFrames(space, ""), whole.first(frameBytes));
        QCOMPARE(rawFrames(space, "--frames 0:3 --threads 1") + rawFrames(space, "--frames 4:9"), whole);
        QCOMPARE(rawFrames(space, "--frames 2:9 --every 4"),
                 whole.mid(2 * frameBytes, frameBytes) + whole.mid(6 * frameBytes, frameBytes));
        QCOMPARE(rawFrames(space, "--range idle --part 0:4") + rawFrames(space, "--range idle --part 5:99"),
                 rawFrames(space, "--frames 0:11 --loop"));
    }

    void filesAreNumberedByFrame()
    {
        const Workspace space;
        VERIFY_DONE(space.metablobs("render p.blobs -o f-%03d.png --frames 8:12 --every 2"));
        QCOMPARE(space.files(), (QStringList{"f-008.png", "f-010.png", "f-012.png"}));
        QCOMPARE(space.read("f-010.png"), space.metablobs("render p.blobs -o - --format png --frame 10").out);
    }

    void scaleRepeatsPixelsAndSizeRendersAgain()
    {
        const Workspace space;
        VERIFY_DONE(space.shell(
            "\"$0\" render p.blobs -o one.png && \"$0\" render p.blobs -o scaled.png --scale 3 && "
            "\"$0\" render p.blobs -o sized.png --size 243x153"));
        const QImage one(space.path("one.png"));
        const QImage scaled(space.path("scaled.png"));
        const QImage sized(space.path("sized.png"));
        QCOMPARE(scaled.size(), one.size() * 3);
        QVERIFY(sized != scaled);
        for (int y = 0; y < scaled.height(); ++y) {
            for (int x = 0; x < scaled.width(); ++x) {
                QCOMPARE(scaled.pixelIndex(x, y), one.pixelIndex(x / 3, y / 3));
                // The middle one of each nine pixels samples the same point of the scene.
                QVERIFY(x % 3 != 1 || y % 3 != 1
                        || std::abs(sized.pixelIndex(x, y) - scaled.pixelIndex(x, y)) <= 3);
            }
        }
    }

    void aClosedLoopIsSeamlessInPixels_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("frames");
        for (const char* frames :
             {"--frames 0:59", "--frames 10:33", "--frames 0:59 --every 5", "--frames 30:130 --every 7"})
            QTest::newRow(frames) << "p.blobs" << frames;
        QTest::newRow("merging and splitting")
            << "convection"
            << "--frames 600:1199 --every 2 --size 81x51 --set look.shading=field";
    }

    void aClosedLoopIsSeamlessInPixels()
    {
        const Workspace space;
        QFETCH(QString, preset);
        QFETCH(QString, frames);
        std::vector<int> natural = pixelSteps(rawFrames(space, frames, preset));
        std::vector<int> looped = pixelSteps(rawFrames(space, frames + " --loop", preset));
        QVERIFY(natural.size() > 2);
        QCOMPARE(looped.size(), natural.size());
        QVERIFY(std::ranges::min(looped) > 0);
        const int seam = looped.back();
        natural.pop_back();
        looped.pop_back();
        QVERIFY(seam <= std::ranges::max(looped));
        QVERIFY(std::ranges::max(looped) <= 1.5 * std::ranges::max(natural));
    }
};

METABLOBS_SUITE(FramesTest)

} // namespace metablobs::test

#include "frames_test.moc"
