#include "core/io/stencil/silhouette_picture.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/rgb.h"
#include "core/field/contour.h"
#include "core/geometry/polygon.h"
#include "core/geometry/simplify.h"

#include <array>
#include <functional>
#include <map>
#include <span>

namespace metablobs {
namespace {

constexpr int leastContrast = 32; ///< levels, in any channel, by which two colours count as different

/// The pixels of a picture, with straight alpha.
class Pixels {
public:
    explicit Pixels(const QImage& picture) : m_image(picture.convertToFormat(QImage::Format_ARGB32)) {}

    std::span<const QRgb> all() const
    {
        return {reinterpret_cast<const QRgb*>(m_image.constBits()),
                static_cast<std::size_t>(m_image.width()) * m_image.height()};
    }

private:
    QImage m_image;
};

int contrastOf(QRgb a, QRgb b)
{
    return std::max(std::max(std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b))),
                    std::abs(qBlue(a) - qBlue(b)));
}

bool isClear(QRgb color)
{
    return qAlpha(color) < 128;
}

QRgb commonestOnBorder(const QImage& picture)
{
    std::map<QRgb, int> counts;
    for (int x = 0; x < picture.width(); ++x) {
        ++counts[picture.pixel(x, 0)];
        ++counts[picture.pixel(x, picture.height() - 1)];
    }
    for (int y = 0; y < picture.height(); ++y) {
        ++counts[picture.pixel(0, y)];
        ++counts[picture.pixel(picture.width() - 1, y)];
    }
    return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

/// White letters on a coloured badge are holes in it. White letters that stand free are the logo.
bool whiteLiesInColor(std::span<const QRgb> pixels)
{
    const auto isWhite = [](QRgb color) {
        return !isClear(color) && contrastOf(color, qRgb(255, 255, 255)) < leastContrast;
    };
    int balance = 0;
    for (std::size_t i = 1; i < pixels.size(); ++i) {
        if (pixels[i] != pixels[i - 1] && isWhite(pixels[i]) != isWhite(pixels[i - 1]))
            balance += isClear(pixels[i]) || isClear(pixels[i - 1]) ? -1 : 1;
    }
    return balance > 0;
}

/// That of the palest colour of which there is much, so that an edge falls midway between ink and paper.
int inkContrast(std::span<const QRgb> pixels, QRgb paper)
{
    std::array<int, 256> counts{};
    int total = 0;
    for (std::size_t i = 2; i < pixels.size(); ++i) {
        const int contrast = pixels[i] == paper || isClear(pixels[i]) ? 0 : contrastOf(pixels[i], paper);
        if (contrast >= leastContrast && contrastOf(pixels[i], pixels[i - 2]) < 4) {
            ++counts[contrast];
            ++total;
        }
    }
    int contrast = leastContrast;
    for (int paler = counts[contrast]; contrast < 255 && paler * 10 <= total;)
        paler += counts[++contrast];
    return contrast;
}

[[noreturn]] void refuseAsIntricate()
{
    throw Error("is too intricate for a stencil, whose outlines may have "
                + std::to_string(limits::stencilCorners) + " points; use a plain silhouette");
}

} // namespace

Ground Ground::of(const QImage& picture)
{
    const Pixels pixels(picture);
    if (std::ranges::count_if(pixels.all(), isClear) * 1000 < std::ssize(pixels.all()))
        return {commonestOnBorder(picture)};
    return whiteLiesInColor(pixels.all()) ? Ground{qRgb(255, 255, 255)} : Ground{};
}

std::vector<float> Ground::cover(const QImage& picture) const
{
    const Pixels pixels(picture);
    const std::span<const QRgb> all = pixels.all();
    const int contrast = paper ? inkContrast(all, *paper) : 1;
    const int mostAlpha = std::max(qAlpha(*std::ranges::max_element(all)), 1); // alpha is the top byte
    const float unit = 1.0F / static_cast<float>(contrast * mostAlpha);
    std::vector<float> shares(all.size());
    for (std::size_t i = 0; i < all.size(); ++i)
        shares[i] = unit
                    * static_cast<float>(qAlpha(all[i])
                                         * (paper ? std::min(contrastOf(all[i], *paper), contrast) : 1));
    return shares;
}

Polygons traceSilhouette(const QImage& picture, const Ground& ground, std::vector<std::string>& notices)
{
    constexpr std::size_t mostTraced = 5 * limits::stencilCorners;
    constexpr double smallestArea = 0.4;

    std::vector<float> cover = ground.cover(picture);
    std::size_t faint = 0;
    std::size_t blended = 0;
    for (std::size_t i = 2; i < cover.size(); ++i) {
        const bool partial = cover[i] > 0.1F && cover[i] < 0.9F;
        blended += partial;
        faint += partial && cover[i] < 0.5F && std::abs(cover[i] - cover[i - 2]) < 0.02F;
    }
    const Polygons traced = traceEdge(std::move(cover), {picture.width(), picture.height()}, 0.5);
    const std::size_t edge = cornerCount(traced);
    if (edge > mostTraced)
        refuseAsIntricate();

    // The stairs of a large picture with hard pixels are no part of the design.
    const bool jagged = blended * 20 < edge && std::max(picture.width(), picture.height()) > 128;
    Polygons polygons;
    for (const std::vector<Vec2>& outline : traced) {
        if (std::vector<Vec2> corners = simplifyOutline(outline, jagged ? 0.6 : 0.2);
            corners.size() >= 3 && std::abs(signedArea(corners)) >= smallestArea)
            polygons.push_back(std::move(corners));
    }
    if (polygons.empty())
        throw Error("shows nothing to make a stencil of");
    if (cornerCount(polygons) > limits::stencilCorners)
        refuseAsIntricate();

    if (const std::optional<QRgb> paper = ground.paper) {
        const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
        notices.push_back("left out as background: whatever has the colour "
                          + toHex({byte(qRed(*paper)), byte(qGreen(*paper)), byte(qBlue(*paper))}));
    }
    if (faint > 2 * edge)
        notices.emplace_back("left out: faint parts, such as shadows");
    return polygons;
}

bool looksLikeSilhouette(const QImage& picture)
{
    constexpr int smallestSide = 24;
    constexpr int sampledSide = 256;
    if (std::min(picture.width(), picture.height()) < smallestSide)
        return false;
    const Pixels pixels(picture.scaled(sampledSide, sampledSide));
    const std::span<const QRgb> all = pixels.all();
    const QRgb border = commonestOnBorder(picture);
    const auto isGround = [border](QRgb color) {
        return isClear(border) ? isClear(color) : contrastOf(color, border) < leastContrast;
    };
    const auto ink = std::ranges::count_if(all, std::not_fn(isGround));
    if (ink == 0 || ink * 10 > std::ssize(all) * 9)
        return false;
    // A sprite's colours are a palette. In true colour with a clear ground, a picture is taken for a logo.
    if (isClear(border) && picture.format() != QImage::Format_Indexed8)
        return true;
    std::map<QRgb, std::ptrdiff_t> counts;
    for (const QRgb color : all)
        counts[color & 0xE0E0E0] += !isGround(color);
    return std::ranges::any_of(counts, [ink](const auto& count) { return count.second * 10 > ink * 6; });
}

} // namespace metablobs
