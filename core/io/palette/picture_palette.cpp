#include "core/io/palette/picture_palette.h"

#include "core/base/error.h"
#include "core/io/palette/patches.h"
#include "core/io/palette/swatch_layout.h"
#include "core/io/picture_decoding.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace metablobs {
namespace {

Rgb opaqueColor(QRgb pixel)
{
    return {static_cast<std::uint8_t>(qRed(pixel)), static_cast<std::uint8_t>(qGreen(pixel)),
            static_cast<std::uint8_t>(qBlue(pixel))};
}

PaletteFile paletteOf(const Swatches& swatches)
{
    PaletteFile palette{.notices = swatches.doubts, .doubtful = !swatches.doubts.empty()};
    for (const QRgb color : swatches.colors)
        addColor(palette, opaqueColor(color));
    return palette;
}

QImage decodeBytes(std::string_view bytes, int mostSide)
{
    return decodePicture(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)), mostSide);
}

/// The largest cells into which the picture divides so that each is of one colour.
QSize cellSize(const QImage& picture)
{
    const auto differ = [](QRgb a, QRgb b) { return a != b && (qAlpha(a) > 0 || qAlpha(b) > 0); };
    int width = picture.width();
    int height = picture.height();
    for (int y = 0; y < picture.height() && (width > 1 || height > 1); ++y) {
        const std::span<const QRgb> row = rowOf(picture, y);
        if (y > 0 && std::ranges::equal(row, rowOf(picture, y - 1), std::not_fn(differ)))
            continue;
        height = std::gcd(height, y);
        for (int x = 1; x < picture.width(); ++x)
            width = differ(row[x], row[x - 1]) ? std::gcd(width, x) : width;
    }
    return {width, height};
}

std::optional<Swatches> findGrid(const QImage& picture, QSize cell)
{
    const int columns = picture.width() / cell.width();
    const int rows = picture.height() / cell.height();
    if (std::min(columns, rows) > 1 && columns * rows > (cell == QSize(1, 1) ? 1 : 4) * paletteSize)
        return std::nullopt;
    Swatches grid{.inOneLine = std::min(columns, rows) == 1};
    for (int y = 0; y < picture.height(); y += cell.height()) {
        for (int x = 0; x < picture.width(); x += cell.width()) {
            if (const QRgb pixel = rowOf(picture, y)[x]; qAlpha(pixel) > 0)
                grid.colors.push_back(pixel | 0xff000000);
        }
    }
    return grid;
}

/// Equal swatches at the end, in a colour that programs fill with, are what a grid had no colours for.
/// A strip needs no filling, so it does not lose a colour by this.
void dropEmptyCells(Swatches& swatches, int tolerance)
{
    std::vector<QRgb>& colors = swatches.colors;
    const auto isFill = [tolerance](QRgb color) {
        const int grey = qGray(color);
        return std::min(channelGap(color, qRgb(grey, grey, grey)), channelGap(color, qRgb(255, 0, 255)))
               <= tolerance;
    };
    if (colors.empty() || !isFill(colors.back()))
        return;
    const QRgb fill = colors.back();
    const auto empty = std::find_if(colors.rbegin(), colors.rend(),
                                    [=](QRgb color) { return channelGap(color, fill) > tolerance; })
                       - colors.rbegin();
    if (empty < 2 || empty == std::ssize(colors))
        return;
    const std::string cells =
        "the last " + std::to_string(empty) + " swatches, all " + toHex(opaqueColor(fill));
    constexpr int fewRepeats = 4;
    const bool cameBefore = std::ranges::count(colors, fill) > empty;
    if (cameBefore && empty <= fewRepeats)
        return swatches.doubts.push_back(cells + ", may be empty cells");
    const bool keepsOne = !cameBefore && swatches.inOneLine;
    swatches.doubts.push_back(cells + ", were left out as empty cells" + (keepsOne ? ", but for one" : ""));
    swatches.emptyCells = empty - keepsOne;
    colors.resize(colors.size() - swatches.emptyCells);
}

/// Any pixel art is a grid of cells, but in swatches most colours are new and none keeps coming back.
bool areMostlyNew(std::span<const QRgb> colors)
{
    std::map<QRgb, std::size_t> counts;
    std::size_t commonest = 0;
    for (const QRgb color : colors)
        commonest = std::max(commonest, ++counts[color]);
    return !colors.empty() && 2 * counts.size() > colors.size()
           && (commonest <= 3 || 5 * commonest <= 2 * colors.size());
}

std::optional<Swatches> findSwatches(const QImage& picture, bool lossy)
{
    const auto checked = [lossy](std::optional<Swatches> swatches) {
        if (swatches)
            dropEmptyCells(*swatches, lossy ? 6 : 0);
        return swatches && areMostlyNew(swatches->colors) ? swatches : std::nullopt;
    };
    const QSize cell = cellSize(picture);
    auto grid = lossy ? std::nullopt : checked(findGrid(picture, cell));
    // The cells of a blurred strip are its pixels' columns, and those are no swatches.
    if (grid && (cell.width() == cell.height() || std::min(cell.width(), cell.height()) > 1))
        return grid;
    auto layout = checked(findSwatchLayout(picture, lossy));
    return layout ? layout : grid;
}

