#include "core/base/random.h"
#include "core/field/field.h"
#include "tests/core/field/sample_blobs.h"
#include "tests/core/shade/shaded.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {
namespace {

/// Tint k has entries 1 + 10k to 10 + 10k. Tint 0 is red and tint 5 blue; all the others are green.
Shaded redBesideBlue(Shading shading)
{
    Shaded shaded(shading);
    shaded.look() = {.shading = shading, .glow = 0.5, .dither = Dither::On, .mixing = TintMixing::Colors};
    for (int tint = 0; tint < 8; ++tint) {
        shaded.look().tints.push_back({1 + 10 * tint, 10 + 10 * tint});
        for (int shade = 1; shade <= 10; ++shade) {
            const auto value = static_cast<std::uint8_t>(25 * shade);
            shaded.scene.palette.own.colors[10 * tint + shade] = tint == 0   ? Rgb{value, 0, 0}
                                                                 : tint == 5 ? Rgb{0, 0, value}
                                                                             : Rgb{0, value, 0};
        }
    }
    shaded.addPoint({35.0, 38.0}, 32.0, 255.0, 0.0);
    shaded.addPoint({65.0, 38.0}, 32.0, 255.0, 5.0);
    shaded.addPoint({50.0, 45.0}, 8.0, -100.0, 2.0);
    return shaded;
}

using Shares = std::array<double, mostTints>;

/// Each tint's field is drawn alone, and the shares follow from the definition.
std::vector<Shares> sharesByDefinition(const Shaded& shaded)
{
    const View view = ownView(shaded.scene.canvas);
    std::vector<Shares> all(static_cast<std::size_t>(view.width) * view.height);
    for (int tint = 0; tint < mostTints; ++tint) {
        Pose own = shaded.pose;
        for (BlobPose& blob : own.blobs)
            blob.emission.weight = std::max(0.0, blob.emission.weight)
                                   * std::max(0.0, 1.0 - std::abs(blob.emission.tint - tint));
        const std::vector<float> masses = sampleField(shaded.scene, own, view);
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i][tint] = std::pow(double{masses[i]}, 4);
    }
    for (Shares& shares : all) {
        Shares sorted = shares;
        std::ranges::sort(sorted, std::greater{});
        for (double& share : shares)
            share = std::max(0.0, share - sorted[3]) / (sorted[0] + sorted[1] + sorted[2] - 3.0 * sorted[3]);
    }
    return all;
}

} // namespace

class MixingTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheTintsThatArePresentAppear()
    {
        for (const Shading shading : {Shading::Bands, Shading::Lit}) {
            Shaded shaded = redBesideBlue(shading);
            for (const int index : indicesIn(shaded.picture()))
                QVERIFY2(index <= 10 || (index > 50 && index <= 60), qPrintable(QString::number(index)));
            const QImage smooth = shaded.smoothPicture();
            for (int y = 0; y < smooth.height(); ++y) {
                for (int x = 0; x < smooth.width(); ++x)
                    QCOMPARE(qGreen(smooth.pixel(x, y)), 0);
            }
            const QRgb seam = smooth.pixel(50, 34);
            QVERIFY(qRed(seam) > 30 && qBlue(seam) > 30);

            shaded.look().mixing = TintMixing::Numbers;
            QVERIFY(qGreen(shaded.smoothPicture().pixel(50, 34)) > 30);
        }
    }

    void blendsFollowTheirDefinition()
    {
        for (int seed = 0; seed < 4; ++seed) {
            Shaded shaded(Shading::Lit, {201, 77});
            Random random(seed);
            for (int i = 0; i < 12; ++i) {
                const double tint = i % 4 == 0 ? random.between(0.0, largestTint) : random.below(mostTints);
                const Vec2 place = anywhere(shaded.scene.canvas, random);
                if (i % 3 == 0)
                    shaded.pose.blobs.push_back(ringAt(place, 20.0, {.tint = tint}));
                else
                    shaded.addPoint(place, 50.0, i == 5 ? -90.0 : 200.0, tint);
            }
            shaded.addPoint({10.0, 10.0}, 20.0, 150.0, 3.5).emission.pointField = PointField::Unbounded;
            shaded.addPoint({190.0, 10.0}, 20.0, 150.0, 9.0).emission.pointField = PointField::Unbounded;

            const std::vector<Shares> expected = sharesByDefinition(shaded);
            const std::vector<TintBlend> blends =
                sampleBlends(shaded.scene, shaded.pose, ownView(shaded.scene.canvas));
            for (std::size_t i = 0; i < blends.size(); ++i) {
                Shares shares{};
                for (int part = 0; part < TintBlend::parts; ++part)
                    shares[blends[i].tint(part)] += 1.0 * blends[i].share(part) / TintBlend::whole;
                for (int tint = 0; tint < mostTints; ++tint)
                    QVERIFY2(std::abs(shares[tint] - expected[i][tint]) < 0.02,
                             qPrintable(QString::number(seed)));
            }
        }
    }
};

METABLOBS_SUITE(MixingTest)

} // namespace metablobs::test

#include "mixing_test.moc"
