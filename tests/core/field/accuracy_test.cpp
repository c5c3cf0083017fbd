#include "core/field/probe.h"
#include "tests/core/field/brute_force.h"
#include "tests/core/field/read_field.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace metablobs;
using namespace metablobs::test;

namespace {

/// Odd sides that end in part of a block, a tile and a vector.
constexpr Canvas oddCanvas{149, 91};

/// The worst pixel of each way to read the field, in levels.
struct Errors {
    double index = 0.0;
    double sample = 0.0;
    double tint = 0.0;
};

Errors errorsOf(const Pose& pose, const View& view)
{
    const Scene scene = sceneWithCurves(oddCanvas.width, oddCanvas.height);
    const std::vector<TrueRow> truth = bruteForce(scene, pose, view);
    Field field;
    field.prepare(scene, pose, view);
    const std::vector<std::uint8_t> indices = levelsOf(field, view);
    const Samples samples = samplesOf(field, view, {.tints = true});

    Errors errors;
    const auto note = [](double& worst, double error) {
        worst = std::abs(error) <= worst ? worst : std::abs(error);
    };
    for (int at = 0; at < view.width * view.height; ++at) {
        const TrueRow& row = truth[at / view.width];
        const int x = at % view.width;
        note(errors.index, indices[at] - std::clamp(row.level[x], 0.0, 255.0));
        note(errors.sample, samples.level[at] - row.level[x]);
        if (row.mass[x] > 32.0)
            note(errors.tint, samples.tint[at] - row.tinted[x] / row.mass[x]);
    }
    return errors;
}

using BlobMaker = BlobPose (*)(Vec2 position, Random& random);

struct Crowd {
    const char* name;
    int count;
    double sampleBound; ///< for the unrounded field
    BlobMaker make;
};

Emission anyEmission(Random& random, double lowest = -120.0, double highest = 255.0)
{
    constexpr std::array names{"smooth", "linear", "wyvill", "gaussian", "two-piece", "drawn", "wave"};
    return {.weight = random.between(lowest, highest),
            .falloff = names[random.below(names.size())],
            .tint = random.between(0.0, largestTint),
            .reach = random.between(4.0, 30.0),
            .inset = random.below(2) * random.between(0.0, 30.0)};
}

Emission shaped(Emission emission, Random& random)
{
    constexpr std::array exponents{1.0, 1.3, 2.0, 2.0, 3.7, 4.0, 15.0, squareExponent};
    emission.stretch = std::exp(random.between(-1.2, 1.2));
    emission.angle = random.between(-360.0, 360.0);
    emission.exponent = exponents[random.below(exponents.size())];
    return emission;
}

Emission unbounded(Random& random)
{
    Emission emission = anyEmission(random, -60.0, 100.0);
    emission.pointField = PointField::Unbounded;
    return emission;
}

BlobPose knotted(Vec2 at, Random& random)
{
    BlobPose ring = ringAt(at, 25.0, anyEmission(random));
    for (int swaps = 0; swaps < 2; ++swaps)
        std::swap(ring.nodes[random.below(16)], ring.nodes[random.below(16)]);
    return ring;
}

/// Squares and flattened rings, whose nodes lie in line or on top of each other.
BlobPose degenerate(Vec2 at, Random& random)
{
    const double width = random.below(3) * 15.0;
    const double height = random.below(3) * 10.0;
    BlobPose ring = ringAt(at, 1.0, anyEmission(random));
    for (Vec2& node : ring.nodes)
        node = at + Vec2{std::round(node.x - at.x + 0.01) * width, std::round(node.y - at.y + 0.01) * height};
    return ring;
}

const std::array crowds{
    Crowd{"points", 30, 0.02,
          [](Vec2 at, Random& r) { return pointAt(at, r.between(8, 70), anyEmission(r)); }},
    Crowd{"tiny points", 300, 0.02,
          [](Vec2 at, Random& r) { return pointAt(at, r.between(0.5, 3), anyEmission(r)); }},
    Crowd{"huge points", 6, 0.02,
          [](Vec2 at, Random& r) { return pointAt(at * 9, largestRadius, anyEmission(r)); }},
    Crowd{"equal points", 40, 0.02,
          [](Vec2 at, Random&) {
              return pointAt({std::floor(at.x), std::floor(at.y)}, 37.3, {.weight = 70.0});
          }},
    Crowd{"shaped points", 20, 0.02,
          [](Vec2 at, Random& r) { return pointAt(at, r.between(5, 40), shaped(anyEmission(r), r)); }},
    Crowd{
        "heaviest points", 8, 0.1,
        [](Vec2 at, Random& r) { return pointAt(at, 45.0, anyEmission(r, -largestWeight, largestWeight)); }},
    Crowd{"cliffs", 12, 0.02,
          [](Vec2 at, Random& r) { return pointAt(at, r.between(8, 70), {.falloff = "cliff"}); }},
    Crowd{"heavy overlap", 300, 0.05,
          [](Vec2 at, Random& r) { return pointAt(at, 90.0, anyEmission(r, -100.0, 100.0)); }},
    Crowd{"points that only add", 150, 0.02,
          [](Vec2 at, Random& r) {
              return pointAt(at * 2, r.between(5, 45),
                             {.weight = r.between(1, 200), .falloff = r.below(2) ? "drawn" : "linear"});
          }},
    Crowd{"unbounded points", 12, 0.05,
          [](Vec2 at, Random& r) {
              return pointAt(at * 3 - Vec2{150, 90}, r.between(2, 60), unbounded(r));
          }},
    Crowd{"shaped unbounded points", 8, 0.05,
          [](Vec2 at, Random& r) {
              return pointAt(at * 5 - Vec2{300, 180}, 40.0, shaped(unbounded(r), r));
          }},
    Crowd{"rings", 8, 0.15,
          [](Vec2 at, Random& r) { return wobbled(ringAt(at, r.between(8, 40), anyEmission(r)), r); }},
    Crowd{"jagged rings", 6, 0.15,
          [](Vec2 at, Random& r) { return wobbled(ringAt(at, 30.0, anyEmission(r)), r, 0.45); }},
    Crowd{"tiny rings", 10, 0.15,
          [](Vec2 at, Random& r) { return wobbled(ringAt(at, smallestRingRadius, anyEmission(r)), r); }},
    Crowd{"heaviest rings", 4, 0.5,
          [](Vec2 at, Random& r) {
              return wobbled(ringAt(at, 25.0, anyEmission(r, -largestWeight, largestWeight)), r);
          }},
    Crowd{"ring cliffs", 4, 0.15,
          [](Vec2 at, Random& r) { return wobbled(ringAt(at, 25.0, {.falloff = "cliff"}), r); }},
    Crowd{"heaped rings", 40, 0.25,
          [](Vec2 at, Random& r) { return wobbled(ringAt(at / 4, 20.0, anyEmission(r, -255.0, 255.0)), r); }},
    Crowd{"rings that cross themselves", 5, 0.15, knotted},
    Crowd{"degenerate rings", 10, 0.15, degenerate},
    Crowd{"blurred rings", 3, 0.25,
          [](Vec2 at, Random& r) {
              BlobPose ring = wobbled(ringAt(at, r.between(10, 35), anyEmission(r)), r);
              ring.emission.ringField = RingField::Blurred;
              return ring;
          }},
};

Pose poseOf(const Crowd& crowd, int seed)
{
    Random random(seed);
    Pose pose;
    for (int i = 0; i < crowd.count; ++i)
        pose.blobs.push_back(crowd.make(anywhere(oddCanvas, random, 20.0), random));
    return pose;
}

/// The seed of the scenes can be changed, to search further than the suite has time for.
int sceneSeed()
{
    return qEnvironmentVariableIntValue("METABLOBS_SEED");
}

} // namespace

