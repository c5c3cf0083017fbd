#include "core/base/error.h"
#include "core/edit/key_edits.h"
#include "core/edit/repeat.h"
#include "core/edit/vary.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace metablobs::test {
namespace {

/// Rings with even ids, each followed by its eye.
Scene faces(int count)
{
    Scene scene;
    for (int face = 0; face < count; ++face) {
        const Vec2 place{50.0 + 40.0 * face, 100.0};
        scene.blobs.push_back({.id = 2 * face, .position = place});
        scene.blobs.push_back({.id = 2 * face + 1,
                               .kind = BlobKind::Point,
                               .position = place + Vec2{4.0, 0.0},
                               .motion = {.type = MotionType::Ride, .host = 2 * face}});
    }
    return scene;
}

std::vector<BlobId> idsOf(const Scene& scene)
{
    std::vector<BlobId> ids;
    std::ranges::transform(scene.blobs, std::back_inserter(ids), &Blob::id);
    return ids;
}

} // namespace

class LayoutEditsTest : public QObject {
    Q_OBJECT

private slots:
    void copiesGoRoundACircleWithTheirRiders()
    {
        Scene scene = faces(1);
        scene.blobs[0].velocity = {0.0, 7.0};
        QCOMPARE(repeatBlobs(scene, std::array{0}, {.count = 4, .center = {100.0, 100.0}}).size(), 6U);
        validate(scene);
        const Blob& ring = scene.blobs[2];
        const Blob& eye = scene.blobs[3];
        QVERIFY(ring.position == (Vec2{100.0, 50.0}) && ring.velocity == (Vec2{-7.0, 0.0}));
        QVERIFY(eye.position == (Vec2{100.0, 54.0}) && eye.motion.host == ring.id
                && eye.emission.angle == 90.0);
    }

    void anArcEndsOnACopyAndNeedNotTurnIt()
    {
        Scene scene = faces(1);
        repeatBlobs(scene, std::array{0},
                    {.count = 3, .center = {102.0, 100.0}, .sweep = 180.0, .turn = false});
        QVERIFY(scene.blobs[4].position == (Vec2{150.0, 100.0})
                && scene.blobs[5].position == (Vec2{154.0, 100.0}));
    }

    void copiesGoAlongALine()
    {
        Scene scene = faces(1);
        repeatBlobs(scene, std::array{0}, {.layout = Repeat::Layout::Line, .count = 3, .step = {30.0, -5.0}});
        QVERIFY(scene.blobs[4].position == (Vec2{110.0, 90.0}));
    }

    void anOrbitTurnsWithItsPoint()
    {
        const auto placeAt = [](const Blob& point, double angle) {
            const Orbit& orbit = point.motion.orbit;
            const auto swing = [angle](double phase) {
                return std::sin(angle + toRadians(phase)) - std::sin(toRadians(phase));
            };
            return point.position
                   + Vec2{orbit.amplitude.x * swing(orbit.phase.x), orbit.amplitude.y * swing(orbit.phase.y)};
        };
        Scene scene{.blobs = {{.id = 0, .kind = BlobKind::Point, .motion = {.type = MotionType::Orbit}}}};
        repeatBlobs(scene, std::array{0}, {.count = 5});
        validate(scene);
        for (const double angle : {0.7, 2.0, 4.0})
            QVERIFY(distance(placeAt(scene.blobs[2], angle),
                             rotated(placeAt(scene.blobs[0], angle), toRadians(144.0)))
                    < 1e-4);
    }

    void tooManyCopiesAreRefusedBeforeAnyIsMade()
    {
        Scene scene = faces(100);
        QVERIFY_THROWS_EXCEPTION(Error, repeatBlobs(scene, idsOf(scene), {.count = 360}));
        QVERIFY(scene == faces(100));
    }

    void aValueIsOffsetOrSteppedFromEachBlobsOwn()
    {
        Scene scene = faces(3);
        varyBlobs(scene, idsOf(scene), {"position.x", Variation::Method::Offset, 5.0});
        varyBlobs(scene, std::array{0, 2, 4}, {"position.y", Variation::Method::Steps, 10.0});
        for (int face = 0; face < 3; ++face) {
            QVERIFY(scene.blobs[2 * face].position == (Vec2{55.0 + 40.0 * face, 100.0 + 10.0 * face}));
            QVERIFY(scene.blobs[2 * face + 1].position == scene.blobs[2 * face].position + (Vec2{4.0, 0.0}));
        }
    }

    void randomAmountsKeepToTheirBoundAndTheirSeed()
    {
        const auto varied = [](int seed) {
            Scene scene = faces(20);
            varyBlobs(scene, idsOf(scene), {"weight", Variation::Method::Random, 30.0, seed});
            return scene;
        };
        std::set<double> weights;
        for (const Blob& blob : varied(1).blobs)
            weights.insert(blob.emission.weight);
        QCOMPARE(weights.size(), 40U);
        QVERIFY(*weights.begin() >= 225.0 && *weights.begin() < 240.0 && *weights.rbegin() > 270.0
                && *weights.rbegin() <= 285.0);
        QVERIFY(varied(1) == varied(1) && varied(1) != varied(2));
    }

    void noAmountLeavesASettingsRange()
    {
        const std::vector<BlobNumber> numbers = numbersOf(faces(2), idsOf(faces(2)));
        QVERIFY(numbers.size() > 10);
        for (const BlobNumber& number : numbers) {
            Scene scene = faces(2);
            varyBlobs(scene, std::array{0, 3}, {number.path, Variation::Method::Random, 1e4});
            QVERIFY2(scene != faces(2) || number.path == "tint", number.path.c_str());
            validate(scene);
        }
    }

    void aKeyedPathTurnsWithItsBlob()
    {
        Scene scene = faces(1);
        scene.tracks = {
            {{0, "position"},
             {{.value = Vec2{50.0, 100.0}, .out = {3.0, 0.0}}, {.frame = 9, .value = Vec2{90.0, 100.0}}}}};
        repeatBlobs(scene, std::array{0}, {.count = 4, .center = {100.0, 100.0}});
        validate(scene);
        const std::vector<Key>& keys = scene.tracks[1].keys;
        QVERIFY(keys[0].out == (Vec2{0.0, 3.0}) && keys[1].value == KeyValue(Vec2{100.0, 90.0}));
    }

    void anEmittersKeysTurnWithItsCopy()
    {
        Scene scene;
        scene.emitters = {{.id = 0}};
        scene.tracks = {{{.path = "emitters.0.position"}, {{0, Vec2{150.0, 100.0}}}},
                        {{.path = "emitters.0.direction"}, {{0, 90.0}}}};
        repeatBlobs(scene, std::array{handleOf(scene.emitters[0])}, {.count = 4, .center = {100.0, 100.0}});
        QCOMPARE(findKey(scene, {{.path = "emitters.1.position"}, 0})->value, KeyValue(Vec2{100.0, 150.0}));
        QCOMPARE(findKey(scene, {{.path = "emitters.1.direction"}, 0})->value, KeyValue(0.0));
    }
};

METABLOBS_SUITE(LayoutEditsTest)

} // namespace metablobs::test

#include "layout_test.moc"
