#include "core/color/palette.h"

#include "core/base/error.h"
#include "core/param/param.h"

namespace metablobs {
namespace {

constexpr int lastEntry = paletteSize - 1;
constexpr int mostSchemes = 64;

void checkRun(const ColorRun& run)
{
    if (run.index + std::ssize(run.colors) > paletteSize)
        throw Error("colors", std::to_string(run.colors.size()) + " colours from entry "
                                  + std::to_string(run.index) + " run past the last entry, 255");
}

void checkCycle(const Cycle& cycle)
{
    if (cycle.to < cycle.from)
        throw Error("to", "must not be less than from, which is " + std::to_string(cycle.from));
}

template <typename Item, typename Check>
void checkEach(const std::string& key, const std::vector<Item>& items, Check check)
{
    for (std::size_t i = 0; i < items.size(); ++i) {
        try {
            check(items[i]);
        } catch (const Error& error) {
            throw error.below(key + "." + std::to_string(i));
        }
    }
}

void checkScheme(const Scheme& scheme)
{
    checkEach("ramps", scheme.ramps, [](const Ramp& ramp) { checkRules(ramp); });
    checkEach("entries", scheme.entries, checkRun);
}

} // namespace

void describe(ParamVisitor& visitor, Generator& generator)
{
    visitor.choice(generator.type, {"none", "grey", "wave"},
                   {.key = "type",
                    .role = Role::Variant,
                    .help = "Fills all entries with 64 greys, or with a sine wave in each channel."});
    if (generator.type != GeneratorType::Wave)
        return;
    visitor.real(generator.red, {.key = "red", .max = 64.0, .help = "Humps of red across the palette."});
    visitor.real(generator.green,
                 {.key = "green", .max = 64.0, .help = "Humps of green across the palette."});
    visitor.real(generator.blue, {.key = "blue", .max = 64.0, .help = "Humps of blue across the palette."});
    visitor.real(generator.pi, {.key = "pi",
                                .min = 3.0,
                                .max = 3.3,
                                .advanced = true,
                                .help = "The value taken for pi, to match a program that had its own."});
}

void describe(ParamVisitor& visitor, ColorRun& run)
{
    visitor.integer(
        run.index,
        {.key = "index", .max = lastEntry, .role = Role::PaletteIndex, .help = "The first entry."});
    visitor.colors(run.colors, {.key = "colors", .help = "Colours for that entry and those after it."});
}

void describe(ParamVisitor& visitor, Scheme& scheme)
{
    visitor.text(scheme.name, {.key = "name", .most = 200, .help = "What the colour scheme is called."});
    visitor.group(scheme.generator,
                  {.key = "generator", .help = "The lowest layer: a formula for all entries."});
    visitor.colors(scheme.colors, {.key = "colors", .help = "Colours from entry 0 on, over the generator."});
    visitor.list(scheme.ramps,
                 {.key = "ramps", .help = "Gradients over the colours; a later one covers an earlier one."});
    visitor.list(scheme.entries, {.key = "entries", .help = "Entries edited one by one, over the ramps."});
    visitor.toggle(scheme.loaded,
                   {.key = "loaded",
                    .role = Role::OwnEditor,
                    .help = "Marks the scheme that a palette file put in the place of own_colors."});
}

void describe(ParamVisitor& visitor, Cycle& cycle)
{
    visitor.integer(
        cycle.from,
        {.key = "from", .max = lastEntry, .role = Role::PaletteIndex, .help = "The first entry."});
    visitor.integer(cycle.to,
                    {.key = "to", .max = lastEntry, .role = Role::PaletteIndex, .help = "The last entry."});
    visitor.real(cycle.speed, {.key = "speed",
                               .unit = "entries/s",
                               .max = 1000.0,
                               .sliderMax = 120.0,
                               .help = "How fast the colours move along."});
    visitor.choice(cycle.direction, {"up", "down", "there-and-back"},
                   {.key = "direction", .help = "Whether colours move to higher entries or to lower ones."});
}

void describe(ParamVisitor& visitor, HueTravel& hue)
{
    visitor.real(hue.shift, {.key = "shift",
                             .unit = "°",
                             .min = -360.0,
                             .max = 360.0,
                             .sliderMin = -180.0,
                             .sliderMax = 180.0,
                             .help = "Turns every entry's hue by this much, without changing the entries.",
                             .keying = Keying::Look});
    visitor.real(hue.speed, {.key = "speed",
                             .unit = "°/s",
                             .max = 3600.0,
                             .sliderMax = 180.0,
                             .help = "How fast every entry's hue turns; 0 keeps it still."});
    visitor.real(hue.span, {.key = "span",
                            .unit = "°",
                            .min = -360.0,
                            .max = 360.0,
                            .active = hue.speed > 0.0,
                            .help = "How far the hue turns before it comes back."});
}

void describe(ParamVisitor& visitor, Palette& palette)
{
    describe(visitor, palette.own);
    visitor.list(palette.schemes,
                 {.key = "schemes", .most = mostSchemes, .help = "More colour schemes to step through."});
    visitor.integer(palette.scheme,
                    {.key = "scheme",
                     .max = mostSchemes,
                     .active = canStepScheme(palette),
                     .help = "The scheme shown: 0 is the palette's own, 1 the first of schemes.",
                     .keying = Keying::Look});
    visitor.list(palette.locks,
                 {.key = "locks", .help = "The top layer: entries that no scheme, edit or cycle changes."});
    visitor.choice(palette.depth, {"8-bit", "6-bit"},
                   {.key = "depth", .help = "Bits to a channel; a VGA has six."});
    visitor.list(palette.cycles, {.key = "cycles", .help = "Ranges of entries whose colours move along."});
    visitor.group(palette.hue,
                  {.key = "hue", .help = "A turn of every entry's hue, fixed or there and back."});
}

void checkRules(const Palette& palette)
{
    checkScheme(palette.own);
    checkEach("schemes", palette.schemes, checkScheme);
    checkEach("locks", palette.locks, checkRun);
    checkEach("cycles", palette.cycles, checkCycle);
    if (palette.scheme > std::ssize(palette.schemes))
        throw Error("scheme", "must be from 0 to " + std::to_string(palette.schemes.size())
                                  + ", the number of items in schemes");
}

const Scheme& shownScheme(const Palette& palette)
{
    return palette.scheme == 0 ? palette.own : palette.schemes[palette.scheme - 1];
}

Scheme& shownScheme(Palette& palette)
{
    return palette.scheme == 0 ? palette.own : palette.schemes[palette.scheme - 1];
}

bool canStepScheme(const Palette& palette)
{
    return !palette.schemes.empty();
}

void stepScheme(Palette& palette)
{
    palette.scheme = (palette.scheme + 1) % static_cast<int>(palette.schemes.size() + 1);
}

bool usesStandardRamp(const Scheme& scheme)
{
    return scheme.generator.type == GeneratorType::None && scheme.colors.empty() && scheme.ramps.empty();
}

// Saved presets rely on this ramp without spelling it out, so its colours are part of the format.
const Ramp& standardRamp()
{
    static const Ramp ramp{.stops = {{0, {0x00, 0x00, 0x00}},
                                     {20, {0x0d, 0x0a, 0x2b}},
                                     {72, {0x45, 0x1a, 0x80}},
                                     {128, {0xd6, 0x2f, 0x7a}},
                                     {192, {0xff, 0x96, 0x3c}},
                                     {255, {0xff, 0xf3, 0xc4}}}};
    return ramp;
}

} // namespace metablobs
