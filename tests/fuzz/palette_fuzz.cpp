// Any bytes give a palette or an Error, and a palette that was read survives being written and read again.
// The same bytes go to the readers of heights, and to the finder of swatches as pixels.

#include "core/base/error.h"
#include "core/geometry/stored_picture.h"
#include "core/io/deep_heights.h"
#include "core/io/palette/palette_file.h"
#include "core/io/palette/picture_palette.h"

#include <cmath>
#include <cstdlib>

namespace {

using namespace metablobs;

std::optional<PaletteFile> tryPalette(const QByteArray& bytes, const QString& fileName)
{
    try {
        return parsePalette(bytes, fileName);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void checkRoundTrip(const PaletteFile& palette, const PaletteFormat& format)
{
    const EncodedPalette encoded = encodePalette(palette, format);
    const bool repeatsMerge = format.name == "png" && palette.colors.size() > paletteSize;
    if (!encoded.notices.empty() || repeatsMerge)
        return;
    const QString fileName =
        "a." + QString::fromLatin1(format.extension.data(), std::ssize(format.extension));
    const std::optional<PaletteFile> again = tryPalette(encoded.bytes, fileName);
    // Bare triples can spell another format's signature, so nothing is promised for them.
    const bool bare = format.mostColors == paletteSize;
    if (!bare && (!again || again->colors != palette.colors))
        std::abort();
}

template <typename Read>
void tryReader(const Read& read)
{
    try {
        read();
    } catch (const Error&) {
        // A refusal is an answer.
    }
}

void tryOtherReaders(const QByteArray& bytes, std::size_t choice)
{
    std::vector<std::string> notices;
    const auto side = static_cast<qsizetype>(std::sqrt(static_cast<double>(bytes.size()) / 2.0));
    tryReader([&] { readRawHeights(bytes.left(2 * side * side + bytes.size() % 2), notices); });
    tryReader([&] { readDeepNetpbm(bytes); });
    tryReader([&] { decodeHeights(std::string(pictureUrlPrefix) + bytes.toBase64().toStdString()); });

    // Mutations seldom pass the checksums of a PNG or a ZIP archive, so what is inside is given directly.
    tryReader([&] { readKritaColorSet({bytes.data(), static_cast<std::size_t>(bytes.size())}); });
    const int width = static_cast<int>(choice % 16) + 1;
    if (const int height = static_cast<int>(std::min<qsizetype>(bytes.size() / 4 / width, 16)); height > 0) {
        const QImage cells(reinterpret_cast<const uchar*>(bytes.data()), width, height,
                           QImage::Format_ARGB32);
        tryReader([&] { colorsOfPicture(cells.scaled(7 * width / 2, 7 * height / 2), choice >= 128); });
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const QStringList names = paletteWildcards();
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    // The last byte chooses the name and the format to write, so that real files serve as seeds unchanged.
    const std::size_t choice = size > 0 ? data[size - 1] : 0;
    if (const auto palette = tryPalette(bytes, names[static_cast<qsizetype>(choice) % names.size()]))
        checkRoundTrip(*palette, paletteFormats()[choice % paletteFormats().size()]);
    else
        colorsInText(QString::fromUtf8(bytes.left(256)));
    tryOtherReaders(bytes, choice);
    return 0;
}
