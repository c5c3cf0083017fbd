#include "core/base/random.h"
#include "core/field/field.h"
#include "core/field/kernels/kernels.h"
#include "core/field/particle_points.h"
#include "core/field/probe.h"
#include "core/field/sources.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class ParticlesTest : public QObject {
    Q_OBJECT

private slots:
    void theFieldAndTheProbeFollowTheFormula()
    {
        const Scene scene{.canvas = {131, 77}};
        Random random(5);
        Spray spray{.look = {.size = "dome", .stretch = 1.5, .weight = 90.0, .falloff = "linear"}};
        for (int i = 0; i < 40; ++i) {
            spray.particles.push_back(
                {.position = {random.between(-9.0, 140.0), random.between(-9.0, 86.0)},
                 .velocity = {random.between(-400.0, 400.0), random.between(-400.0, 400.0)},
                 .age = random.between(0.0, 2.0),
                 .lifetime = 2.0F,
                 .radius = static_cast<float>(random.between(4.0, 30.0))});
        }
        const auto formula = [&](Vec2 at) {
            double sum = 0.0;
            for (const Particle& particle : spray.particles) {
                const double radius = particle.radius * (1.0 - std::pow(particle.age / 2.0, 2));
                const double ratio = 1.0 + 1.5 * length(particle.velocity) / 30.0 / particle.radius;
                const Vec2 axis = normalized(particle.velocity);
                const Vec2 offset = at - particle.position;
                const double t =
                    length({dot(offset, axis) / std::sqrt(ratio), cross(offset, axis) * std::sqrt(ratio)})
                    / radius;
                sum += 90.0 * std::max(1.0 - t, 0.0);
            }
            return sum;
        };
        const Pose pose{.sprays = {spray}};
        const std::vector<float> field = sampleField(scene, pose, ownView(scene.canvas));
        QVERIFY(field == sampleField(scene, withParticlesAsPoints(scene, pose), ownView(scene.canvas)));
        std::vector<Vec2> places;
        for (int y = 0; y < 77; ++y) {
            for (int x = 0; x < 131; ++x)
                places.push_back({x + 0.5, y + 0.5});
        }
        const Probe probe = probeField(scene, pose, places);
        QCOMPARE(probe.shares.size(), 1U);
        for (std::size_t i = 0; i < places.size(); ++i) {
            QVERIFY(std::abs(field[i] - formula(places[i])) < 0.02);
            QVERIFY(std::abs(probe.sum[i] - formula(places[i])) < 0.02);
        }
    }

    void theOvalKernelGivesThePointKernelsBits()
    {
        const CurveTable curve({.points = {{0.0, 1.0}, {0.5, 0.4}, {1.0, 0.7}}}, 1); // it ends in a step
        Random random(6);
        for (int trial = 0; trial < 1500; ++trial) {
            const double stretch = std::exp(random.between(-2.3, 2.3));
            const Vec2 axis = rotated({1.0, 0.0}, trial % 3 == 0 ? 0.0 : random.between(0.0, 7.0));
            const double radius = std::exp(random.between(-1.0, 9.0));
            const Vec2 onRim = rotated({radius, 0.0}, random.between(0.0, 7.0));
            const Vec2 seen{random.between(0.0, 64.0), random.between(0.0, 64.0)};
            const PointSource point{.box = {0, 0, 64, 64},
                                    .centre = seen + axis * onRim.x * stretch + perpendicular(axis) * onRim.y,
                                    .radius = radius,
                                    .weight = 200.0,
                                    .curve = &curve,
                                    .along = axis / stretch,
                                    .across = perpendicular(axis),
                                    .stretch = stretch};
            Block general{.level = {}, .box = point.box};
            Block oval = general;
            addPoint(general, point);
            addOval(oval, point);
            QVERIFY2(oval.level == general.level, qPrintable(QString::number(trial)));
        }
    }
};

METABLOBS_SUITE(ParticlesTest)

} // namespace metablobs::test

#include "particles_test.moc"
