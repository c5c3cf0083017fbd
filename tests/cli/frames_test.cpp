#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QImage>

#include <numeric>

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

    void aLoopHasNoGhostsAndKeepsHalfItsPace_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::newRow("merging and splitting") << "convection";
        QTest::newRow("points that have to turn back") << "glow --frames 0:179";
    }

    void aLoopHasNoGhostsAndKeepsHalfItsPace()
    {
        const Workspace space;
        QFETCH(QString, preset);
        const QString options = "--every 4 --size 81x51 --set look.shading=field";
        const QByteArray open = rawFrames(space, options, preset);
        const Run looped = space.metablobs("render " + preset + " -o - --format raw --loop " + options);
        QCOMPARE(looped.err, "");

        const auto slowestSecond = [](const std::vector<int>& steps) {
            constexpr int second = 15;
            int least = std::numeric_limits<int>::max();
            for (auto step = steps.begin(); step + second < steps.end(); ++step)
                least = std::min(least, std::accumulate(step, step + second, 0));
            return least;
        };
        QVERIFY(slowestSecond(pixelSteps(looped.out)) >= slowestSecond(pixelSteps(open)) / 2);

        // A ghost is much faint field with no solid blob to account for it.
        const auto faintest = [](const QByteArray& frames) {
            double most = 0.0;
            for (qsizetype start = 0; start < frames.size(); start += frameBytes) {
                const QByteArrayView frame = QByteArrayView(frames).sliced(start, frameBytes);
                const auto from = [&](int least) {
                    return static_cast<double>(
                        std::ranges::count_if(frame, [least](uchar level) { return level >= least; }));
                };
                most = std::max(most, from(40) / from(200));
            }
            return most;
        };
        QVERIFY(faintest(looped.out) < 1.15 * faintest(open));
    }

    void aLoopThatCannotBeGoodIsWrittenWithAWarning()
    {
        const Workspace space;
        space.write("drift.blobs", R"({"metablobs": 2, "timeline": {"last": 599}, "blobs": [
            {"kind": "point", "position": [10, 50], "velocity": [25, 0], "motion": {"type": "bounce"}}]})");
        for (const char* command :
             {"simulate drift.blobs --loop", "render drift.blobs --loop --size 32x20 -o a.raw"}) {
            const Run run = space.metablobs(command);
            QCOMPARE(run.status, 0);
            QCOMPARE(run.err.count("no good loop exists for frames 0 to 599"), 1);
        }
    }

    void findingLoopPointsCanKeepTheLength()
    {
        const Workspace space;
        QCOMPARE(rawFrames(space, "--frames 10:49 --find-loop --keep-length").size(), 40 * frameBytes);
        QCOMPARE(space.metablobs("simulate p.blobs --keep-length").status, 2);
    }

    void onlyAPresetSavedClosedKeepsItsFade()
    {
        const Workspace space;
        const QString simulate = "simulate \"" + sourcePath("tests/data/released/merging.blobs") + "\" ";
        const QByteArray solid = space.metablobs(simulate + "--set timeline.solid_loops=true").out;
        QVERIFY(solid != space.metablobs(simulate).out);
        QVERIFY(solid == space.metablobs(simulate + "--set timeline.loop=open --loop").out);
    }
};

METABLOBS_SUITE(FramesTest)

} // namespace metablobs::test

#include "frames_test.moc"
