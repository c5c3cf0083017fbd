#include "core/base/error.h"
#include "core/io/preset/preset.h"
#include "core/render/renderer.h"
#include "core/scene/keys/keyed_scene.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

Scene withTrack(const QString& members)
{
    return parseScene(R"({"metablobs": 2, "blobs": [{"id": 7}], "tracks": [{)" + members.toStdString()
                      + "}]}");
}

} // namespace

class TrackTest : public QObject {
    Q_OBJECT

private slots:
    void easesRunFromNothingToAll()
    {
        for (auto type = EaseType::Linear; type <= EaseType::Elastic;
             type = static_cast<EaseType>(static_cast<int>(type) + 1)) {
            QVERIFY(std::abs(progressOf({type}, 0.0)) < 1e-12);
            QVERIFY(std::abs(progressOf({type}, 1.0) - 1.0) < 1e-12);
            for (int step = 0; step < 1000; ++step)
                QVERIFY(std::abs(progressOf({type}, (step + 1) / 1000.0) - progressOf({type}, step / 1000.0))
                        < 0.02);
        }
    }

    void valuesFollowTheirEases_data()
    {
        QTest::addColumn<QString>("ease");
        QTest::addColumn<double>("quarterWay");
        QTest::newRow("hold") << R"("hold")" << 100.0;
        QTest::newRow("linear") << R"("linear")" << 125.0;
        QTest::newRow("smooth") << R"("smooth")" << 115.625;
        QTest::newRow("the ease of CSS") << "[0.25, 0.1, 0.25, 1]" << 140.851;
        QTest::newRow("curve") << "[[0, 0], [0.25, 0.8], [1, 1]]" << 180.0;
    }

    void valuesFollowTheirEases()
    {
        QFETCH(QString, ease);
        QFETCH(double, quarterWay);
        const Scene scene = withTrack(
            R"("setting": "look.threshold", "keys": [{"frame": 50, "value": 200}, {"frame": 10, "value": 100, "ease": )"
            + ease + "}]");
        KeyedScene keyed(std::make_shared<const Scene>(scene));
        QCOMPARE(keyed.at(0).look.threshold, 100.0);
        QVERIFY(std::abs(keyed.at(20).look.threshold - quarterWay) < 0.001);
        QCOMPARE(keyed.at(900).look.threshold, 200.0);
        QVERIFY(parseScene(serializeScene(scene)) == scene);
    }

    void overshootStaysInRange()
    {
        KeyedScene keyed(std::make_shared<const Scene>(withTrack(
            R"("setting": "look.glow", "keys": [{"value": 0, "ease": "elastic"}, {"frame": 60, "value": 1}])")));
        int atTheTop = 0;
        for (int frame = 0; frame < 60; ++frame) {
            validate(keyed.at(frame));
            atTheTop += keyed.scene().look.glow == 1.0 ? 1 : 0;
        }
        QVERIFY(atTheTop > 5);
    }

    void handlesBendThePath()
    {
        const Track track{{0, "position"},
                          {{.value = Vec2{0, 0}, .ease = {EaseType::Linear}, .out = {0, -40}},
                           {.frame = 10, .value = Vec2{100, 0}, .in = {0, -40}}}};
        QCOMPARE(std::get<Vec2>(valueAt(track.keys, 5)), (Vec2{50, -30}));
    }

    void pathThroughTheListNamesTheBlobById()
    {
        const Scene scene = withTrack(R"("setting": "blobs.0.radius", "keys": [{"value": 9}])");
        QVERIFY(scene.tracks[0].setting == (SettingAddress{7, "radius"}));
    }

