#include "core/color/layers.h"

#include <algorithm>

namespace metablobs {

EntrySet entryRange(int from, int to)
{
    return ~EntrySet() >> (paletteSize - 1 - std::abs(to - from)) << std::min(from, to);
}

EntrySet entriesOf(std::span<const ColorRun> runs)
{
    EntrySet entries;
    for (const ColorRun& run : runs)
        entries |= ~EntrySet() >> (paletteSize - run.colors.size()) << run.index;
    return entries;
}

std::vector<int> indicesOf(const EntrySet& entries)
{
    std::vector<int> indices;
    for (int index = 0; index < paletteSize; ++index) {
        if (entries[index])
            indices.push_back(index);
    }
    return indices;
}

std::span<const Ramp> rampsOf(const Scheme& scheme)
{
    return usesStandardRamp(scheme) ? std::span(&standardRamp(), 1) : std::span(scheme.ramps);
}

std::optional<int> topRampAt(const Scheme& scheme, int index)
{
    const std::span<const Ramp> ramps = rampsOf(scheme);
    for (auto place = static_cast<int>(ramps.size()) - 1; place >= 0; --place) {
        if (ramps[place].covers(index))
            return place;
    }
    return std::nullopt;
}

std::array<Layer, paletteSize> topLayers(const Palette& palette)
{
    const Scheme& scheme = shownScheme(palette);
    std::array<Layer, paletteSize> layers{};
    layers.fill(scheme.generator.type == GeneratorType::None ? Layer::Black : Layer::Generator);
    std::fill_n(layers.begin(), scheme.colors.size(), Layer::Colors);
    for (const Ramp& ramp : rampsOf(scheme))
        std::fill(layers.begin() + ramp.from, layers.begin() + ramp.to + 1, Layer::Ramp);
    for (const ColorRun& run : scheme.entries)
        std::fill_n(layers.begin() + run.index, run.colors.size(), Layer::Edited);
    for (const ColorRun& run : palette.locks)
        std::fill_n(layers.begin() + run.index, run.colors.size(), Layer::Lock);
    return layers;
}

} // namespace metablobs
