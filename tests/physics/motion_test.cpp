#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTest>

#include <numbers>

using namespace metablobs;
using namespace metablobs::test;

namespace {

constexpr int lastExactFrame = 100'000;

Scene classicOrbits()
{
    constexpr double hertzPerRadianAFrame = 70.0 / (2.0 * std::numbers::pi);
    Scene scene{.fps = 70.0};
    for (int i = 1; i <= 6; ++i) {
        Blob& ball = addPoint(scene, MotionType::Orbit, {142.0, 102.0 + 15.0 * i});
        ball.radius = 32.0;
        ball.motion.orbit = {Vec2{20.0, 15.0} * i, Vec2{0.8 / 30.0, 0.9 / 25.0} * (i * hertzPerRadianAFrame)};
        ball.motion.wholePixels = true;
    }
    return scene;
}

Scene classicParticles()
{
    Scene scene{.fps = 70.0, .seed = 327'680};
    for (int i = 0; i < 21; ++i) {
        Motion& motion = addPoint(scene, MotionType::Homing, {160.0, 100.0}).motion;
        motion.homing = {.speed = 210.0, .turn = 210.0, .target = {}};
        motion.wholePixels = true;
    }
    return scene;
}

/// Compares positions, less `corner`, with a table captured from the original. Returns the frames that match.
int framesMatching(const Scene& scene, const QString& table, double corner)
{
    QFile file(sourcePath("tests/data/classics/" + table));
    if (!file.open(QIODevice::ReadOnly) || file.readLine().isEmpty())
        return 0;
    Simulation simulation(checked(scene));
    int matching = 0;
    while (!file.atEnd()) {
        QByteArray row = QByteArray::number(advance(simulation, 1).clock.frame);
        for (const BlobPose& blob : simulation.pose().blobs)
            row += ',' + QByteArray::number(blob.position.x - corner) + ','
                   + QByteArray::number(blob.position.y - corner);
        matching += file.readLine().trimmed() == row ? 1 : 0;
    }
    return matching;
}

/// The original's particle, in integers.
struct ClassicParticle {
    void step(std::int64_t& state)
    {
        const auto draw = [&state](int range) {
            state = (16'598'013 * state + 12'820'163) & 0xffffff;
            return state * range >> 24;
        };
        if (flag) {
            targetX = draw(320);
            targetY = draw(200);
        }
        const long u = std::lrint(3.0 * std::cos(heading * 3.141593 / 180.0));
        const long v = std::lrint(3.0 * std::sin(heading * 3.141593 / 180.0));
        x += u;
        y += v;
        flag = targetX != x && std::abs(targetY - y) < 5;
        heading = (heading + (v * (targetX - x) - u * (targetY - y) > 0 ? 357 : 3)) % 360;
    }

    long x = 160;
    long y = 100;
    long targetX = 0;
    long targetY = 0;
    int heading = 0;
    bool flag = false;
};

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void classicsMatchTheCapturedTables()
    {
        QCOMPARE(framesMatching(classicOrbits(), "positions.csv", 32.0), 400);
        QCOMPARE(framesMatching(classicParticles(), "particles.csv", 0.0), 120);
    }

    void orbitsMatchTheDefinitionAtEveryFrame()
    {
        Simulation simulation(checked(classicOrbits()));
        int wrong = 0;
        for (int frame = 1; frame <= lastExactFrame; ++frame) {
            const Pose& pose = advance(simulation, 1);
            for (int i = 1; i <= 6; ++i) {
                const Vec2 corner{
                    std::nearbyint(static_cast<float>(std::sin(frame / 30.0 * 0.8 * i) * 20 * i + 110)),
                    std::nearbyint(static_cast<float>(std::cos(frame / 25.0 * 0.9 * i) * 15 * i + 70))};
                wrong += pose.blobs[i - 1].position == corner + Vec2{32.0, 32.0} ? 0 : 1;
            }
        }
        QCOMPARE(wrong, 0);
    }

    void particlesMatchTheDefinitionAtEveryFrame()
    {
        Simulation simulation(checked(classicParticles()));
        std::array<ClassicParticle, 21> particles;
        std::int64_t state = 327'680;
        int wrong = 0;
        for (int frame = 1; frame <= lastExactFrame; ++frame) {
            const Pose& pose = advance(simulation, 1);
            for (std::size_t i = 0; i < particles.size(); ++i) {
                particles[i].step(state);
                wrong +=
                    pose.blobs[i].position
                            == Vec2{static_cast<double>(particles[i].x), static_cast<double>(particles[i].y)}
                        ? 0
                        : 1;
            }
        }
        QCOMPARE(wrong, 0);
    }

    void orbitStartsAtItsPositionAndResumes()
    {
        Scene scene;
        addPoint(scene, MotionType::Orbit, {100.0, 140.0});
        QVERIFY(poseAt(scene, 0).blobs[0].position == scene.blobs[0].position);
        const BlobPose quarter = poseAt(scene, 60).blobs[0];
        QVERIFY(distance(quarter.position, {160.0, 100.0}) < 1e-9);

        const Vec2 later = poseAt(scene, 100).blobs[0].position;
        scene.blobs[0].position = quarter.position;
        scene.blobs[0].motion = resumedAfter(scene.blobs[0].motion, 1.0, quarter.velocity);
        QVERIFY(distance(poseAt(scene, 40).blobs[0].position, later) < 1e-9);
    }

    void homingDependsOnTheSeed()
    {
        Scene scene;
        addPoint(scene, MotionType::Homing, {100.0, 140.0});
        const BlobPose first = poseAt(scene, 600).blobs[0];
        QVERIFY(std::abs(length(first.velocity) - 120.0) < 1e-9);
        QVERIFY(distance(first.position, {160.0, 100.0}) < 260.0);
        scene.seed = 2;
        QVERIFY(distance(poseAt(scene, 600).blobs[0].position, first.position) > 1.0);
    }

    void bounceFoldsAtTheWalls()
    {
        for (const double fps : {1.0, 60.0, 70.0}) {
            Scene scene{.fps = fps};
            addPoint(scene, MotionType::Bounce, {100.0, 50.0}, {1000.0, -130.0});
            const BlobPose point = poseAt(scene, static_cast<int>(fps)).blobs[0];
            QVERIFY(distance(point.position, {180.0, 80.0}) < 1e-6);
            QVERIFY((point.velocity == Vec2{-1000.0, 130.0}));
        }
    }

    void bodyBouncesAndComesToRest()
    {
        Scene scene;
        scene.world.drag = 0.0;
        addPoint(scene, MotionType::Body, {160.0, 44.0}).motion.ball.bounce = 0.5;
        Simulation simulation(checked(scene));
        advance(simulation, 45);
        double highest = 200.0;
        for (int frame = 0; frame < 45; ++frame)
            highest = std::min(highest, advance(simulation, 1).blobs[0].position.y);
        QVERIFY(std::abs((194.0 - highest) / 150.0 - 0.25) < 0.03);
        QVERIFY(distance(advance(simulation, 200).blobs[0].position, {160.0, 194.0}) < 0.3);
    }
};

METABLOBS_SUITE(MotionTest)
#include "motion_test.moc"
