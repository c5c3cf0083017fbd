#include "core/io/pose_tape.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

/// Counts the frames that a simulation would step through. Its blobs change in number, weight and build.
Clip countingClip(int& simulated)
{
    return [&simulated]() -> PoseReader {
        return [&simulated, pose = Pose{}](int frame) mutable -> const Pose& {
            simulated += frame >= pose.clock.frame ? frame - pose.clock.frame : frame;
            const Vec2 place = rotated({50.0, 0.0}, frame * 0.013);
            pose = {{frame},
                    {{.id = 4,
                      .kind = BlobKind::Point,
                      .position = place,
                      .radius = 9.0,
                      .emission = {.weight = 0.1 * frame}}}};
            if (frame / 300 % 2 == 1)
                pose.blobs.insert(
                    pose.blobs.begin(),
                    {.id = 1, .radius = 5.0, .nodes = std::vector<Vec2>(8 + frame / 450, place)});
            return pose;
        };
    };
}

} // namespace

class PoseTapeTest : public QObject {
    Q_OBJECT

private slots:
    void aLoopSimulatesEachFrameOnce()
    {
        for (const LoopMode loop : {LoopMode::Closed, LoopMode::PingPong}) {
            int simulated = 0;
            const Passage passage{{10, 2009}, loop, 2};
            const PoseReader taped = readTaped({}, countingClip(simulated), passage);
            int unheeded = 0;
            const PoseReader direct = readLooped({}, countingClip(unheeded), passage);
            for (int step = 0; step < passage.count(); ++step)
                QVERIFY(taped(passage.frameAt(step)) == direct(passage.frameAt(step)));
            QVERIFY(simulated <= (loop == LoopMode::Closed ? 4010 : 2010));
        }
    }
};

METABLOBS_SUITE(PoseTapeTest)

} // namespace metablobs::test

#include "pose_tape_test.moc"
