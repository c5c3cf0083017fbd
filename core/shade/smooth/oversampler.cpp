#include "core/shade/smooth/oversampler.h"

#include "core/shade/rows.h"

namespace metablobs {
namespace {

constexpr int samplesAPixel = Oversampler::samples * Oversampler::samples;

/// Colours count by their alpha. It is 0 where no alpha is left.
Argb meanOfSamples(const Argb* corner, std::ptrdiff_t stride)
{
    std::array<Argb, samplesAPixel> all;
    Argb differences = 0;
    for (int i = 0; i < samplesAPixel; ++i) {
        all[i] = corner[i / Oversampler::samples * stride + i % Oversampler::samples];
        differences |= all[i] ^ *corner;
    }
    if (differences == 0)
        return *corner;

    Argb alpha = 0;
    std::array<Argb, 3> sums{};
    for (const Argb sample : all) {
        const Argb own = alphaOf(sample);
        const Rgb color = colorOf(sample);
        alpha += own;
        sums = {sums[0] + own * color.r, sums[1] + own * color.g, sums[2] + own * color.b};
    }
    const Argb mean = (alpha + samplesAPixel / 2) / samplesAPixel;
    const auto channel = [alpha](Argb sum) { return (sum + alpha / 2) / alpha; };
    return mean == 0 ? 0 : mean << 24 | channel(sums[0]) << 16 | channel(sums[1]) << 8 | channel(sums[2]);
}

/// A ground whose rows are all one stays so.
Plane<const Argb> enlarged(Plane<const Argb> ground, Box box, std::vector<Argb>& storage)
{
    constexpr int times = Oversampler::samples;
    const int width = box.width() * times;
    const int rows = ground.stride == 0 ? 1 : box.height() * times;
    storage.resize(static_cast<std::size_t>(width) * rows);
    const Plane<Argb> large{storage.data(), width, rows, width};
    forEachRow(rows, [&](int y) {
        for (int x = 0; x < width; ++x)
            large.row(y)[x] = ground.row(box.top + y / times)[box.left + x / times];
    });
    return {storage.data(), width, box.height() * times, ground.stride == 0 ? 0 : width};
}

} // namespace

void Oversampler::draw(const Sheet& sheet, Box area, int margin, FunctionRef<void(const Sheet&)> drawTile)
{
    constexpr int side = 640;
    const Box whole{0, 0, sheet.view.width, sheet.view.height};
    area = overlap(area, whole);
    for (int top = area.top; top < area.bottom; top += side) {
        for (int left = area.left; left < area.right; left += side) {
            const Box tile = overlap({left, top, left + side, top + side}, area);
            const Box drawn = overlap(tile.grown(margin), whole);
            const View view{drawn.width() * samples, drawn.height() * samples, sheet.view.scale * samples,
                            sheet.view.toScene(drawn.corner())};
            m_pixels.resize(static_cast<std::size_t>(view.width) * view.height);
            const Plane<Argb> large{m_pixels.data(), view.width, view.height, view.width};
            drawTile({view, enlarged(sheet.ground, drawn, m_ground), large, samples});

            forEachRow(tile.height(), [&](int row) {
                const Argb* from = large.row((top + row - drawn.top) * samples);
                for (int x = left; x < tile.right; ++x)
                    sheet.pixels.row(top + row)[x] =
                        meanOfSamples(&from[(x - drawn.left) * samples], large.stride);
            });
        }
    }
}

} // namespace metablobs
