#include "core/io/files.h"
#include "core/io/palette/line_reader.h"
#include "core/io/palette/palette_file.h"

#include <QFileInfo>

#include <algorithm>

namespace metablobs {
namespace {

std::string listOfPaletteFormats()
{
    std::string list;
    for (const PaletteFormat& format : paletteFormats())
        list += (list.empty() ? "" : ", ") + std::string(format.name) + " (." + std::string(format.extension)
                + ")";
    return list;
}

} // namespace

std::string writeHexList(const PaletteFile& palette, std::vector<std::string>& /*notices*/)
{
    std::string text;
    for (const Rgb color : palette.colors)
        text += toHex(color).substr(1) + '\n';
    return text;
}

std::string writeFractintMap(const PaletteFile& palette, std::vector<std::string>& /*notices*/)
{
    std::string text;
    for (const Rgb color : palette.colors)
        text += tripleText(color, 3) + '\n';
    return text;
}

std::span<const PaletteFormat> paletteFormats()
{
    static constexpr std::array<PaletteFormat, 8> formats{{
        {"gpl", "gpl", "GIMP palette", mostPaletteColors, writeGimpPalette},
        {"jasc", "pal", "JASC palette", mostPaletteColors, writeJascPalette},
        {"vga", "pal", "Raw 6-bit VGA palette", paletteSize, writeRawSixBit},
        {"raw", "pal", "Raw 8-bit palette", paletteSize, writeRawEightBit},
        {"act", "act", "Adobe colour table", paletteSize, writeColorTable},
        {"hex", "hex", "Hex codes", mostPaletteColors, writeHexList},
        {"map", "map", "Fractint map", mostPaletteColors, writeFractintMap},
        {"png", "png", "PNG strip", mostPaletteColors, writePngStrip},
    }};
    return formats;
}

const PaletteFormat& choosePaletteFormat(const QString& path, const QString& name)
{
    const std::string wanted = (name.isEmpty() ? QFileInfo(path).suffix() : name).toLower().toStdString();
    const std::span<const PaletteFormat> formats = paletteFormats();
    const auto found = std::ranges::find_if(formats, [&](const PaletteFormat& format) {
        return format.name == wanted || format.extension == wanted;
    });
    if (found != formats.end())
        return *found;
    const std::string choices = "; the palette formats that can be written are " + listOfPaletteFormats();
    if (name.isEmpty())
        throw Error(path.toStdString(), "the name does not tell a format" + choices);
    throw Error("there is no format called \"" + wanted + '"' + choices);
}

EncodedPalette encodePalette(const PaletteFile& palette, const PaletteFormat& format)
{
    EncodedPalette encoded;
    PaletteFile kept{.colors = palette.colors, .name = palette.name};
    if (kept.colors.size() > format.mostColors) {
        encoded.notices.push_back("this format holds " + std::to_string(format.mostColors)
                                  + " colours, so the last "
                                  + std::to_string(kept.colors.size() - format.mostColors) + " of "
                                  + std::to_string(kept.colors.size()) + " were cut");
        kept.colors.resize(format.mostColors);
    }
    encoded.bytes = QByteArray::fromStdString(format.write(kept, encoded.notices));
    return encoded;
}

std::vector<std::string> savePalette(const PaletteFile& palette, const QString& path,
                                     const PaletteFormat& format)
{
    const EncodedPalette encoded = encodePalette(palette, format);
    replaceFile(path, encoded.bytes);
    return encoded.notices;
}

} // namespace metablobs
