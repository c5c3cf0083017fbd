#include "core/color/scheme_edits.h"
#include "core/edit/blob_copies.h"
#include "core/edit/blob_edits.h"
#include "core/edit/key_edits.h"
#include "core/edit/resize.h"
#include "core/edit/take_edits.h"
#include "core/scene/keys/keyed_scene.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

namespace metablobs::test {
namespace {

Scene pulsingScene()
{
    Scene scene{.blobs = {{.id = 0}, {.id = 1}}};
    for (const BlobId id : {0, 1})
        scene.tracks.push_back({{id, "radius"}, {{10, 10.0}, {20, 30.0}}});
    return scene;
}

} // namespace

class KeyEditsTest : public QObject {
    Q_OBJECT

private slots:
    void editingAKeyedValueKeysItAndLeavesTheRest()
    {
        const auto saved = std::make_shared<const Scene>(pulsingScene());
        const EditAtFrame edit = editAtFrame(saved, 15, [](Scene& scene) {
            scene.blobs[0].radius += 1.0;
            scene.blobs[0].emission.weight = 99.0;
        });
        Scene expected = *saved;
        expected.blobs[0].emission.weight = 99.0;
        putKey(expected, {0, "radius"}, {15, 21.0});
        QVERIFY(edit.setKeys && edit.scene == expected);
        QVERIFY(editAtFrame(saved, 15, [](Scene&) {}).scene == *saved);
    }

    void tracksGoWithTheirSettings()
    {
        Scene scene = pulsingScene();
        putKey(scene, {0, "stiffness"}, {0, 3.0});
        const auto asPoint = [](Scene& edited) { edited.blobs[0].kind = BlobKind::Point; };
        QVERIFY(editAtFrame(std::make_shared<const Scene>(scene), 0, asPoint).scene.tracks
                == pulsingScene().tracks);
        removeBlobs(scene, std::vector{0});
        QCOMPARE(scene.tracks.size(), 1U);
        validate(scene);
    }

    void copiesOfABlobHaveItsKeys()
    {
        Scene scene = pulsingScene();
        putKey(scene, {0, "position"}, {5, Vec2{10, 10}});
        const BlobId copy = insertBlobs(scene, extractBlobs(scene, std::vector{0}), {7, 0}).front();
        validate(scene);
        QVERIFY(findKey(scene, {{copy, "position"}, 5})->value == KeyValue(Vec2{17, 10}));
        QVERIFY(findTrack(scene, {copy, "radius"})->keys == scene.tracks[0].keys);
    }

    void keysMoveTogetherAndStopAtTheStart()
    {
        Scene scene = pulsingScene();
        const KeyIds moved = moveKeys(scene, {{{0, "radius"}, 10}, {{1, "radius"}, 20}}, -50);
        QVERIFY(moved == (KeyIds{{{0, "radius"}, 0}, {{1, "radius"}, 10}}));
        QCOMPARE(scene.tracks[1].keys.size(), 1U); // it took the place of the key that was there
        validate(scene);
    }

    void staggeringDelaysEachBlobMore()
    {
        Scene scene = pulsingScene();
        staggerKeys(scene,
                    {{{0, "radius"}, 10}, {{0, "radius"}, 20}, {{1, "radius"}, 10}, {{1, "radius"}, 20}}, 3);
        QVERIFY(scene.tracks[0] == pulsingScene().tracks[0]);
        QCOMPARE(scene.tracks[1].keys[0].frame, 13);
        QCOMPARE(scene.tracks[1].keys[1].frame, 23);
    }

    void keysKeepToTheirClip()
    {
        Scene scene = pulsingScene();
        scene.blobs[0].radius = 5.0;
        scene.timeline.ranges = {{.name = "hurt", .frames = {10, 29}, .fresh = true},
                                 {.name = "death", .frames = {30, 40}, .fresh = true}};
        KeyedScene keyed(std::make_shared<const Scene>(scene));
        QCOMPARE(keyed.at(9).blobs[0].radius, 5.0);
        QCOMPARE(keyed.at(29).blobs[0].radius, 30.0);
        QCOMPARE(keyed.at(30).blobs[0].radius, 5.0);
    }

