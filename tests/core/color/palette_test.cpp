#include "core/base/error.h"
#include "core/base/random.h"
#include "core/color/color_space.h"
#include "core/color/entry_edits.h"
#include "core/color/ramp_edits.h"
#include "core/io/preset/preset.h"
#include "tests/core/color/color_text.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace metablobs;
using namespace metablobs::test;

namespace {

/// The colours in these tests have no `#`, at which moc loses its place in a raw string.
Palette typedPalette(const std::string& json)
{
    return parseScene(R"({"metablobs": 1, "palette": )" + json + "}").palette;
}

QString firstEntries(const ColorTable& table, std::size_t count)
{
    return hexText(std::span(table).first(count));
}

/// The classics' wave without floats: whole degrees, less one where their 32-bit sum falls short.
std::uint8_t classicWave(int rate, int index, double pi)
{
    const std::set<int> shortfalls = rate == 2   ? std::set{24, 60, 72, 84, 96, 228, 240, 252}
                                     : rate == 5 ? std::set{24, 96, 120, 144, 168}
                                                 : std::set<int>();
    const int degrees = 17 * rate * index / 24 - (shortfalls.contains(index) ? 1 : 0);
    return widenSixBit(static_cast<int>(std::lrint(63.0 * std::abs(std::sin(degrees * pi / 180.0)))));
}

void editAtRandom(Palette& palette, Random& random)
{
    const int from = random.below(255);
    const int to = from + 1 + random.below(255 - from);
    const EntrySet entries = entryRange(from, to);
    Scheme& scheme = shownScheme(palette);
    const int place = topRampAt(scheme, from).value_or(-1);
    const auto stop = [&] { return random.below(static_cast<int>(stopsOf(rampsOf(scheme)[place]).size())); };
    switch (random.below(place < 0 ? 7 : 12)) {
    case 0:
        addRamp(palette, from, to);
        break;
    case 1:
        reverseEntries(palette, entries);
        break;
    case 2:
        rotateEntries(palette, entries, random.below(600) - 300);
        break;
    case 3:
        shiftEntries(palette, entries, {.hue = 40.0, .lightness = 0.1});
        break;
    case 4:
        revertEntries(palette, entries);
        break;
    case 5:
        placeColors(palette, to, hexColors("ff0000 00ff00 0000ff"));
        break;
    case 6:
        flatten(palette);
        break;
    case 7:
        removeRamp(scheme, place);
        break;
    case 8:
        insertStop(editableRamp(scheme, place), from);
        break;
    case 9:
        moveStop(editableRamp(scheme, place), stop(), to);
        break;
    case 10:
        setRange(editableRamp(scheme, place), from, to);
        break;
    default:
        editableRamp(scheme, place).blend = static_cast<Blend>(random.below(4));
        mirror(editableRamp(scheme, place));
    }
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    void colorSpacesComeBackToTheByte()
    {
        Random random(1);
        const auto channel = [&] {
            return static_cast<std::uint8_t>(std::clamp(random.below(300) - 22, 0, 255));
        };
        for (int i = 0; i < 20000; ++i) {
            const Rgb color{channel(), channel(), channel()};
            QVERIFY2(toRgb(toHsv(color)) == color && toRgb(toOklab(color)) == color
                         && toRgb(toOklch(color)) == color,
                     toHex(color).c_str());
        }
        const Oklch red = toOklch({255, 0, 0}); // CSS Color 4 gives oklch(62.8% 0.2577 29.23)
        QVERIFY(std::abs(red.lightness - 0.628) < 1e-3 && std::abs(red.chroma - 0.2577) < 1e-3
                && std::abs(red.hue - 29.23) < 0.01);
    }

    void generatorsGiveTheClassicsPalettes()
    {
        const ColorTable grey = restColors(typedPalette(R"({"generator": {"type": "grey"}})"));
        const ColorTable sine =
            restColors(typedPalette(R"({"generator": {"type": "wave", "pi": 3.141593}})"));
        const ColorTable plasma = restColors(typedPalette(
            R"({"generator": {"type": "wave", "red": 3, "green": 2, "blue": 5, "pi": 3.14151693}})"));
        for (int n = 0; n < paletteSize; ++n) {
            const auto wave = [n](int r, int g, int b, double pi) {
                return Rgb{classicWave(r, n, pi), classicWave(g, n, pi), classicWave(b, n, pi)};
            };
            QVERIFY(grey[n] == (Rgb{widenSixBit(n / 4), widenSixBit(n / 4), widenSixBit(n / 4)}));
            QVERIFY(sine[n] == wave(6, 2, 6, 3.141593));
            QVERIFY(plasma[n] == wave(3, 2, 5, 3.14151693));
        }
    }

    void standardRampRisesFromBlack()
    {
        const ColorTable colors = restColors({});
        QCOMPARE(firstEntries(colors, 1), "000000");
        for (int index = 8; index < paletteSize; ++index)
            QVERIFY(toOklab(colors[index]).lightness > toOklab(colors[index - 8]).lightness);
    }

    void rampsBlend_data()
    {
        QTest::addColumn<QString>("ramp");
        QTest::addColumn<QString>("colors");
        QTest::newRow("sRGB") << R"("to": 3, "colors": ["000", "f00"], "blend": "srgb")"
                              << "000000 550000 aa0000 ff0000";
        QTest::newRow("OKLab") << R"("to": 2, "colors": ["000", "fff"])"
                               << "000000 636363 ffffff";
        QTest::newRow("hue") << R"("to": 2, "colors": ["f00", "00f"], "blend": "hue")"
                             << "ff0000 ff00ff 0000ff";
        QTest::newRow("hue from black") << R"("to": 3, "colors": ["000", "0f0"], "blend": "hue")"
                                        << "000000 005500 00aa00 00ff00";
        QTest::newRow("bands") << R"("to": 3, "colors": ["f00", "00f"], "blend": "none")"
                               << "ff0000 ff0000 0000ff 0000ff";
        QTest::newRow("steps") << R"("to": 3, "colors": ["f00", "00f"], "steps": 2)"
                               << "ff0000 ff0000 0000ff 0000ff";
        QTest::newRow("ends hold")
            << R"("to": 3, "stops": [{"index": 1, "color": "f00"}, {"index": 2, "color": "00f"}])"
            << "ff0000 ff0000 0000ff 0000ff 000000";
    }

    void rampsBlend()
    {
        QFETCH(QString, ramp);
        QFETCH(QString, colors);
        const Palette palette = typedPalette(R"({"ramps": [{)" + ramp.toStdString() + "}]}");
        QCOMPARE(firstEntries(restColors(palette), colors.split(' ').size()), colors);
    }

    void layersCoverWithoutWiping()
    {
        Palette palette = typedPalette(
            R"({"generator": {"type": "grey"}, "colors": ["111", "111", "111", "111"],)"
            R"("ramps": [{"from": 1, "to": 3, "colors": ["222"]}], "entries": [{"index": 2, "colors": ["333", "333"]}],)"
            R"("locks": [{"index": 3, "colors": ["444"]}]})");
        QCOMPARE(firstEntries(restColors(palette), 5), "111111 222222 333333 444444 040404");
        revertEntries(palette, ~EntrySet());
        QCOMPARE(firstEntries(restColors(palette), 5), "111111 222222 222222 444444 040404");
        removeRamp(palette.own, 0);
        unlockEntries(palette, ~EntrySet());
        palette.depth = Depth::SixBit;
        QCOMPARE(firstEntries(restColors(palette), 5), "101010 101010 101010 454545 040404");
    }

    void contradictionsNameTheirKey()
    {
        const auto refusal = [](const std::string& json) -> QString {
            try {
                typedPalette(json);
            } catch (const Error& error) {
                return error.what();
            }
            return {};
        };
        QVERIFY(refusal(R"({"ramps": [{}]})").contains("palette.ramps.0.colors"));
        QVERIFY(refusal(R"({"schemes": [{"ramps": [{"from": 9, "stops": [{}]}]}]})")
                    .contains("schemes.0.ramps.0.stops.0.index"));
        QVERIFY(
            refusal(R"({"locks": [{"index": 255, "colors": ["000", "000"]}]})").contains("locks.0.colors"));
        QVERIFY(refusal(R"({"cycles": [{"from": 9, "to": 8}]})").contains("cycles.0.to"));
        QVERIFY(refusal(R"({"scheme": 1})").contains("palette.scheme"));
    }

    void cyclesMoveByTheFrameAndPassOverLocks()
    {
        Palette palette = typedPalette(
            R"({"colors": ["111", "222", "000", "333"],)"
            R"("locks": [{"index": 2, "colors": ["fff"]}], "cycles": [{"from": 0, "to": 3, "speed": 7}]})");
        const auto at = [&](int frame) { return firstEntries(colorsAt(palette, {.frame = frame}, 70.0), 4); };
        QCOMPARE(at(9), "111111 222222 ffffff 333333");
        QCOMPARE(at(10), "333333 111111 ffffff 222222");
        QCOMPARE(at(9000010), at(10));
        palette.cycles[0].direction = CycleDirection::Down;
        QCOMPARE(at(10), "222222 333333 ffffff 111111");
        palette.cycles[0].direction = CycleDirection::ThereAndBack;
        QVERIFY(at(30) == at(10) && at(40) == at(0) && at(20) != at(10));
    }

    void hueTravelsThereAndBack()
    {
        const Palette palette = typedPalette(R"({"colors": ["f00"], "hue": {"speed": 60, "span": 240}})");
        const auto at = [&](int frame) { return firstEntries(colorsAt(palette, {.frame = frame}, 60.0), 1); };
        QCOMPARE(QStringList({at(0), at(120), at(240), at(360), at(480)}).join(' '),
                 "ff0000 00ff00 0000ff 00ff00 ff0000");
        QVERIFY(isAnimated(palette) && !isAnimated({}));
    }

    void loopsClose()
    {
        const Palette palette =
            typedPalette(R"({"cycles": [{"from": 3, "to": 40, "speed": 47}], "hue": {"speed": 9}})");
        const auto at = [&](int frame) { return colorsAt(palette, {frame, FrameRange{10, 109}}, 60.0); };
        QVERIFY(at(110) == at(10) && at(60) != at(10));
    }

    void schemesStepRound()
    {
        Palette palette =
            typedPalette(R"({"colors": ["111"], "schemes": [{"colors": ["222"]}, {"colors": ["333"]}]})");
        QVERIFY(canStepScheme(palette) && !canStepScheme({}));
        for (const char* color : {"222222", "333333", "111111"}) {
            stepScheme(palette);
            QCOMPARE(firstEntries(restColors(palette), 1), color);
        }
    }

    void wholeRampStaysARampWhenReversedOrShifted()
    {
        for (const Blend blend : {Blend::Oklab, Blend::None}) {
            Palette palette;
            editableRamp(palette.own, 0).blend = blend;
            ColorTable reversed = restColors(palette);
            std::ranges::reverse(reversed);
            reverseEntries(palette, ~EntrySet());
            QCOMPARE(hexText(restColors(palette)), hexText(reversed));
            shiftEntries(palette, ~EntrySet(), {.saturation = -1.0});
            QVERIFY(std::ranges::all_of(restColors(palette),
                                        [](Rgb color) { return std::abs(color.r - color.b) <= 1; }));
            QVERIFY(palette.own.entries.empty());
        }
    }

    void anyEditsKeepThePaletteValidAndTheLocksStill()
    {
        Random random(7);
        Palette palette;
        lockEntries(palette, entryRange(100, 103));
        const ColorTable before = restColors(palette);
        for (int i = 0; i < 2000; ++i) {
            editAtRandom(palette, random);
            checkRules(palette);
            QVERIFY(std::equal(&before[100], &before[104], &restColors(palette)[100]));
        }
    }
};

METABLOBS_SUITE(PaletteTest)
#include "palette_test.moc"
