// Any bytes give a palette or an Error, and a palette that was read survives being written and read again.

#include "core/base/error.h"
#include "core/io/palette/palette_file.h"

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
    return 0;
}
