#include "core/geometry/stored_picture.h"
#include "core/io/height_map.h"
#include "core/io/picture_file.h"
#include "core/io/preset/preset_files.h"
#include "tests/core/io/palette/outcomes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QTest>

#include <set>

namespace metablobs::test {
namespace {

HeightGrid heightsIn(const QString& path)
{
    return decodeHeights(reliefFromPicture(path).picture);
}

} // namespace

class HeightFileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(makeFiles(m_folder, R"(
import struct, zlib
from PIL import Image
def save(name, data): open(name, 'wb').write(data)
heights = [20000 + 7 * i for i in range(1024)]
little, big = struct.pack('<1024H', *heights), struct.pack('>1024H', *heights)
save('a.r16', little)
save('big.raw', big)
save('odd.r16', little[2:])
save('a.pgm', b'P5\n# hills\n32 32\n65535\n' + big)
save('cut.pgm', b'P5 32 32 65535\n' + big[1:])
save('plain.pgm', ('P2 32 32 65535\n' + ' '.join(map(str, heights))).encode())
save('a.ppm', b'P6 32 32 65535\n' + b''.join(3 * struct.pack('>H', h) for h in heights))
save('ten.pgm', b'P5 2 1 1023\n\0\0\3\xff')
Image.frombytes('I;16', (32, 32), little).save('a.tif')
Image.frombytes('L', (3, 1), bytes([0, 51, 255])).save('a.webp', lossless=True)
def png(name, width, rows, depth, kind, extra=b''):
    head = chunk(b'IHDR', struct.pack('>IIBBBBB', width, len(rows), depth, kind, 0, 0, 0))
    save(name, b'\x89PNG\r\n\x1a\n' + head + extra + chunk(b'IDAT', zlib.compress(b''.join(b'\0' + r for r in rows), 1)) + chunk(b'IEND', b''))
def chunk(kind, data): return struct.pack('>I', len(data)) + kind + data + struct.pack('>I', zlib.crc32(kind + data))
png('wide.png', 4096, [struct.pack('>4096H', *range(30000, 38192, 2))] * 2, 16, 0)
png('gamma16.png', 1, [b'\x80\0'], 16, 0, chunk(b'gAMA', struct.pack('>I', 45455)))
png('gamma8.png', 1, [b'\x80'], 8, 0, chunk(b'gAMA', struct.pack('>I', 100000)))
png('vast.png', 8192, [bytes(16384)] * 4200, 16, 0)
)"));
    }

    void everyKindKeepsSixteenBits()
    {
        for (const QString name : {"a.r16", "big.raw", "a.pgm", "plain.pgm", "a.ppm", "a.tif"}) {
            std::vector<std::string> notices;
            const HeightGrid grid =
                decodeHeights(reliefFromPicture(m_folder.filePath(name), notices).picture);
            QCOMPARE(QSize(grid.width, grid.height), QSize(32, 32));
            for (int i = 0; i < 1024; ++i)
                QVERIFY2(std::lround(grid.values[i] * 65535) == 20000 + 7 * i, qPrintable(name));
            QCOMPARE(noticesOf(notices).contains("big-endian"), name == "big.raw");
            QCOMPARE(isLikelyHeightMap(m_folder.filePath(name)), name != "a.ppm");
        }
        QCOMPARE(heightsIn(m_folder.filePath("ten.pgm")).values, (std::vector{0.0F, 1.0F}));
        QCOMPARE(heightsIn(m_folder.filePath("a.webp")).values, (std::vector{0.0F, 0.2F, 1.0F}));
    }

    void aLargePictureIsAveragedInSixteenBitsWithANote()
    {
        std::vector<std::string> notices;
        const HeightGrid grid =
            decodeHeights(reliefFromPicture(m_folder.filePath("wide.png"), notices).picture);
        QCOMPARE(QSize(grid.width, grid.height), QSize(2048, 1));
        for (int x = 0; x < grid.width; ++x)
            QCOMPARE(std::lround(grid.values[x] * 65535), 30001 + 4 * x);
        QVERIFY(noticesOf(notices).contains("2048x1"));
    }

    void aStoredPicturesGammaIsNotApplied()
    {
        const auto stored = [this](const QString& name) {
            return decodeHeights(std::string(pictureUrlPrefix)
                                 + contentsOf(m_folder.filePath(name)).toBase64().toStdString())
                .values.at(0);
        };
        QCOMPARE(std::lround(stored("gamma16.png") * 65535), 32768);
        QCOMPARE(std::lround(stored("gamma8.png") * 255), 128);
    }

    void picturesPastQtsOwnLimitAreRead()
    {
        // Qt counts four bytes a pixel, so this one is over its 128 MiB.
        QCOMPARE(readPictureFile(m_folder.filePath("vast.png")).size(), QSize(8192, 4200));
        QVERIFY(QImageReader::allocationLimit() >= 8 * limits::side * limits::side >> 20);
    }

    void shortFilesAreRefused()
    {
        QVERIFY_THROWS_EXCEPTION(Error, reliefFromPicture(m_folder.filePath("odd.r16")));
        QVERIFY_THROWS_EXCEPTION(Error, reliefFromPicture(m_folder.filePath("cut.pgm")));
    }

    void reportedCasesKeepTheirHeights()
    {
        const QDir folder(sharedPath("cases"));
        if (!folder.exists())
            QSKIP("The folder of reported cases is not beside the checkout.");
        const auto distinct = [&](const QString& name) {
            const HeightGrid grid = heightsIn(folder.filePath(name));
            return std::set(grid.values.begin(), grid.values.end());
        };
        QVERIFY(distinct("height-large-a.png").size() >= 2040);
        for (const char* name : {"height-pgm-a.pgm", "height-tiff-a.tif", "height-raw-a.r16"})
            QCOMPARE(distinct(name).size(), 568U);
        const std::set<float> greys = distinct("height-webp-a.webp");
        QVERIFY(greys.contains(0.0F) && greys.contains(1.0F));
        QCOMPARE(
            decodeHeights(loadPreset(folder.filePath("height-gamma-a.blobs")).reliefs.at(0).picture).values,
            heightsIn(folder.filePath("height-gamma-a.png")).values);
    }

private:
    QTemporaryDir m_folder;
};

METABLOBS_SUITE(HeightFileTest)

} // namespace metablobs::test

#include "height_file_test.moc"