    void keysAndLivesKeepTheirLookAndTiming()
    {
        Scene before = pulsingScene();
        before.blobs[0].life = {.first = 10, .last = 19, .grow = 4};
        Scene scene = before;
        scene.canvas = {640, 400};
        scene.fps = 30.0;
        keepLookAndTiming(before, scene);
        QVERIFY(scene.tracks[0].keys == (std::vector<Key>{{5, 20.0}, {10, 60.0}}));
        QVERIFY(scene.blobs[0].life == (Life{.first = 5, .last = 9, .grow = 2}));
    }

    void fittedKeysAreFewAndFollowThePath()
    {
        std::mt19937 random(1);
        for (int trial = 0; trial < 20; ++trial) {
            const Vec2 rate{std::uniform_real_distribution(0.0, 0.15)(random),
                            std::uniform_real_distribution(0.0, 0.15)(random)};
            std::vector<Vec2> path(1 + trial * 10);
            for (int i = 0; i < std::ssize(path); ++i)
                path[i] = {80.0 * std::sin(rate.x * i), 50.0 * std::cos(rate.y * i)};
            const std::vector<Key> keys = fitKeys(path, 7, 1.0);
            QVERIFY(keys.size() <= 2 + path.size() / 6);
            for (int i = 0; i < std::ssize(path); ++i)
                QVERIFY(distance(std::get<Vec2>(valueAt(keys, 7 + i)), path[i]) <= 1.0);
        }
    }

    void smoothingTakesTheTremorOut()
    {
        Take take;
        for (int i = 0; i <= 40; ++i)
            take.path.push_back({2.0 * i, i % 2 == 0 ? 0.0 : 2.0});
        smoothTake(take, 60.0);
        QCOMPARE(take.path.front(), Vec2{});
        QCOMPARE(take.path.back(), (Vec2{80, 0}));
        for (int i = 12; i < 28; ++i)
            QVERIFY(distance(take.path[i], {2.0 * i, 1.0}) < 0.05);
    }

    void anotherFrameRateKeepsKeysInTheirClipsAndRingsMelting()
    {
        Scene before{.blobs = {{.id = 0, .life = {.last = 80, .melt = 0}}}, .liquids = {{}}};
        before.timeline.ranges = {{.name = "hop", .frames = {60, 119}, .fresh = true}};
        before.tracks = {{{0, "radius"}, {{59, 10.0}, {60, 30.0}}}};
        Scene scene = before;
        scene.fps = 30.0;
        keepLookAndTiming(before, scene);
        QVERIFY(scene.tracks[0].keys == (std::vector<Key>{{29, 10.0}, {30, 30.0}}));
        QCOMPARE(scene.blobs[0].life.melt, 0);
    }

    void copyOfAMeltingRingBringsItsLiquidOnce()
    {
        Scene scene{.blobs = {{.id = 0, .life = {.last = 80, .melt = 1}}}, .liquids = {{}, {.name = "Goo"}}};
        const Scene copied = extractBlobs(scene, std::vector{0});
        validate(copied);
        insertBlobs(scene, copied, {});
        QCOMPARE(scene.liquids.size(), 2U);
        QCOMPARE(scene.blobs[1].life.melt, 1);
    }

    void keysFollowTheirColourSchemes()
    {
        Scene scene;
        scene.palette.schemes.resize(3);
        scene.tracks = {{{.path = "palette.scheme"}, {{0, 0.0}, {10, 1.0}, {20, 3.0}}}};
        editSchemes(scene, 1, [](Palette& palette) { duplicateScheme(palette); });
        QCOMPARE(scene.tracks[0].keys, (std::vector<Key>{{0, 0.0}, {10, 2.0}, {20, 4.0}}));
        editSchemes(scene, 2, [](Palette& palette) { removeScheme(palette); });
        QCOMPARE(scene.tracks[0].keys, (std::vector<Key>{{0, 0.0}, {10, 1.0}, {20, 3.0}}));
    }
};

METABLOBS_SUITE(KeyEditsTest)

} // namespace metablobs::test

#include "key_edits_test.moc"
