#include "core/io/palette/patches.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace metablobs {
namespace {

constexpr int roughest = 31;

/// The opaque pixels, from those most like their neighbours to those least.
std::array<std::vector<int>, roughest + 1> byRoughness(std::span<const QRgb> pixels, int width, bool sorts)
{
    std::array<std::vector<int>, roughest + 1> places;
    const int count = static_cast<int>(pixels.size());
    for (int at = 0; at < count; ++at) {
        int roughness = 0;
        for (const int step : {-2 * width, -2, 2, 2 * width}) {
            if (sorts && at + step >= 0 && at + step < count)
                roughness = std::max(roughness, channelGap(pixels[at], pixels[at + step]));
        }
        if (qAlpha(pixels[at]) > 0)
            places[std::min(roughness, roughest)].push_back(at);
    }
    return places;
}

QRgb medianOf(std::span<const QRgb> pixels, std::vector<int>& places)
{
    const auto middle = places.begin() + std::ssize(places) / 2;
    const auto median = [&](int (*channel)(QRgb)) {
        std::ranges::nth_element(places, middle, {}, [&](int at) { return channel(pixels[at]); });
        return channel(pixels[*middle]);
    };
    return qRgb(median(qRed), median(qGreen), median(qBlue));
}

} // namespace

int channelGap(QRgb a, QRgb b)
{
    return a == b ? 0
                  : std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                              std::abs(qBlue(a) - qBlue(b))});
}

bool isNoisy(const QImage& picture)
{
    // An edge between close colours runs straight on, and noise does not.
    qsizetype specks = 0;
    for (int y = 1; y < picture.height(); ++y) {
        const std::span<const QRgb> above = rowOf(picture, y - 1);
        const std::span<const QRgb> row = rowOf(picture, y);
        for (std::size_t x = 1; x < row.size(); ++x) {
            const int step = channelGap(row[x], row[x - 1]);
            specks += step > 0 && step <= 3 && row[x] != above[x];
        }
    }
    return specks * 50 > qsizetype{picture.width()} * picture.height();
}

std::vector<ColorPatch> findPatches(const QImage& picture, int tolerance)
{
    const int width = picture.width();
    const std::span pixels(rowOf(picture, 0).data(), static_cast<std::size_t>(width) * picture.height());
    std::vector<std::uint8_t> taken(pixels.size());
    std::vector<ColorPatch> patches;
    std::vector<int> members;
    for (const std::vector<int>& seeds : byRoughness(pixels, width, tolerance > 0)) {
        for (const int seed : seeds) {
            if (taken[seed] != 0)
                continue;
            const auto join = [&](int at) {
                if (taken[at] == 0 && qAlpha(pixels[at]) > 0
                    && channelGap(pixels[at], pixels[seed]) <= tolerance) {
                    taken[at] = 1;
                    members.push_back(at);
                }
            };
            members.clear();
            join(seed);
            QRect box;
            for (std::size_t next = 0; next < members.size();) {
                const int at = members[next++];
                const QPoint place(at % width, at / width);
                box |= QRect(place, place);
                join(place.x() > 0 ? at - 1 : at);
                join(place.x() + 1 < width ? at + 1 : at);
                join(place.y() > 0 ? at - width : at);
                join(place.y() + 1 < picture.height() ? at + width : at);
            }
            patches.push_back({box, static_cast<int>(members.size()),
                               tolerance > 0 ? medianOf(pixels, members) : pixels[seed] | 0xff000000});
        }
    }
    return patches;
}

} // namespace metablobs
