#include "core/edit/apply_palette.h"
#include "core/io/palette/palette_file.h"
#include "core/io/palette/palette_library.h"
#include "core/io/preset/preset.h"
#include "core/io/preset/preset_files.h"
#include "tests/core/color/color_text.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class ApplyPaletteTest : public QObject {
    Q_OBJECT

private slots:
    void shortPaletteSpreadsOverTheLevels()
    {
        const std::vector<Rgb> colors = hexColors("000000 ff0000 00ff00 0000ff");
        Scene scene;
        QVERIFY(applyPalette(scene, colors).empty());
        for (int index = 0; index < paletteSize; ++index)
            QVERIFY(restColors(scene.palette)[index] == colors[index / 64]);

        applyPalette(scene, colors, {Spread::Blend});
        const ColorTable blended = restColors(scene.palette);
        QVERIFY(blended[85] == colors[1] && blended[255] == colors[3] && blended[128] != blended[129]);

        const auto notices = applyPalette(scene, colors, {Spread::AtIndex, 254});
        QVERIFY(restColors(scene.palette)[255] == colors[1]
                && restColors(scene.palette)[253] == blended[253]);
        QVERIFY(notices.size() == 1 && notices[0].find("last 2 of 4") != std::string::npos);
    }

    void shortPaletteKeepsItsIndicesInALitScene()
    {
        Scene scene;
        scene.look.shading = Shading::Lit;
        scene.palette.cycles = {{.from = 1, .to = 200}, {.from = 100, .to = 200}};
        applyPalette(scene, hexColors("000000 ff0000 00ff00 0000ff"));
        validate(scene);
        QCOMPARE(hexText(scene.palette.own.colors), "000000 ff0000 00ff00 0000ff");
        QCOMPARE(scene.look.colors, 4);
        QVERIFY(scene.palette.cycles == std::vector<Cycle>({{.from = 1, .to = 3}}));
    }

    void colorOfTheClearEntryCanStillBeDrawn()
    {
        Scene scene{.look = {.shading = Shading::Bands, .clearIndex = 0}};
        applyPalette(scene, hexColors("ffeedd 112233"));
        QCOMPARE(shownScheme(scene.palette).colors, hexColors("ffeedd 112233 ffeedd"));
        QCOMPARE(scene.look.clearIndex, 0);
    }

    void noPaletteDependsOnThoseTriedBefore()
    {
        const QStringList palettes = bundledPalettes();
        int turn = 0;
        for (const QString& preset : bundledPresets()) {
            const Scene own = loadBundledPreset(preset);
            Scene tried = own;
            for (int round = 0; round < 5; ++round) {
                const QString& name = palettes[turn++ * 5 % palettes.size()];
                Scene fresh = own;
                applyPalette(fresh, loadPalette(name).colors);
                applyPalette(tried, loadPalette(name).colors);
                tried = parseScene(serializeScene(tried));
                QVERIFY2(serializeScene(tried) == serializeScene(fresh), qPrintable(preset + ' ' + name));
            }
            restoreOwnColors(tried);
            QVERIFY2(serializeScene(tried) == serializeScene(own), qPrintable(preset));
        }
    }

    void editsBetweenPalettesStay()
    {
        Scene scene = loadBundledPreset("glow");
        applyPalette(scene, loadPalette("sweets").colors);
        scene.look.bands.push_back({.from = 250, .fill = {.type = FillType::Index, .index = 3}});
        scene.look.glow = 0.7;
        stepScheme(scene.palette);
        restoreOwnColors(scene);
        QVERIFY(scene.palette == loadBundledPreset("glow").palette);
        QVERIFY(scene.look.bands.size() == 3 && scene.look.glow == 0.7);
    }

    void paddingIsLeftOutButAFadeToBlackIsNot()
    {
        const std::vector<Rgb> few = hexColors("202040 c03060 ffe0a0");
        std::vector<Rgb> padded = few;
        padded.resize(paletteSize);
        Scene scene = loadBundledPreset("glow");
        Scene expected = scene;
        QCOMPARE(applyPalette(scene, padded).size(), 1U);
        applyPalette(expected, few);
        QVERIFY(scene == expected);

        for (int index = 0; index < 200; ++index)
            padded[index] = {static_cast<std::uint8_t>(200 - index), 0, 0};
        applyPalette(scene, padded);
        QCOMPARE(scene.palette.own.colors, padded);
    }

    void onlyAJumbleWantsSorting()
    {
        QVERIFY(wantsSorting({}, loadPalette("sweets").colors));
        QVERIFY(!wantsSorting({.look = {.shading = Shading::Lit}}, loadPalette("sweets").colors));
        for (const char* gradient : {"magma", "oil-slick", "chrome", "pocket"})
            QVERIFY2(!wantsSorting({}, loadPalette(gradient).colors), gradient);
    }
};

METABLOBS_SUITE(ApplyPaletteTest)

} // namespace metablobs::test

#include "apply_palette_test.moc"