#define VERIFY_WITHIN(error, bound) QVERIFY2((error) <= (bound), qPrintable(QString::number(error)))

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheDefinition_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<double>("scale");
        for (int kind = 0; kind < std::ssize(crowds); ++kind) {
            for (const double scale : {1.0, 0.37, 64.0})
                QTest::addRow("%s at %g", crowds[kind].name, scale) << kind << scale;
        }
    }

    void followsTheDefinition()
    {
        QFETCH(int, kind);
        QFETCH(double, scale);
        const Crowd& crowd = crowds[kind];
        const Pose pose = poseOf(crowd, sceneSeed() * 100 + kind);
        const BlobPose& first = pose.blobs.front();
        View view = ownView(oddCanvas);
        if (scale != 1.0)
            view = {67, 45, scale,
                    scale < 1.0 ? Vec2{-9.1, -7.7} : first.position + Vec2{0.9 * first.radius, 0.0}};

        const Errors errors = errorsOf(pose, view);
        VERIFY_WITHIN(errors.index, 1.5);
        VERIFY_WITHIN(errors.sample, crowd.sampleBound);
        VERIFY_WITHIN(errors.tint, 0.05);
    }

    void drawsPicturesOfAnySize()
    {
        const Pose pose{.blobs = {pointAt({3.2, 1.7}, 80.0), ringAt({60.0, 9.0}, 12.0, {.weight = -90.0})}};
        for (const auto& [width, height] : {std::pair{1, 1}, {63, 2}, {64, 64}, {65, 63}, {2, 129}})
            VERIFY_WITHIN(errorsOf(pose, {width, height}).index, 1.5);
    }

    void hugeSumsCancel()
    {
        // All that add come first, so that the sum passes two million levels on its way.
        Pose pose;
        for (const double weight : {largestWeight, -largestWeight + 0.3})
            pose.blobs.insert(pose.blobs.end(), 600, pointAt({9.3, 8.1}, 30.0, {.weight = weight}));
        const Errors errors = errorsOf(pose, {33, 17});
        VERIFY_WITHIN(errors.index, 1.5);
        VERIFY_WITHIN(errors.sample, 0.5);
    }

    void faintCopiesAddUp()
    {
        const Pose pose{.blobs = std::vector(2000, pointAt({9.0, 8.0}, 12.0, {.weight = 0.1}))};
        VERIFY_WITHIN(errorsOf(pose, {21, 19}).index, 1.5);
    }

    void stepsStayWithinAPieceOfTheTable()
    {
        constexpr double radius = 60.0;
        Scene scene;
        scene.falloffs = {{.name = "step",
                           .points = {{0, 1}, {0.3137, 0.4}, {1, 0}},
                           .interpolation = Interpolation::Step}};
        const Pose pose{.blobs = {pointAt({64.5, 64.5}, radius, {.weight = 250.0, .falloff = "step"})}};
        const std::vector<std::uint8_t> levels = levelsOf(scene, pose, {129, 129});
        for (int at = 0; at < std::ssize(levels); ++at) {
            const double t = std::hypot(at % 129 - 64, at / 129 - 64) / radius;
            if (std::abs(t - 0.3137) > 1.0 / 4096.0)
                QCOMPARE(levels[at], t < 0.3137 ? 250 : t < 1.0 ? 100 : 0);
        }
    }

    void ringsWithoutReachHaveAHardEdge()
    {
        const Pose pose{.blobs = {ringAt({32.0, 32.0}, 20.0, {.reach = 0.0, .inset = 0.0})}};
        const std::vector<std::uint8_t> levels = levelsOf({}, pose, {64, 64});
        const double radius = 20.0 * std::cos(M_PI / 16.0);
        const auto area = static_cast<double>(std::ranges::count(levels, 255));
        QCOMPARE(std::ranges::count(levels, 0) + std::ranges::count(levels, 255), std::ssize(levels));
        VERIFY_WITHIN(std::abs(area / (M_PI * radius * radius) - 1.0), 0.01);
    }

    void slopesHaveNoGrainOrFacets()
    {
        // Beside a round blob the field falls straight away from the centre.
        const Vec2 centre{30.03, 30.01};
        const View view{401, 401, 8.0, {5.0, 5.0}};
        BlobPose ring = ringAt(centre, 14.0, {.reach = 10.0, .inset = 10.0});
        for (const BlobPose& blob : {ring, pointAt(centre, 24.0)}) {
            const std::vector<float> level = sampleField({}, {.blobs = {blob}}, view);
            double worstSine = 0.0;
            for (int at = view.width; at + view.width < std::ssize(level); ++at) {
                const int y = at / view.width;
                const Vec2 spoke = view.toScene({at % view.width + 0.5, y + 0.5}) - centre;
                const Vec2 slope{level[at + 1] - level[at - 1],
                                 level[at + view.width] - level[at - view.width]};
                if (length(spoke) > 8.0 && length(spoke) < 22.0)
                    worstSine = std::max(worstSine, std::abs(cross(normalized(slope), normalized(spoke))));
            }
            // Sixteen Béziers are themselves a little off a circle.
            VERIFY_WITHIN(worstSine, blob.kind == BlobKind::Ring ? 0.005 : 0.0005);
        }
    }

    void probeFollowsTheDefinition()
    {
        const Scene scene = sceneWithCurves(oddCanvas.width, oddCanvas.height);
        const View line{oddCanvas.width, 1, 1.0, {0.0, 20.0}};
        std::vector<Vec2> points(line.width);
        for (int x = 0; x < line.width; ++x)
            points[x] = line.toScene({x + 0.5, 0.5});
        for (const Crowd& crowd : crowds) {
            const Pose pose = poseOf(crowd, 7);
            const Probe probe = probeField(scene, pose, points);
            const TrueRow truth = bruteForce(scene, pose, line).front();
            for (int x = 0; x < line.width; ++x) {
                double shares = 0.0;
                for (const Probe::Share& share : probe.shares)
                    shares += share.levels[x];
                QCOMPARE(shares, probe.sum[x]);
                QVERIFY2(std::abs(probe.sum[x] - truth.level[x]) <= crowd.sampleBound, crowd.name);
            }
        }
    }
};

METABLOBS_SUITE(AccuracyTest)
#include "accuracy_test.moc"
