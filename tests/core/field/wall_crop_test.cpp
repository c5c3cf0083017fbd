#include "core/field/field.h"
#include "core/field/probe.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class WallCropTest : public QObject {
    Q_OBJECT

private slots:
    void ringsThatRunTogetherStayAboveTheFloor()
    {
        Scene scene{.canvas = {100, 80},
                    .world = {.walls = {.custom = true, .from = {2.0, 2.0}, .to = {98.0, 70.0}}}};
        const Emission emission{.reach = 20.0, .inset = 20.0};
        const Pose pose{
            .blobs = {ringAt({44.0, 58.0}, 12.0, emission), ringAt({60.0, 58.0}, 12.0, emission)}};
        for (const int scale : {1, 3}) {
            const View view = fittedView(scene.canvas, 100 * scale, 80 * scale);
            scene.world.walls.crop = false;
            const std::vector<float> whole = sampleField(scene, pose, view);
            scene.world.walls.crop = true;
            const std::vector<float> cropped = sampleField(scene, pose, view);

            const int floor = 70 * scale * view.width;
            const auto isInBlob = [&](float level) { return level >= scene.look.threshold; };
            QVERIFY(std::any_of(whole.begin() + floor, whole.end(), isInBlob));
            QVERIFY(std::none_of(cropped.begin() + floor, cropped.end(), isInBlob));
            QVERIFY(std::equal(whole.begin(), whole.begin() + floor, cropped.begin()));
        }
        const std::array below{Vec2{52.0, 70.5}};
        QVERIFY(probeField(scene, pose, below).sum[0] < scene.look.threshold);
        scene.world.walls.bottom = false;
        QVERIFY(probeField(scene, pose, below).sum[0] > scene.look.threshold);
    }
};

METABLOBS_SUITE(WallCropTest)

} // namespace metablobs::test

#include "wall_crop_test.moc"
