#include "core/io/export/gif_screen.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

namespace metablobs::test {
namespace {

constexpr int screenSide = 48;

/// Each frame is the last with a rectangle of noise on it, and now and then another colour for an index.
std::vector<QImage> scribbles(std::mt19937& random, int indices, int clear)
{
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    QImage picture(screenSide, screenSide, QImage::Format_Indexed8);
    picture.setColorTable(QList<QRgb>(256, qRgb(9, 9, 9)));
    if (clear >= 0)
        picture.setColor(clear, 0);
    picture.fill(0U);
    std::vector<QImage> frames;
    for (int frame = 0; frame < 8; ++frame) {
        const QRect noise =
            QRect(below(screenSide) - 20, below(screenSide) - 20, below(70), below(70)) & picture.rect();
        for (int i = 0; i < noise.width() * noise.height(); ++i)
            picture.setPixel(noise.topLeft() + QPoint(i % noise.width(), i / noise.width()), below(indices));
        if (const int index = below(12); index != clear)
            picture.setColor(index, qRgb(below(256), 0, 0));
        frames.push_back(picture);
    }
    return frames;
}

} // namespace

class GifScreenTest : public QObject {
    Q_OBJECT

private slots:
    /// Plays the patches by the rules of GIF89a.
    void anyPatchGivesTheFramesOwnIndicesAndColours()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 60; ++round) {
            const int clear = round % 2 == 0 ? -1 : static_cast<int>(random() % 4);
            const std::vector<QImage> frames = scribbles(random, round % 3 == 0 ? 256 : 4, clear);
            std::vector<std::optional<std::pair<int, QRgb>>> shown(screenSide * screenSide);
            GifScreen screen;
            for (std::size_t frame = 0; frame < frames.size(); ++frame) {
                const QImage& own = frames[frame];
                const std::vector<GifPatch> patches =
                    screen.advance(own, frames[(frame + 1) % frames.size()]);
                const GifPatch& patch = patches[random() % patches.size()];
                const auto placeOf = [&](int i) {
                    return (patch.rect.y() + i / patch.rect.width()) * screenSide + patch.rect.x()
                           + i % patch.rect.width();
                };
                for (int i = 0; i < std::ssize(patch.indices); ++i) {
                    if (const int index = patch.indices[i]; index != patch.seeThrough)
                        shown[placeOf(i)] = {index, own.color(index)};
                }
                for (int i = 0; i < screenSide * screenSide; ++i) {
                    const int index = own.pixelIndex(i % screenSide, i / screenSide);
                    QVERIFY(index == clear ? !shown[i] : shown[i] == std::pair(index, own.color(index)));
                }
                for (int i = 0; patch.wiped && i < std::ssize(patch.indices); ++i)
                    shown[placeOf(i)].reset();
            }
        }
    }
};

METABLOBS_SUITE(GifScreenTest)

} // namespace metablobs::test

#include "gif_screen_test.moc"
