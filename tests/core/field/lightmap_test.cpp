#include "tests/core/field/read_field.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTest>
#include <QtMath>

using namespace metablobs;
using namespace metablobs::test;

namespace {

BlobPose lightmapAt(Vec2 position, double radius, const std::string& falloff)
{
    return pointAt(position, radius, {.falloff = falloff, .pointField = PointField::Lightmap});
}

} // namespace

class LightmapTest : public QObject {
    Q_OBJECT

private slots:
    void addsTheReferenceMaps_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("copies");
        for (const char* name : {"quadratic", "inverse", "plasma"}) {
            QTest::addRow("one %s", name) << name << 1;
            QTest::addRow("many %s", name) << name << 12;
        }
    }

    void addsTheReferenceMaps()
    {
        QFETCH(QString, name);
        QFETCH(int, copies);
        const QImage map(sourcePath("tests/data/lightmaps/lightmap-" + name + ".png"));
        QCOMPARE(map.depth(), 8);
        const int half = map.width() / 2;
        const Canvas canvas{203, 141};

        Random random(copies);
        Pose pose;
        std::vector<float> sums(canvas.width * canvas.height);
        for (int copy = 0; copy < copies; ++copy) {
            const Vec2 at = copy == 0 ? Vec2{100.9, 70.0} : anywhere(canvas, random, 30.0);
            pose.blobs.push_back(lightmapAt(at, half, name.toStdString()));
            for (int cell = 0; cell < map.width() * map.height(); ++cell) {
                const int column = cell % map.width();
                const int row = cell / map.width();
                const int x = qFloor(at.x) - half + column;
                const int y = qFloor(at.y) - half + row;
                if (QRect(0, 0, canvas.width, canvas.height).contains(x, y))
                    sums[y * canvas.width + x] += map.constScanLine(row)[column];
            }
        }
        QVERIFY(sampleField({}, pose, ownView(canvas)) == sums);
        QVERIFY(std::ranges::equal(levelsOf({}, pose, ownView(canvas)), sums,
                                   [](float level, float sum) { return level == std::min(sum, 255.0F); }));
    }

    void isSmoothWhenEnlarged()
    {
        const View view{200, 200, 5.0};
        QVERIFY(sampleField({}, {.blobs = {lightmapAt({20.9, 19.1}, 32.0, "inverse")}}, view)
                == sampleField({}, {.blobs = {pointAt({20.5, 19.5}, 32.0, {.falloff = "inverse"})}}, view));
    }
};

METABLOBS_SUITE(LightmapTest)
#include "lightmap_test.moc"