    void badTracksAreRefusedWithTheirPlace_data()
    {
        QTest::addColumn<QString>("track");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* track, const char* error) { QTest::newRow(error) << track << error; };
        row(R"("setting": "look.treshold", "keys": [{"value": 1}])",
            R"(tracks.0.setting: look.treshold: unknown key; did you mean "threshold"?)");
        row(R"("blob": 3, "setting": "radius", "keys": [{"value": 9}])",
            "tracks.0.blob: there is no blob with the id 3");
        row(R"("setting": "fps", "keys": [{"value": 30}])", R"(tracks.0.setting: "fps" cannot be keyed)");
        row(R"("setting": "look", "keys": [{"value": 30}])", R"(tracks.0.setting: "look" cannot be keyed)");
        row(R"("blob": 7, "setting": "position", "keys": [{"value": 9}])",
            "tracks.0.keys.0.value: must be a pair of numbers, not a number");
        row(R"("blob": 7, "setting": "radius", "keys": [{"value": true}])",
            "tracks.0.keys.0.value: must be a number, a pair");
        row(R"("blob": 7, "setting": "radius", "keys": [{"frame": 2}])",
            "tracks.0.keys.0.value: must be a number, not nothing");
        row(R"("blob": 7, "setting": "radius", "keys": [{"value": 9}, {"value": 8}])",
            "tracks.0.keys.1.frame: an earlier key is already at frame 0");
        row(R"("setting": "look.glow", "keys": [{"value": 2}])", "tracks.0.keys.0.value: 2 is out of range");
        row(R"("setting": "palette.scheme", "keys": [{"value": 1}])",
            "tracks.0.keys.0.value: 1 is out of range");
        row(R"("setting": "look.glow", "keys": [])", "tracks.0.keys: needs at least one key");
        row(R"("setting": "look.glow", "keys": [{"value": 1, "ease": "smoth"}])",
            R"(tracks.0.keys.0.ease: unknown ease "smoth"; did you mean "smooth"?)");
        row(R"("setting": "look.glow", "keys": [{"value": 1, "ease": [2, 0, 1, 1]}])",
            "tracks.0.keys.0.ease: the time 2 is out of range");
        row(R"("setting": "world.gravity", "keys": [{"value": [0, 1]}]}, {"setting": "world.gravity.y", "keys": [{"value": 1}])",
            "tracks.1.setting: tracks.0 already keys it");
    }

    void badTracksAreRefusedWithTheirPlace()
    {
        QFETCH(QString, track);
        QFETCH(QString, error);
        try {
            withTrack(track);
            QFAIL("It was accepted.");
        } catch (const Error& refusal) {
            QVERIFY2(QString(refusal.what()).contains(error), refusal.what());
        }
    }

    void keyedLookDrawsAsTheSameSettingsDo_data()
    {
        QTest::addColumn<int>("shading");
        for (const Shading shading : {Shading::Field, Shading::Bands, Shading::Lit, Shading::Landscape})
            QTest::addRow("%d", static_cast<int>(shading)) << static_cast<int>(shading);
    }

    void keyedLookDrawsAsTheSameSettingsDo()
    {
        QFETCH(int, shading);
        Scene scene{.canvas = {64, 48}, .look = {.shading = static_cast<Shading>(shading)}};
        scene.look.landscape.subdivisions = 4;
        const auto key = [&](const char* path, int frame, KeyValue from, KeyValue to) {
            scene.tracks.push_back({{.path = path}, {{frame - 1, from}, {frame, to}}});
        };
        key("look.threshold", 1, 128.0, 60.0);
        key("look.sun.azimuth", 2, 130.0, 20.0);
        key("look.sun.elevation", 3, 50.0, 15.0);
        key("look.camera.yaw", 4, 0.0, 70.0);
        key("look.sun.color", 5, Rgb{255, 255, 255}, Rgb{90, 90, 255});
        key("look.glow", 6, 0.0, 1.0);
        key("palette.hue.shift", 7, 0.0, 120.0);
        KeyedScene keyed(std::make_shared<const Scene>(scene));
        for (const ColorMode mode : {ColorMode::Indexed, ColorMode::Smooth}) {
            Renderer renderer;
            QImage picture;
            for (int frame = 0; frame < 8; ++frame) {
                Pose pose{.blobs = {{.kind = BlobKind::Point, .position = {30, 24}, .radius = 25}}};
                const QImage expected = render(keyed.at(frame), pose, mode);
                pose.look = keyed.lookValues();
                renderer.render(scene, pose, ownView(scene.canvas), picture, mode);
                QCOMPARE(picture, expected);
            }
        }
    }

    void particlesAreCountedAlongKeysInAnyOrder()
    {
        QVERIFY_THROWS_EXCEPTION(
            Error, parseScene(R"({"metablobs": 2, "emitters": [{}], "tracks": [{"setting": "emitters.0.rate",
            "keys": [{"frame": 100, "value": 100000}, {"frame": 0, "value": 0}]}]})"));
    }

    void handlesMeanNothingToANumber()
    {
        const std::vector<Key> keys{{.value = 0.0, .out = {5, 5}}, {10, 8.0}};
        QVERIFY(valueAt(keys, 5) == KeyValue(4.0));
    }
};

METABLOBS_SUITE(TrackTest)

} // namespace metablobs::test

#include "track_test.moc"
