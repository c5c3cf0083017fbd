#include "core/base/random.h"
#include "core/edit/fit_look.h"
#include "core/field/threads.h"
#include "core/param/param.h"
#include "core/render/renderer.h"
#include "tests/core/shade/shaded.h"
#include "tests/support/suite.h"

#include <QTest>

#include <hwy/targets.h>

namespace metablobs::test {
namespace {

constexpr std::array everyShading{Shading::Field, Shading::Bands, Shading::Lit, Shading::Landscape};

/// Gives every setting its least value, its greatest or one between.
class Scrambler : public ParamVisitor {
public:
    explicit Scrambler(int seed) : m_random(seed) {}

    void real(double& value, const Param& param) override { value = draw(param); }
    void integer(int& value, const Param& param) override { value = static_cast<int>(draw(param)); }
    void toggle(bool& value, const Param&) override { value = m_random.below(2) == 1; }
    void color(Rgb& value, const Param&) override { value = eightColors()[m_random.below(8)]; }
    void option(int& index, std::span<const std::string_view> names, const Param&) override
    {
        index = m_random.below(static_cast<int>(names.size()));
    }
    void section(const Param&, FunctionRef<void()> describeMembers) override { describeMembers(); }
    void items(ParamList& list, const Param&) override
    {
        list.resize(m_random.below(4));
        for (std::size_t i = 0; i < list.size(); ++i)
            list.describeItem(*this, i);
    }

    // Of these, a look has only the backdrop's picture.
    void text(std::string&, const Param&) override {}
    void colors(std::vector<Rgb>&, const Param&) override {}
    void vector(Vec2&, const Param&) override {}
    void path(std::vector<Vec2>&, const Param&) override {}
    void polygons(SharedPolygons&, const Param&) override {}

private:
    double draw(const Param& param)
    {
        return std::array{param.min, param.max, m_random.between(param.min, param.max)}[m_random.below(3)];
    }

    Random m_random;
};

Shaded scrambled(int seed)
{
    Shaded shaded(Shading::Field, {37, 23});
    shaded.scene.palette = {};
    shaded.scatter(seed);
    Scrambler scrambler(seed);
    describe(scrambler, shaded.look());
    shaded.look().landscape.subdivisions =
        std::min(shaded.look().landscape.subdivisions, seed % 16 == 0 ? 9 : 5);
    return shaded;
}

} // namespace

class ShaderTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        hwy::SetSupportedTargetsForTest(0);
        limitThreads(0);
    }

    void bytesDependOnNeitherThreadsNorInstructionSet()
    {
        for (const Shading shading : everyShading) {
            Shaded shaded(shading, {419, 263});
            shaded.scatter(5);
            shaded.scene.palette = {};
            shaded.look() = {.shading = shading,
                             .outline = {.width = 2},
                             .sun = {.decay = 2.0},
                             .surface = {.antialias = true}};
            Shaded clear = shaded;
            clear.look() = {.shading = shading,
                            .clearIndex = 0,
                            .mixing = TintMixing::Colors,
                            .contours = {.show = true}};
            Shaded stepped = clear;
            stepped.pose.blobs[0].emission.pointField = PointField::Lightmap;
            stepped.look().backdrop.type = BackdropType::Radial;
            const auto pictures = [&] {
                return std::array{shaded.picture(), shaded.smoothPicture(), clear.picture(),
                                  clear.smoothPicture(), stepped.picture()};
            };
            const std::array expected = pictures();
            limitThreads(1);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
                QVERIFY2(pictures() == expected, hwy::TargetName(target));
            }
            cleanup();
        }
    }

    /// The kept tables and buffers must leave no trace, and no pixel may be left as it was.
    void anyLookDrawsTheSameAfterAnyOther()
    {
        Renderer renderer;
        QImage image(37, 23, QImage::Format_Indexed8);
        QImage smooth(37, 23, QImage::Format_ARGB32);
        for (int seed = 0; seed < 80; ++seed) {
            const Shaded shaded = scrambled(seed);
            image.fill(static_cast<uint>(seed));
            renderer.render(shaded.scene, shaded.pose, ownView(shaded.scene.canvas), image);
            QVERIFY2(image == shaded.picture(), qPrintable(QString::number(seed)));
            smooth.fill(static_cast<uint>(seed));
            renderer.render(shaded.scene, shaded.pose, ownView(shaded.scene.canvas), smooth,
                            ColorMode::Smooth);
            QVERIFY2(smooth == shaded.smoothPicture(), qPrintable(QString::number(seed)));
        }
    }

    void aFittedLookUsesOnlyTheNewPalette()
    {
        const std::vector<Rgb> eight = eightColors();
        for (int seed = 100; seed < 160; ++seed) {
            Shaded shaded = scrambled(seed);
            if (shaded.look().shading == Shading::Field)
                continue;
            const auto colors = std::span(eight).first(2 + seed % 7);
            fitLookToPalette(shaded.look(), restColors(shaded.scene.palette), colors);
            shaded.scene.palette.own.colors.assign(colors.begin(), colors.end());
            QVERIFY2(*indicesIn(shaded.picture()).rbegin() < std::ssize(colors),
                     qPrintable(QString::number(seed)));
        }
    }

    void fittingKeepsASpritesPartsApart()
    {
        const ColorTable before{{{}, {20, 30, 50}, {40, 130, 90}, {70, 190, 80}}};
        Look look{.shading = Shading::Bands, .clearIndex = 0, .outline = {.width = 1, .index = 1}};
        for (const int index : {2, 3})
            look.bands.push_back({.fill = {.type = FillType::Index, .index = index}});
        fitLookToPalette(look, before, eightColors());
        QCOMPARE(look.clearIndex, 0);
        QCOMPARE(look.background, 0);
        QCOMPARE(look.outline.index, 3);
        QCOMPARE(look.bands[0].fill.index, 5);
        QCOMPARE(look.bands[1].fill.index, 2);
    }
};

METABLOBS_SUITE(ShaderTest)

} // namespace metablobs::test

#include "shader_test.moc"
