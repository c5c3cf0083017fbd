#include "tests/core/field/read_field.h"

#include "core/base/error.h"

namespace metablobs::test {

std::vector<std::uint8_t> levelsOf(Field& field, const View& view)
{
    constexpr std::uint8_t untouched = 0xa5;
    const int stride = view.width + 1;
    std::vector<std::uint8_t> padded(stride * view.height, untouched);
    field.writeLevels({padded.data(), view.width, view.height, stride});

    std::vector<std::uint8_t> levels;
    for (auto row = padded.begin(); row != padded.end(); row += stride) {
        if (row[view.width] != untouched)
            throw Error("the field wrote past the end of a row");
        levels.insert(levels.end(), row, row + view.width);
    }
    return levels;
}

std::vector<std::uint8_t> levelsOf(const Scene& scene, const Pose& pose, const View& view)
{
    Field field;
    field.prepare(scene, pose, view);
    return levelsOf(field, view);
}

Samples samplesOf(Field& field, const View& view, const StripRequest& request)
{
    Samples samples{std::vector<float>(view.width * view.height, NAN)};
    if (request.tints)
        samples.tint = samples.level;
    field.forEachStrip(request, [&](const FieldStrip& strip) {
        for (int y = 0; y < strip.level.height; ++y) {
            const int first = (strip.top + y) * view.width;
            std::copy_n(strip.level.row(y), view.width, &samples.level[first]);
            if (request.tints)
                std::copy_n(strip.tint.row(y), view.width, &samples.tint[first]);
        }
    });
    return samples;
}

} // namespace metablobs::test
