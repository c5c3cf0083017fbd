#include "core/io/deep_heights.h"

#include "core/base/error.h"
#include "core/io/picture_decoding.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace metablobs {
namespace {

QImage blankHeights(int width, int height)
{
    QImage picture(width, height, QImage::Format_Grayscale16);
    if (picture.isNull())
        throw Error("there is not enough memory for the height map");
    return picture;
}

/// Takes the next number off the text of a Netpbm file, past spaces and comments.
std::optional<int> takeNetpbmNumber(std::string_view& text)
{
    while (!text.empty() && (text.front() == '#' || text.front() <= ' '))
        text.remove_prefix(text.front() == '#' ? std::min(text.find_first_of("\r\n"), text.size()) : 1);
    int number = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(read.ptr - text.data());
    return read.ec == std::errc() && number >= 0 ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<int> rawHeightsSide(qint64 bytes)
{
    const qint64 side = std::llround(std::sqrt(static_cast<double>(bytes) / 2.0));
    return side > 1 && 2 * side * side == bytes ? std::optional(static_cast<int>(side)) : std::nullopt;
}

QImage readRawHeights(const QByteArray& bytes, std::vector<std::string>& notices)
{
    const std::optional<int> side = rawHeightsSide(bytes.size());
    if (!side)
        throw Error("is not a square of 16-bit heights: " + std::to_string(bytes.size())
                    + " bytes is not twice a square number");
    checkPictureSize({*side, *side});

    std::array<qint64, 2> travel{}; // of the first byte of each sample, and of the second
    for (qsizetype at = 2; at < bytes.size(); ++at)
        travel[at % 2] += std::abs(static_cast<uchar>(bytes[at]) - static_cast<uchar>(bytes[at - 2]));
    // A first byte that never moves is padding, below heights of 8 bits.
    const bool bigEndian = travel[0] > 0 && 4 * travel[0] < travel[1];
    if (bigEndian)
        notices.emplace_back("its heights were read as big-endian, which makes them far smoother");

    QImage picture = blankHeights(*side, *side);
    for (int y = 0; y < *side; ++y) {
        const char* row = bytes.constData() + qsizetype{2} * y * *side;
        if (bigEndian)
            qFromBigEndian<quint16>(row, *side, picture.scanLine(y));
        else
            qFromLittleEndian<quint16>(row, *side, picture.scanLine(y));
    }
    return picture;
}

std::optional<QImage> readDeepNetpbm(const QByteArray& bytes)
{
    const bool plain = bytes.startsWith("P2") || bytes.startsWith("P3");
    const bool colored = bytes.startsWith("P3") || bytes.startsWith("P6");
    if (!plain && !colored && !bytes.startsWith("P5"))
        return std::nullopt;
    std::string_view text(bytes.constData() + 2, bytes.size() - 2);
    const int width = takeNetpbmNumber(text).value_or(0);
    const int height = takeNetpbmNumber(text).value_or(0);
    const qint64 white = takeNetpbmNumber(text).value_or(0);
    if (width == 0 || height == 0 || white <= 255 || white > 65535 || text.empty())
        return std::nullopt;
    checkPictureSize({width, height});
    text.remove_prefix(1);
    constexpr const char* cutShort = "is damaged: it ends before its last pixel";
    if (std::ssize(text) < qint64{width} * height * (colored ? 3 : 1) * (plain ? 1 : 2))
        throw Error(cutShort);

    const auto sample = [&]() -> qint64 {
        const std::optional<int> number =
            plain ? takeNetpbmNumber(text) : std::optional<int>(qFromBigEndian<quint16>(text.data()));
        if (!number)
            throw Error(cutShort);
        text.remove_prefix(plain ? 0 : 2);
        return std::min<qint64>(*number, white);
    };
    QImage picture = blankHeights(width, height);
    for (int y = 0; y < height; ++y) {
        auto* row = reinterpret_cast<quint16*>(picture.scanLine(y));
        for (int x = 0; x < width; ++x) {
            qint64 luma = (colored ? 299 : 1000) * sample();
            if (colored) {
                luma += 587 * sample();
                luma += 114 * sample();
            }
            row[x] = static_cast<quint16>((luma * 65535 + 500 * white) / (1000 * white));
        }
    }
    return picture;
}

} // namespace metablobs
