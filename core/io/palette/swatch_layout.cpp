#include "core/io/palette/swatch_layout.h"

#include "core/io/palette/patches.h"

#include <QColor>

#include <algorithm>
#include <cmath>
#include <set>

namespace metablobs {
namespace {

constexpr std::size_t mostCandidates = 1500;

int thicknessOf(const ColorPatch& patch)
{
    return std::min(patch.box.width(), patch.box.height());
}

int boxArea(const ColorPatch& patch)
{
    return patch.box.width() * patch.box.height();
}

/// A rectangle or a disc, even with writing on it, but not a line, a lattice or most letters.
bool isSolid(const ColorPatch& patch)
{
    return thicknessOf(patch) >= 3 && 2 * patch.area > boxArea(patch);
}

bool isAbout(QSize size, QSize other)
{
    const auto near = [](int a, int b) { return 2 * std::max(a, b) <= 3 * std::min(a, b); };
    return near(size.width(), other.width()) && near(size.height(), other.height());
}

/// The size that many colours share. Letters and lines are many too, but thin and of few colours.
QSize typicalSize(std::span<const ColorPatch> solids, QSize picture)
{
    std::set<std::pair<int, int>> tried;
    std::vector<ColorPatch> best;
    std::size_t bestScore = 0;
    for (const ColorPatch& model : solids) {
        if (model.box.size() == picture || !tried.emplace(model.box.width(), model.box.height()).second)
            continue;
        std::vector<ColorPatch> alike;
        std::set<QRgb> colors;
        std::size_t score = 0;
        for (const ColorPatch& other : solids) {
            if (isAbout(other.box.size(), model.box.size())) {
                alike.push_back(other);
                score += colors.insert(other.color).second ? thicknessOf(other) : 0;
            }
        }
        if (colors.size() > 1 && score > bestScore) {
            bestScore = score;
            best = std::move(alike);
        }
    }
    return best.empty() ? QSize() : best[best.size() / 2].box.size();
}

/// A page or a frame around swatches, or a band for captions beside them.
bool isGround(const ColorPatch& patch, std::span<const ColorPatch> solids, QSize typical, QSize picture)
{
    const QSize size = patch.box.size();
    const bool band = (size.width() == picture.width() && size.width() > 5 * typical.width() / 2)
                      || (size.height() == picture.height() && size.height() > 5 * typical.height() / 2);
    return band || (!isAbout(size, typical) && std::ranges::any_of(solids, [&](const ColorPatch& other) {
               return isAbout(other.box.size(), typical) && patch.box.contains(other.box);
           }));
}

/// Wide gaps are solid too, but all of one colour, and smaller than the swatches that they part.
void dropGaps(std::vector<ColorPatch>& swatches, QSize typical, int tolerance)
{
    for (const ColorPatch& model : swatches) {
        const auto isGap = [&, color = model.color](const ColorPatch& patch) {
            return 10 * boxArea(patch) < 7 * typical.width() * typical.height()
                   && channelGap(patch.color, color) <= tolerance;
        };
        if (const auto gaps = std::ranges::count_if(swatches, isGap);
            gaps >= 2 && 3 * gaps >= std::ssize(swatches)) {
            std::erase_if(swatches, isGap);
            return;
        }
    }
}

/// A swatch of the colour of the grid lines has run into them, and leaves the one hole in the grid.
std::optional<ColorPatch> hiddenSwatch(std::span<const ColorPatch> swatches, QSize typical,
                                       const ColorPatch& lines)
{
    QPoint pitch(lines.box.width(), lines.box.height());
    const QPoint model = swatches.back().box.topLeft();
    for (const ColorPatch& swatch : swatches) {
        const QPoint apart = swatch.box.topLeft() - model;
        if (swatch.box.size() != typical)
            return std::nullopt;
        pitch = {apart.x() == 0 ? pitch.x() : std::min(pitch.x(), std::abs(apart.x())),
                 apart.y() == 0 ? pitch.y() : std::min(pitch.y(), std::abs(apart.y()))};
    }
    if (2 * lines.area > boxArea(lines) || pitch.x() < typical.width() || pitch.y() < typical.height())
        return std::nullopt;
    std::vector<QRect> holes;
    QRect cell({}, typical);
    const QPoint inset = model - lines.box.topLeft();
    const QPoint first = lines.box.topLeft() + QPoint(inset.x() % pitch.x(), inset.y() % pitch.y());
    for (int y = first.y(); y + typical.height() <= lines.box.bottom() + 1 && holes.size() < 2;
         y += pitch.y()) {
        for (int x = first.x(); x + typical.width() <= lines.box.right() + 1; x += pitch.x()) {
            cell.moveTo(x, y);
            if (std::ranges::count(swatches, cell, &ColorPatch::box) == 0)
                holes.push_back(cell);
        }
    }
    // The last cell is more likely empty.
    return holes.size() == 1 && holes[0] != cell ? std::optional(ColorPatch{holes[0], 0, lines.color})
                                                 : std::nullopt;
}

/// Row by row. Equal neighbours have run together, so a patch of several cells counts as several.
std::vector<QRgb> inReadingOrder(std::span<const ColorPatch> swatches, QSize typical)
{
    const auto cellsIn = [](int length, int cell) {
        const double cells = static_cast<double>(length) / cell;
        return std::abs(cells - std::round(cells)) < 0.25 ? std::max(1, static_cast<int>(std::lround(cells)))
                                                          : 1;
    };
    const bool regular = 2
                             * std::ranges::count_if(
                                 swatches,
                                 [&](const ColorPatch& patch) {
                                     return 10 * std::abs(boxArea(patch) - typical.width() * typical.height())
                                            <= 2 * boxArea(patch);
                                 })
                         > std::ssize(swatches);
    std::vector<std::pair<QPoint, QRgb>> cells;
    for (const ColorPatch& patch : swatches) {
        const int across = regular ? cellsIn(patch.box.width(), typical.width()) : 1;
        const int down = regular ? cellsIn(patch.box.height(), typical.height()) : 1;
        for (int cell = 0; cell < across * down; ++cell)
            cells.emplace_back(
                patch.box.topLeft()
                    + QPoint(cell % across * typical.width(), cell / across * typical.height()),
                patch.color);
    }
    std::ranges::stable_sort(cells, {}, [](const auto& cell) { return cell.first.y(); });
    for (auto row = cells.begin(); row != cells.end();) {
        const int below = row->first.y() + (typical.height() + 1) / 2;
        const auto end =
            std::find_if(row, cells.end(), [below](const auto& cell) { return cell.first.y() >= below; });
        std::ranges::stable_sort(row, end, {}, [](const auto& cell) { return cell.first.x(); });
        row = end;
    }
    std::vector<QRgb> colors(cells.size());
    std::ranges::transform(cells, colors.begin(), [](const auto& cell) { return cell.second; });
    return colors;
}

/// Names what the other patches are. `patches` has the largest first.
std::vector<std::string> doubtsAbout(std::span<const ColorPatch> patches,
                                     std::span<const ColorPatch> swatches)
{
    bool labels = false;
    std::vector<QRgb> between;
    for (const ColorPatch& patch : patches) {
        const auto holder = std::ranges::find_if(
            swatches, [&](const ColorPatch& swatch) { return swatch.box.contains(patch.box); });
        if (holder != swatches.end())
            labels = labels || holder->box.contains(patch.box, true);
        else if (std::ranges::count(between, patch.color) == 0)
            between.push_back(patch.color);
    }
    std::vector<std::string> doubts;
    if (labels)
        doubts.emplace_back("labels or marks on the swatches were left out");
    if (between.size() == 1)
        doubts.push_back("the colour of its grid lines or background, "
                         + QColor(between[0]).name().toStdString() + ", was left out");
    else if (!between.empty())
        doubts.push_back(
            std::to_string(between.size())
            + " colours between the swatches were left out, as blur, lines, writing or background");
    return doubts;
}

std::optional<Swatches> findWithTolerance(const QImage& picture, int tolerance)
{
    std::vector<ColorPatch> patches = findPatches(picture, tolerance);
    qsizetype opaque = 0;
    for (const ColorPatch& patch : patches)
        opaque += patch.area;
    const auto kept = patches.begin() + static_cast<std::ptrdiff_t>(std::min(patches.size(), mostCandidates));
    std::ranges::partial_sort(patches, kept, std::greater(), &ColorPatch::area);
    patches.erase(kept, patches.end());
    std::vector<ColorPatch> solids;
    std::ranges::copy_if(patches, std::back_inserter(solids), isSolid);
    const QSize typical = typicalSize(solids, picture.size());
    if (typical.isEmpty())
        return std::nullopt;

    std::vector<ColorPatch> swatches;
    std::vector<ColorPatch> grounds;
    qsizetype covered = 0;
    qsizetype behind = 0;
    for (const ColorPatch& patch : patches) {
        const auto holds = [&](const ColorPatch& swatch) { return swatch.box.contains(patch.box); };
        const int parts = tolerance > 0 ? 2 : 3; // noise breaks slivers off
        if (parts * patch.box.width() < typical.width() || parts * patch.box.height() < typical.height())
            continue;
        if (isGround(patch, solids, typical, picture.size())) {
            // A page has one colour. A drawing has many that lie around others.
            behind +=
                grounds.empty() || channelGap(patch.color, grounds[0].color) <= tolerance ? patch.area : 0;
            grounds.push_back(patch);
        } else if (isSolid(patch) && std::ranges::none_of(swatches, holds)) {
            swatches.push_back(patch);
        }
    }
    dropGaps(swatches, typical, tolerance);
    qsizetype area = 0;
    for (const ColorPatch& swatch : swatches) {
        area += swatch.area;
        covered += boxArea(swatch)
                   + (thicknessOf(swatch) >= 8 ? 4 * (swatch.box.width() + swatch.box.height())
                                               : 0); // with a blurred rim
    }
    const bool fills = 10 * covered >= 6 * opaque;
    if (swatches.size() < (fills ? 2U : 3U) || 10 * covered < opaque
        || 10 * covered < (tolerance > 0 ? 5 : 6) * (opaque - behind))
        return std::nullopt;
    std::vector<std::string> doubts =
        tolerance == 0 ? doubtsAbout(patches, swatches)
                       : std::vector<std::string>{
                           "the picture has noise, as JPEG leaves, so each swatch may be a few levels off; "
                           "anything between the swatches was left out"};
    if (const auto hidden = grounds.empty() ? std::nullopt : hiddenSwatch(swatches, typical, grounds[0])) {
        swatches.push_back(*hidden);
        doubts.emplace_back("one cell has the colour of the lines, and was kept as a swatch");
    }
    QRect all;
    for (const ColorPatch& swatch : swatches)
        all |= swatch.box;
    return Swatches{inReadingOrder(swatches, typical), doubts, area,
                    2 * all.height() < 3 * typical.height() || 2 * all.width() < 3 * typical.width()};
}

} // namespace

std::optional<Swatches> findSwatchLayout(const QImage& picture, bool lossy)
{
    // Swatches are large, so every nth pixel tells as much as all of them.
    constexpr double mostPixels = 1 << 20;
    const int step =
        static_cast<int>(std::ceil(std::sqrt(picture.width() * (picture.height() / mostPixels))));
    const QImage sampled = step > 1 ? picture.scaled((picture.size() / step).expandedTo({1, 1})) : picture;
    if (!lossy && !isNoisy(sampled))
        return findWithTolerance(sampled, 0);
    // More tolerance joins neighbours of like colour, so it has to find much more to be preferred.
    std::optional<Swatches> best;
    for (const int tolerance : {8, 16, 28}) {
        auto swatches = findWithTolerance(sampled, tolerance);
        if (swatches && (!best || 5 * swatches->area > 6 * best->area))
            best = std::move(swatches);
    }
    return best;
}

} // namespace metablobs
