#include "core/io/export/export.h"
#include "core/io/export/size_estimate.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {

class SizeEstimateTest : public QObject {
    Q_OBJECT

private slots:
    void theEstimateIsNearTheFilesSize()
    {
        const Clip circling = [] {
            return [pose = Pose{}](int frame) mutable -> const Pose& {
                const Vec2 place = Vec2{160.0, 100.0} + rotated({50.0, 0.0}, frame * 0.07);
                return pose = {{frame}, {{.kind = BlobKind::Point, .position = place, .radius = 40.0}}};
            };
        };
        const QTemporaryDir folder;
        for (const ExportFormat format : {ExportFormat::Gif, ExportFormat::Raw, ExportFormat::Svg}) {
            const ExportPlan plan =
                planExport({}, {.path = folder.filePath("a").toStdString(), .format = format});
            const auto estimate = static_cast<double>(estimateSize({}, circling, plan, {}));
            runExport({}, circling, plan);
            QVERIFY(std::abs(estimate / static_cast<double>(QFileInfo(plan.path).size()) - 1.0) < 0.15);
        }
    }
};

METABLOBS_SUITE(SizeEstimateTest)

} // namespace metablobs::test

#include "size_estimate_test.moc"
