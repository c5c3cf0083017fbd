#include "core/base/error.h"
#include "core/base/random.h"
#include "core/edit/blob_copies.h"
#include "core/edit/blob_edits.h"
#include "core/edit/resize.h"
#include "core/io/pose_tape.h"
#include "core/scene/emitter/particle_count.h"
#include "physics/playback/bake.h"
#include "physics/replay.h"
#include "tests/physics/stage.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

namespace metablobs::test {
namespace {

Scene emitting(Emitter emitter)
{
    Scene scene = weightless();
    emitter.id = 0;
    scene.emitters = {emitter};
    return scene;
}

std::vector<Particle> particlesAt(const Scene& scene, int frame)
{
    return poseAt(scene, frame).sprays.front().particles;
}

QString whyInvalid(const Scene& scene)
{
    try {
        validate(scene);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class EmitterTest : public QObject {
    Q_OBJECT

private slots:
    void aRateGivesItsCountAtAnyFrameRate()
    {
        for (const double fps : {12.0, 60.0, 144.0}) {
            for (const int rate : {1, 7, 30, 600}) {
                Scene scene = emitting({.first = 5,
                                        .last = 4 + static_cast<int>(fps),
                                        .rate = 1.0 * rate,
                                        .burst = 3,
                                        .lifetime = {9.0, 9.0}});
                scene.fps = fps;
                QVERIFY(particlesAt(scene, 4).empty());
                QVERIFY(particlesAt(scene, 5).size() >= 4);
                QCOMPARE(std::ssize(particlesAt(scene, 2 * static_cast<int>(fps))), rate + 3);
            }
        }
    }

    void particlesFillTheirRangesAndFlyOnParabolas()
    {
        Scene scene = emitting({.rate = 0.0, .burst = 500, .direction = 120.0, .spread = 50.0});
        scene.world.gravity = {30.0, 600.0};
        const std::vector<Particle> born = particlesAt(scene, 0);
        const auto angleOf = [](const Particle& each) {
            return -toDegrees(std::atan2(each.velocity.y, each.velocity.x));
        };
        const auto fills = [&](const auto& measure, double low, double high) {
            const auto [least, most] = std::ranges::minmax(born, {}, measure);
            const double slack = (high - low) / 30.0;
            return measure(least) >= low && measure(least) < low + slack && measure(most) <= high
                   && measure(most) > high - slack;
        };
        QVERIFY(fills(angleOf, 95.0, 145.0));
        QVERIFY(fills([](const Particle& each) { return length(each.velocity); }, 150.0, 250.0));
        QVERIFY(fills([](const Particle& each) { return each.radius; }, 6.0, 12.0));
        QVERIFY(fills([](const Particle& each) { return each.lifetime; }, 0.5, 1.0));

        const std::vector<Particle> later = particlesAt(scene, 24);
        QCOMPARE(later.size(), born.size());
        for (std::size_t i = 0; i < born.size(); ++i)
            QVERIFY(distance(later[i].position,
                             Vec2{160.0, 100.0} + born[i].velocity * 0.4 + scene.world.gravity * 0.08)
                    < 1e-9);
        QVERIFY(particlesAt(scene, 60).empty());
    }

    void aFastStreamIsEvenlySpaced()
    {
        const std::vector<Particle> line =
            particlesAt(emitting({.rate = 170.0, .spread = 0.0, .speed = {340.0, 340.0}}), 10);
        QVERIFY(line.size() > 20);
        for (std::size_t i = 1; i < line.size(); ++i)
            QVERIFY(std::abs(line[i].position.y - line[i - 1].position.y - 2.0) < 1e-6);
    }

    void changingOrDeletingOneEmitterLeavesAnotherAlone()
    {
        Scene scene = emitting({});
        scene.emitters.push_back({.id = 1});
        const std::vector<Particle> second = poseAt(scene, 40).sprays[1].particles;
        QVERIFY(second.front().velocity != particlesAt(scene, 40).front().velocity);
        scene.emitters[0].rate = 77.0;
        QVERIFY(poseAt(scene, 40).sprays[1].particles == second);
        removeBlobs(scene, std::array{handleOf(scene.emitters[0])});
        QVERIFY(particlesAt(scene, 40) == second);
        ++scene.seed;
        QVERIFY(particlesAt(scene, 40) != second);
    }

    void bouncingParticlesNeverPassAWallOrAThinLine()
    {
        Random random(3);
        for (int trial = 0; trial < 6; ++trial) {
            Scene scene = emitting({.position = {60.0, 60.0},
                                    .rate = 0.0,
                                    .burst = 100,
                                    .spread = 360.0,
                                    .speed = {0.0, 9000.0},
                                    .lifetime = {9.0, 9.0},
                                    .collides = true,
                                    .bounce = trial / 5.0});
            scene.world.gravity = {random.between(-900.0, 900.0), 900.0};
            scene.world.obstacles = {
                {.type = ObstacleType::Line, .from = {150.0, -9.0}, .to = {200.0, 209.0}, .thickness = 1.0},
                {.type = ObstacleType::Disc, .from = {90.0, 150.0}, .to = {110.0, 150.0}}};
            Simulation simulation(checked(scene));
            for (int frame = 0; frame < 90; ++frame) {
                for (const Particle& particle : advance(simulation, 1).sprays[0].particles) {
                    const Vec2 at = particle.position;
                    QVERIFY(at.x > 0.0 && at.y > 0.0 && at.y < 200.0);
                    QVERIFY(cross({50.0, 218.0}, at - Vec2{150.0, -9.0}) > 0.0);
                    QVERIFY(distance(at, {90.0, 150.0}) > 20.0);
                }
            }
        }
    }

    void aBounceKeepsItsShareOfTheSpeedAndThenComesToRest()
    {
        Scene scene = emitting({.rate = 0.0,
                                .burst = 1,
                                .direction = -90.0,
                                .spread = 0.0,
                                .speed = {300.0, 300.0},
                                .radius = {8.0, 8.0},
                                .lifetime = {9.0, 9.0},
                                .collides = true,
                                .bounce = 0.5});
        QVERIFY(std::abs(particlesAt(scene, 30)[0].velocity.y + 150.0) < 1e-6);
        scene.world.gravity = {0.0, 600.0};
        QVERIFY(std::abs(particlesAt(scene, 300)[0].position.y - 196.0) < 0.01);
        QVERIFY(length(particlesAt(scene, 300)[0].velocity) < 1e-6);
        scene.emitters[0].collides = false;
        QVERIFY(particlesAt(scene, 60)[0].position.y > 500.0);
    }

    void anEmitterRidesItsRingAndGoesWithIt()
    {
        Scene scene =
            emitting({.position = {60.0, 90.0}, .host = 0, .inherit = 1.0, .rate = 60.0, .speed = {}});
        addRing(scene, {60.0, 100.0}, 20.0, {90.0, 0.0});
        const Pose pose = poseAt(scene, 60);
        const Particle& newest = pose.sprays[0].particles.back();
        QVERIFY(pose.blobs[0].position.x > 140.0);
        QVERIFY(distance(newest.position, pose.blobs[0].position + Vec2{0.0, -10.0}) < 0.5);
        QVERIFY(distance(newest.velocity, {90.0, 0.0}) < 2.0);

        Scene copied = scene;
        insertBlobs(copied, extractBlobs(scene, std::array{0}), {5.0, 0.0});
        QCOMPARE(checked(copied)->emitters[1].host, copied.blobs[1].id);
        removeBlobs(scene, std::array{0});
        QVERIFY(checked(scene)->emitters.empty());
    }

    void anEditKeepsAStreamRunningAndFiresASpentBurstAgain()
    {
        Scene scene = emitting({});
        Simulation simulation(checked(scene));
        const std::vector<Particle> before = advance(simulation, 100).sprays[0].particles;
        scene.emitters[0].position = {20.0, 20.0};
        scene.emitters.push_back({.id = 1, .rate = 0.0, .burst = 5});
        simulation.retune(checked(scene));
        QVERIFY(simulation.pose().sprays[0].particles == before);
        QCOMPARE(advance(simulation, 1).sprays[1].particles.size(), 5U);
        QVERIFY(advance(simulation, 70).sprays[1].particles.empty());
        scene.emitters[1].spread = 10.0;
        simulation.retune(checked(scene));
        QCOMPARE(advance(simulation, 1).sprays[1].particles.size(), 5U);
    }

    void aNewLookNeedsNoNewBake()
    {
        const Scene scene = emitting({});
        Scene restyled = scene;
        restyled.emitters[0].look = {.size = "dome", .stretch = 2.0, .tint = 3.0, .weight = 99.0};
        QVERIFY(movesAlike(scene, restyled));
        Bake bake(checked(scene));
        bake.at(30);
        bake.revise(checked(restyled));
        QVERIFY(bake.at(20) == poseAt(restyled, 20));
        restyled.emitters[0].spread = 41.0;
        QVERIFY(!movesAlike(scene, restyled));
    }

    void aLoopCarriesEveryParticleOverItsSeamUnblended_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("every");
        QTest::newRow("from the start") << 0 << 90 << 1;
        QTest::newRow("shorter than a life") << 70 << 20 << 1;
        QTest::newRow("every third frame") << 13 << 48 << 3;
    }

    void aLoopCarriesEveryParticleOverItsSeamUnblended()
    {
        QFETCH(int, first);
        QFETCH(int, count);
        QFETCH(int, every);
        Scene scene = emitting({.rate = 45.0});
        scene.world.gravity = {0.0, 600.0};
        addRing(scene, {60.0, 40.0}, 20.0, {70.0, 0.0}); // which does need blending
        const Passage passage{{first, first + count - 1}, LoopMode::Closed, every};
        const PoseReader read = readTaped(scene, replay(checked(scene)), passage);
        const double seconds = every / 60.0;
        for (int step = 0; step < passage.count(); ++step) {
            const std::vector<Particle> now = read(passage.frameAt(step)).sprays[0].particles;
            const std::vector<Particle> next =
                read(passage.frameAt((step + 1) % passage.count())).sprays[0].particles;
            QVERIFY(now.size() > 25 && now.size() < 43); // 45 a second, for 0.75 seconds
            std::set<std::int64_t> ids;
            std::ptrdiff_t carried = 0;
            for (const Particle& particle : now) {
                QVERIFY(ids.insert(particle.id).second);
                const Vec2 due = particle.position + particle.velocity * seconds
                                 + scene.world.gravity * (seconds * seconds / 2.0);
                const auto twins = std::ranges::count_if(
                    next, [&](const Particle& other) { return distance(other.position, due) < 1e-6; });
                QCOMPARE(twins, particle.age + seconds < particle.lifetime ? 1 : 0);
                carried += twins;
            }
            QCOMPARE(
                std::ranges::count_if(next, [&](const Particle& each) { return each.age > seconds - 1e-9; }),
                carried);
        }
    }

    void inALoopParticlesLeaveFromWhereTheirRingIsShown()
    {
        Scene scene = emitting({.position = {60.0, 100.0}, .host = 0, .rate = 60.0});
        addRing(scene, {60.0, 100.0}, 20.0, {90.0, 0.0});
        const PoseReader read = readTaped(scene, replay(checked(scene)), {{0, 59}, LoopMode::Closed});
        for (int frame = 0; frame < 60; ++frame) {
            const Pose& pose = read(frame);
            const Particle newest = std::ranges::min(pose.sprays[0].particles, {}, &Particle::age);
            QVERIFY(distance(newest.position, pose.blobs[0].position) < 0.5);
        }
    }

    void theStatedCountBoundsTheLiveParticlesClosely()
    {
        Random random(8);
        for (int trial = 0; trial < 20; ++trial) {
            Scene scene = weightless();
            for (int id = 0; id < 3; ++id) {
                const int first = random.below(60);
                const double life = random.between(0.1, 1.0);
                scene.emitters.push_back({.id = id,
                                          .first = first,
                                          .last = first + random.below(60),
                                          .rate = random.between(0.0, 400.0),
                                          .burst = random.below(50),
                                          .lifetime = {life, life}});
            }
            Simulation simulation(checked(scene));
            double most = 0.0;
            for (int frame = 0; frame < 130; ++frame, simulation.step()) {
                double live = 0.0;
                for (const Spray& spray : simulation.pose().sprays)
                    live += static_cast<double>(spray.particles.size());
                most = std::max(most, live);
            }
            QVERIFY(most <= mostLiveParticles(scene) + 3.0); // each stream rounds its own count
            QVERIFY(most >= mostLiveParticles(scene) - 25.0);
        }
    }

    void badEmittersAreRefusedByTheirKeyPath()
    {
        QVERIFY(whyInvalid(emitting({.rate = 10'001.0, .lifetime = {1.0, 2.0}}))
                    .contains("emitters: would have up to 20002 particles"));
        QVERIFY(whyInvalid(emitting({.rate = 10'000.0, .lifetime = {1.0, 2.0}})).isEmpty());
        QVERIFY(whyInvalid(emitting({.first = 9, .last = 8})).startsWith("emitters.0.last: "));
        QVERIFY(whyInvalid(emitting({.host = 4})).startsWith("emitters.0.host: "));
        QVERIFY(whyInvalid(emitting({.look = {.size = "doem"}}))
                    .contains(QRegularExpression("^emitters.0.size: .*dome")));
    }

    void aLargerCanvasAndAnotherFrameRateKeepTheSplash()
    {
        Scene before = emitting({.first = 12, .last = 41, .burst = 9});
        before.world.gravity = {0.0, 600.0};
        Scene after = before;
        after.canvas = {640, 400};
        after.fps = 30.0;
        keepLookAndTiming(before, after);
        QCOMPARE(after.emitters[0].last, 20);
        const Particle small = particlesAt(before, 36).front();
        const Particle large = particlesAt(after, 18).front();
        QVERIFY(distance(large.position, small.position * 2.0) < 1e-6);
        QCOMPARE(large.radius, small.radius * 2.0F);
    }

    void aKeyedRateIsIntegratedAndAKeyedPlaceIsFollowed()
    {
        Scene scene = emitting({.speed = {}, .lifetime = {9.0, 9.0}});
        scene.tracks = {{{.path = "emitters.0.rate"}, {{0, 0.0, {EaseType::Linear}}, {120, 300.0}}},
                        {{.path = "emitters.0.position"},
                         {{0, Vec2{0.0, 9.0}, {EaseType::Linear}}, {120, Vec2{240.0, 9.0}}}}};
        for (const int frame : {30, 60, 120}) {
            const std::vector<Particle> particles = particlesAt(scene, frame);
            const double seconds = (frame + 0.5) / 60.0;
            QVERIFY(std::abs(static_cast<double>(particles.size()) - 75.0 * seconds * seconds) <= 1.0);
            for (const Particle& particle : particles)
                QVERIFY(std::abs(particle.position.x - (2.0 * frame - 120.0 * particle.age)) < 1e-6);
        }
    }

    void theLimitCountsKeyedRatesAndLifetimes()
    {
        Scene scene = emitting({.lifetime = {2.0, 2.0}});
        scene.tracks = {{{.path = "emitters.0.rate"}, {{0, 0.0}, {5'000'000, 10'500.0}}}};
        QVERIFY(whyInvalid(scene).startsWith("emitters: would have up to 21000 "));
        scene.tracks[0].keys = {{100, 0.0}, {103, 90'000.0}, {106, 0.0}}; // a brief gush
        QCOMPARE(mostLiveParticles(scene), 4500.0);
        QCOMPARE(particlesAt(scene, 110).size(), 4500U);
        QCOMPARE(framesToPlayOut(scene, 0), (FrameRange{0, 225}));
        scene.emitters[0].rate = 1000.0;
        scene.tracks = {{{.path = "emitters.0.lifetime"}, {{0, Vec2{1.0, 1.0}}, {60, Vec2{1.0, 30.0}}}}};
        QVERIFY(whyInvalid(scene).startsWith("emitters: would have up to 30000 "));
    }

    void tracksGoWithTheirEmitterAndALookKeyKeepsTheBake()
    {
        Scene scene = emitting({});
        scene.emitters.push_back({.id = 1});
        const Scene unkeyed = scene;
        scene.tracks = {{{.path = "emitters.0.tint"}, {{0, 1.0}}},
                        {{.path = "emitters.1.weight"}, {{0, 0.0}, {20, 100.0}}}};
        QVERIFY(movesAlike(unkeyed, scene));
        Bake bake(checked(unkeyed));
        bake.at(30);
        bake.revise(checked(scene));
        QCOMPARE(bake.at(10).sprays[1].look.weight, 50.0);

        insertBlobs(scene, extractBlobs(scene, std::array{handleOf(scene.emitters[1])}), {});
        removeBlobs(scene, std::array{handleOf(scene.emitters[0])});
        QCOMPARE(checked(scene)->tracks.size(), 2U);
        for (const Spray& spray : poseAt(scene, 10).sprays)
            QCOMPARE(spray.look.weight, 50.0);
    }

    void anEmitterGivesNothingWhileItsRingIsNotAlive()
    {
        Scene scene = emitting({.host = 0, .rate = 60.0, .lifetime = {9.0, 9.0}});
        addRing(scene, {160.0, 100.0}).life = {.first = 10, .last = 29};
        QCOMPARE(particlesAt(scene, 60).size(), 20U);
    }

    void aFreshClipAfterALoopTakesNoParticleFromIt()
    {
        for (const double drag : {0.0, 2.5}) {
            Scene scene = emitting({.drag = drag});
            scene.world.gravity = {0.0, 600.0};
            const Passage passage{{0, 39}, LoopMode::Closed};
            const std::vector<Particle> due =
                readTaped(scene, replay(checked(scene)), passage)(5).sprays[0].particles;
            scene.timeline.ranges = {{.name = "next", .frames = {40, 79}, .fresh = true}};
            const std::vector<Particle> shown =
                readTaped(scene, replay(checked(scene)), passage)(5).sprays[0].particles;
            QVERIFY(due.size() > 15);
            QVERIFY(std::ranges::equal(due, shown, [](const Particle& a, const Particle& b) {
                return a.id == b.id
                       && distance(a.position, b.position) + distance(a.velocity, b.velocity) < 1e-6;
            }));
        }
    }
};

METABLOBS_SUITE(EmitterTest)

} // namespace metablobs::test

#include "emitter_test.moc"
