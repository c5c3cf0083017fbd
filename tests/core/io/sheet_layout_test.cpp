#include "core/base/error.h"
#include "core/io/export/sheet/sheet_layout.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace metablobs::test {

class SheetLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void cellsKeepApartAndFillTheirPages()
    {
        QRandomGenerator random(18);
        for (int round = 0; round < 500; ++round) {
            const QSize cell(random.bounded(1, 40), random.bounded(1, 40));
            const int count = random.bounded(1, 60);
            const SheetSettings settings{.columns = random.bounded(2) * random.bounded(12),
                                         .pageSize = random.bounded(2) * random.bounded(55, 300),
                                         .padding = random.bounded(5),
                                         .margin = random.bounded(5),
                                         .extrude = random.bounded(5)};
            const int rowStart = random.bounded(count);
            const SheetLayout layout(cell, count, settings, {rowStart});
            QCOMPARE(layout.rectOf(rowStart).x(), settings.margin + settings.extrude);

            std::vector<QRect> used(layout.pageCount());
            const auto extruded = [&](int index) {
                return layout.rectOf(index) + (QMargins() + settings.extrude);
            };
            for (int one = 0; one < count; ++one) {
                QCOMPARE(layout.rectOf(one).size(), cell);
                used.at(layout.pageOf(one)) |= extruded(one);
                const QRect padded = extruded(one) + (QMargins() + settings.padding);
                for (int other = 0; other < one; ++other)
                    QVERIFY(layout.pageOf(one) != layout.pageOf(other)
                            || !padded.intersects(extruded(other)));
            }
            for (int page = 0; page < layout.pageCount(); ++page) {
                const QSize size = layout.pageSize(page);
                QCOMPARE(used[page] + (QMargins() + settings.margin), QRect({}, size));
                QVERIFY(settings.pageSize == 0 || std::max(size.width(), size.height()) <= settings.pageSize);
            }

            // An export's list of files is made before its frames are trimmed or shared.
            const SheetLayout smaller({random.bounded(cell.width()) + 1, random.bounded(cell.height()) + 1},
                                      random.bounded(rowStart, count) + 1, settings, {rowStart});
            QVERIFY(smaller.pageCount() <= layout.pageCount());
        }
    }

    void pagesLiftTheLimitOfOnePicture()
    {
        QVERIFY_THROWS_EXCEPTION(Error, SheetLayout({1024, 1024}, 257, {}));
        QCOMPARE(SheetLayout({1024, 1024}, 257, {.pageSize = 4096}).pageCount(), 17);
    }
};

METABLOBS_SUITE(SheetLayoutTest)

} // namespace metablobs::test

#include "sheet_layout_test.moc"