PaletteFile distinctColors(const QImage& picture)
{
    PaletteFile palette;
    std::vector<bool> seen(std::size_t{1} << 24);
    for (int y = 0; y < picture.height(); ++y) {
        for (const QRgb pixel : rowOf(picture, y)) {
            if (qAlpha(pixel) > 0 && !seen[pixel & 0xffffff]) {
                seen[pixel & 0xffffff] = true;
                addColor(palette, opaqueColor(pixel));
            }
        }
    }
    return palette;
}

/// Whether the table holds no colour that the picture does not show, but for padding and a clear entry.
bool showsWholeTable(const QImage& picture, std::span<const Rgb> table)
{
    std::size_t count = table.size();
    const bool repeats = count > 1 && table[count - 2] == table.back();
    const auto isPadding = [&](std::size_t index) {
        const auto grey = static_cast<std::uint8_t>(index);
        return table[index] == Rgb{} || table[index] == Rgb{grey, grey, grey}
               || (repeats && table[index] == table.back());
    };
    while (count > 0 && isPadding(count - 1))
        --count;
    if (count == 0)
        return false; // a grey ramp alone pads nothing
    std::vector<bool> shown(table.size());
    for (const Rgb color : distinctColors(picture).colors) {
        const auto first = static_cast<std::size_t>(std::ranges::find(table, color) - table.begin());
        count = std::clamp(first + 1, count, table.size()); // padding lies above every entry in use
        for (std::size_t index = first; index < table.size(); ++index)
            shown[index] = shown[index] || table[index] == color;
    }
    shown.resize(count);
    const auto hidden = std::count(shown.begin(), shown.end(), false);
    for (int y = 0; y < picture.height() && hidden == 1; ++y) {
        if (std::ranges::any_of(rowOf(picture, y), [](QRgb pixel) { return qAlpha(pixel) == 0; }))
            return true;
    }
    return hidden == 0;
}

} // namespace

PaletteFile colorsOfPicture(const QImage& picture, bool lossy)
{
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    if (pixels.isNull())
        throw Error("there is not enough memory for the picture");
    if (const std::optional<Swatches> swatches = findSwatches(pixels, lossy))
        return paletteOf(*swatches);
    PaletteFile palette = distinctColors(pixels);
    palette.notices.emplace_back(
        std::string(lossy ? "the JPEG" : "the picture")
        + " has no palette and shows no clear swatches, so its colours were taken in reading order");
    palette.doubtful = true;
    return palette;
}

PaletteFile readPicturePalette(std::string_view bytes)
{
    const bool jpeg = bytes.starts_with("\xff\xd8");
    // Qt would fill in what is missing with grey.
    if (jpeg && bytes.rfind("\xff\xd9") == std::string_view::npos)
        throw Error("the JPEG picture is cut short");
    return colorsOfPicture(decodeBytes(bytes, limits::side), jpeg);
}

PaletteFile tableOrSwatches(PaletteFile table, std::string_view bytes)
{
    // A larger picture is not worth the wait, which the library's menu has for each of its files.
    constexpr int mostSide = 4096;
    constexpr int mostPixels = 1 << 21;
    QImage picture;
    try {
        picture = decodeBytes(bytes, mostSide);
    } catch (const Error&) {
        return table; // which is whole, whatever is wrong with the pixels
    }
    const int pixels = picture.width() * picture.height();
    if (pixels > mostPixels)
        return table;
    picture.convertTo(QImage::Format_ARGB32);
    if (pixels == std::ssize(table.colors) && cellSize(picture) == QSize(1, 1))
        return table; // each pixel is an entry
    const std::optional<Swatches> swatches =
        showsWholeTable(picture, table.colors) ? findSwatches(picture, false) : std::nullopt;
    if (!swatches)
        return table;
    PaletteFile palette = paletteOf(*swatches);
    const std::size_t count = palette.colors.size();
    if (swatches->emptyCells > 0 && count + swatches->emptyCells == table.colors.size())
        return table; // each cell is an entry
    const auto unpadded = std::span(table.colors).first(std::min(count, table.colors.size()));
    if (std::ranges::is_permutation(palette.colors, unpadded)) {
        if (count == table.colors.size())
            return table;
        std::ranges::copy(unpadded, palette.colors.begin());
    }
    if (!palette.doubtful && count < table.colors.size())
        palette.notices.push_back("its " + std::to_string(count)
                                  + " swatches were read, and not the padding of its table of "
                                  + std::to_string(table.colors.size()));
    return palette;
}

bool showsSwatches(const QImage& picture)
{
    constexpr std::size_t fewest = 5;
    const std::optional<Swatches> swatches =
        findSwatches(picture.convertToFormat(QImage::Format_ARGB32), false);
    return swatches && swatches->colors.size() >= fewest;
}

} // namespace metablobs
