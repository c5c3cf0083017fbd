#include "core/base/random.h"
#include "core/color/color_space.h"
#include "core/edit/apply_palette.h"
#include "core/edit/tint_edits.h"
#include "core/io/palette/palette_file.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class TintEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aTintTakesAnyColourAndTheOthersKeepTheirs()
    {
        Random random(5);
        for (const char* palette : {"", "sweets"}) {
            Scene scene = loadPreset(sourcePath("tests/data/released/takes.blobs"));
            if (*palette)
                applyPalette(scene, loadPalette(palette).colors);
            for (int round = 0; round < 40; ++round) {
                const int tint = random.below(3);
                const Rgb color = toRgb(
                    Hsv{random.between(0.0, 360.0), random.between(0.0, 1.0), random.between(0.0, 1.0)});
                const ColorTable before = restColors(scene.palette);
                recolorTint(scene, tint, color);
                validate(scene);

                const ColorTable after = restColors(scene.palette);
                const Shades shades = shadesOfTint(scene, tint);
                QCOMPARE(after[shades.key], color);
                for (const int other : indicesOf(~shades.entries))
                    QCOMPARE(after[other], before[other]);
            }
        }
    }

    void shadingSurvivesEvenATripThroughBlackOrGrey()
    {
        for (const Rgb detour : {Rgb{255, 61, 129}, Rgb{}, Rgb{128, 128, 128}, Rgb{255, 255, 255}}) {
            Scene scene = loadBundledPreset(firstPreset);
            recolorTint(scene, 0, detour);
            recolorTint(scene, 0, {48, 200, 80});
            const ColorTable colors = restColors(scene.palette);
            const Tint tint = scene.look.tints[0];
            for (int index = tint.first + 3; index < tint.last - 1; ++index) {
                QVERIFY(toOklab(colors[index + 1]).lightness > toOklab(colors[index]).lightness);
                QVERIFY2(std::abs(toHsv(colors[index]).hue - 133.0) < 40.0, toHex(colors[index]).c_str());
            }
            QVERIFY(scene.palette.own.entries == loadBundledPreset(firstPreset).palette.own.entries);
        }
    }

    void aSpritesBandsFollowItsTint()
    {
        Scene scene = loadBundledPreset("slime");
        recolorTint(scene, 0, {220, 60, 60});
        const ColorTable colors = restColors(scene.palette);
        for (const Band& band : scene.look.bands)
            QVERIFY(colors[band.fill.index].r > colors[band.fill.index].g);
        QCOMPARE(scene.palette.own.colors.size(), 7U);
    }
};

METABLOBS_SUITE(TintEditsTest)

} // namespace metablobs::test

#include "tint_edits_test.moc"
