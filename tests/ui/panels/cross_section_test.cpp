#include "core/io/files.h"
#include "physics/simulation.h"
#include "tests/support/suite.h"
#include "tests/ui/fixtures.h"
#include "ui/engine/frame.h"
#include "ui/panels/section/cross_section.h"
#include "ui/widgets/figure.h"

#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace metablobs;
using namespace metablobs::test;

namespace {

/// Two linear points of radius 50 on the line y = 100, the second of which carves.
std::shared_ptr<const Frame> lessonFrame(double firstX = 100.0)
{
    const auto point = [](BlobId id, double x, double weight) {
        return Blob{.id = id,
                    .kind = BlobKind::Point,
                    .position = {x, 100.0},
                    .radius = 50.0,
                    .emission = {.weight = weight, .falloff = "linear"}};
    };
    Scene scene{.blobs = {point(0, firstX, 200.0), point(1, 140.0, -100.0)}};
    scene.blobs[1].name = "<hole>";
    auto frame = std::make_shared<Frame>();
    frame->scene = std::make_shared<const Scene>(scene);
    frame->pose = Simulation(frame->scene).pose();
    return frame;
}

void plotLesson(CrossSection& section)
{
    present(section, {500, 140});
    section.setLine({20.0, 100.0}, {220.0, 100.0});
    section.showFrame(lessonFrame());
    QTRY_COMPARE(section.profile().parts.size(), 2U);
}

} // namespace

class CrossSectionTest : public QObject {
    Q_OBJECT

private slots:
    void curvesMatchTheFormula()
    {
        CrossSection section;
        plotLesson(section);
        const FieldProfile& profile = section.profile();
        const auto cone = [](double offset) { return std::max(0.0, 1.0 - std::abs(offset) / 50.0); };
        for (std::size_t i = 0; i < profile.places.size(); ++i) {
            const double x = profile.places[i].x;
            QVERIFY(std::abs(profile.parts[1].levels[i] + 100.0 * cone(x - 140.0)) < 1e-6);
            QVERIFY(std::abs(profile.sum[i] - 200.0 * cone(x - 100.0) + 100.0 * cone(x - 140.0)) < 1e-6);
        }
    }

    void keyboardAndPointerReadValues()
    {
        CrossSection section;
        plotLesson(section);
        press(section, Qt::Key_Right);
        QCOMPARE(section.accessibleDescription(), "(120, 100): sum 60.0, Point 0 120.0, <hole> -60.0");
        drag(section, {250, 70}, {499, 70});
        QCOMPARE(section.accessibleDescription(), "(220, 100): sum 0.0");
    }

    void endsOnTheNewestFrame()
    {
        CrossSection section;
        plotLesson(section);
        for (const double x : {80.0, 60.0, 40.0, 20.0})
            section.showFrame(lessonFrame(x));
        QTRY_COMPARE(section.profile().sum.front(), 200.0);
        section.setLine({}, {});
        QVERIFY(section.profile().places.empty());
    }

    void plotIsSaved()
    {
        CrossSection section;
        plotLesson(section);
        const QTemporaryDir folder;
        const QPicture plot = section.figure(900);
        saveFigure({plot, plot}, folder.filePath("plot.png"));
        const QImage twice(folder.filePath("plot.png"));
        QCOMPARE(twice.size(), QSize(1800, 1200));
        QCOMPARE(twice.copy(0, 0, 1800, 600), twice.copy(0, 600, 1800, 600));
        QCOMPARE(twice.pixelColor(1, 1199), section.palette().base().color());

        saveFigure({plot}, folder.filePath("plot.svg"));
        QXmlStreamReader reader(readFile(folder.filePath("plot.svg"), 1 << 20));
        QVERIFY(reader.readNextStartElement());
        QVERIFY(reader.readElementText(QXmlStreamReader::IncludeChildElements).contains("<hole>"));
        QVERIFY(!reader.hasError());
        QCOMPARE(section.labels().size(), 2U);
        QCOMPARE(section.labels()[1].blob, 1);
        QCOMPARE(section.labels()[1].text, "<hole>");
    }
};

METABLOBS_SUITE(CrossSectionTest)
#include "cross_section_test.moc"
