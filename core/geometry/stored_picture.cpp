#include "core/geometry/stored_picture.h"

#include "core/base/error.h"

#include <png.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <type_traits>

namespace metablobs {
namespace {

int base64Digit(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return letter - 'A';
    if (letter >= 'a' && letter <= 'z')
        return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9')
        return letter - '0' + 52;
    if (letter != '+' && letter != '/')
        throw Error("is damaged: it holds a character that is not base64");
    return letter == '+' ? 62 : 63;
}

std::vector<std::uint8_t> fromBase64(std::string_view text)
{
    std::vector<std::uint8_t> bytes;
    bytes.reserve(text.size() / 4 * 3);
    unsigned pending = 0;
    int pendingBits = 0;
    for (const char letter : text) {
        if (letter == '=' || letter == ' ' || letter == '\n' || letter == '\r')
            continue;
        pending = pending << 6 | static_cast<unsigned>(base64Digit(letter));
        pendingBits += 6;
        if (pendingBits >= 8) {
            pendingBits -= 8;
            bytes.push_back(static_cast<std::uint8_t>(pending >> pendingBits));
        }
    }
    return bytes;
}

/// Heights are not light, but libpng would apply the curve that these chunks name. Damage is left to it.
std::vector<std::uint8_t> withoutCurves(const std::vector<std::uint8_t>& png)
{
    constexpr std::size_t signatureBytes = 8;
    constexpr std::size_t framingBytes = 12; // a chunk's length, type and checksum
    std::span<const std::uint8_t> rest = png;
    std::vector<std::uint8_t> kept;
    const auto pass = [&](std::size_t count, bool keep) {
        const auto taken = rest.first(std::min(count, rest.size()));
        if (keep)
            kept.insert(kept.end(), taken.begin(), taken.end());
        rest = rest.subspan(taken.size());
    };
    pass(signatureBytes, true);
    while (rest.size() >= framingBytes) {
        const std::string_view type(reinterpret_cast<const char*>(&rest[4]), 4);
        pass(framingBytes + (png_get_uint_32)(rest.data()),
             type != "gAMA" && type != "sRGB" && type != "iCCP" && type != "cICP");
    }
    return kept;
}

[[noreturn]] void refuseDamaged(const png_image& image)
{
    throw Error(std::string("is a damaged PNG (") + image.message + "); import the picture again");
}

template <typename Sample>
std::vector<Sample> readSamples(png_image& image, png_uint_32 format)
{
    image.format = format;
    std::vector<Sample> samples(std::size_t{image.width} * image.height);
    if (!png_image_finish_read(&image, nullptr, samples.data(), 0, nullptr))
        refuseDamaged(image);
    return samples;
}

template <typename Sample>
std::vector<float> readGrey(png_image& image, png_uint_32 format)
{
    const std::vector<Sample> samples = readSamples<Sample>(image, format);
    std::vector<float> heights(samples.size());
    std::ranges::transform(samples, heights.begin(), [](Sample sample) {
        return static_cast<float>(sample) / std::numeric_limits<Sample>::max();
    });
    return heights;
}

/// `readValues` is given the PNG once its header has passed.
template <typename Grid, typename Read>
Grid decodeGrid(std::string_view url, const Read& readValues)
{
    if (url.empty())
        return {};
    if (!url.starts_with(pictureUrlPrefix))
        throw Error("must be a PNG as text, starting with " + std::string(pictureUrlPrefix));
    std::vector<std::uint8_t> bytes = fromBase64(url.substr(pictureUrlPrefix.size()));
    if constexpr (std::is_same_v<Grid, HeightGrid>)
        bytes = withoutCurves(bytes);

    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> release(&image, png_image_free);
    if (!png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()))
        refuseDamaged(image);
    if (std::max(image.width, image.height) > largestStoredPicture)
        throw Error("is " + std::to_string(image.width) + "x" + std::to_string(image.height)
                    + " pixels; a preset holds at most " + std::to_string(largestStoredPicture) + " a side");

    return {static_cast<int>(image.width), static_cast<int>(image.height), readValues(image)};
}

} // namespace

HeightGrid decodeHeights(std::string_view url)
{
    return decodeGrid<HeightGrid>(url, [](png_image& image) {
        // libpng applies a gamma curve between depths, so each file is read at its own.
        const bool deep = (image.format & PNG_FORMAT_FLAG_LINEAR) != 0;
        return deep ? readGrey<std::uint16_t>(image, PNG_FORMAT_LINEAR_Y)
                    : readGrey<std::uint8_t>(image, PNG_FORMAT_GRAY);
    });
}

ColorGrid decodeColors(std::string_view url)
{
    static_assert(sizeof(Rgb) == 3);
    return decodeGrid<ColorGrid>(url, [](png_image& image) {
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        return readSamples<Rgb>(image, PNG_FORMAT_RGB);
    });
}

void checkStoredPicture(std::string_view url)
{
    // Every step of a drag is validated, and decoding a large picture takes longer than a frame.
    thread_local std::array<std::size_t, 16> sound{};
    const std::size_t hash = std::hash<std::string_view>{}(url);
    if (std::ranges::find(sound, hash) != sound.end())
        return;
    decodeHeights(url);
    std::shift_right(sound.begin(), sound.end(), 1);
    sound.front() = hash;
}

} // namespace metablobs
