// Tells the formats apart, from the surest marks to the weakest.

#include "core/io/files.h"
#include "core/io/palette/line_reader.h"
#include "core/io/palette/palette_file.h"

#include <QFileInfo>
#include <QStringConverter>

#include <algorithm>

namespace metablobs {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t mostTextBytes = 256 * mostPaletteColors;
constexpr std::size_t mostRawPalettes = 64; ///< in one file; Doom has 14 and Hexen 28

/// Files that people take for palettes, with what to tell them.
void refuseLookAlikes(std::string_view bytes)
{
    constexpr std::array<std::array<std::string_view, 2>, 4> kinds{{{"\x1f\x8b\x08", "a gzip archive"},
                                                                    {"%PDF", "a PDF document"},
                                                                    {"8BGR", "a Photoshop gradient"},
                                                                    {"8BPS", "a Photoshop document"}}};
    for (const auto& kind : kinds) {
        if (bytes.starts_with(kind[0]))
            throw Error("this is " + std::string(kind[1]) + ", not a palette file that Metablobs reads");
    }
}

/// Formats whose marks are so short that the first colours of a raw palette may spell them.
std::optional<PaletteFile> readByShortSignature(std::string_view bytes)
{
    try {
        if (bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv))
            return readPicturePalette(bytes);
        if (bytes.starts_with("FORM\0"sv) || bytes.starts_with("FORM\1"))
            return readIffPalette(bytes);
        if (looksLikeAsepriteSprite(bytes))
            return readAsepritePalette(bytes);
    } catch (const Error&) {
        if (bytes.size() != 768 && bytes.size() != 772)
            throw;
    }
    return std::nullopt;
}

std::optional<PaletteFile> readBySignature(std::string_view bytes)
{
    if (bytes.starts_with("\xff\xd8\xff\xe0") || bytes.starts_with("\xff\xd8\xff\xe1")
        || (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP"))
        return readPicturePalette(bytes);
    if (bytes.starts_with("PK\x03\x04"))
        return readKritaPalette(bytes);
    if (bytes.starts_with("RIFF"))
        return readRiffPalette(bytes);
    if (bytes.starts_with("ASEF"))
        return readSwatchExchange(bytes);
    if (bytes.starts_with("\x89PNG"))
        return readPngPalette(bytes);
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a"))
        return readGifPalette(bytes);
    if (looksLikeBmp(bytes))
        return readBmpPalette(bytes);
    refuseLookAlikes(bytes);
    return readByShortSignature(bytes);
}

bool isControl(unsigned char byte)
{
    return byte < ' ' && "\t\n\v\f\r\x1a"sv.find(static_cast<char>(byte)) == std::string_view::npos;
}

std::optional<PaletteFile> readAsText(const QByteArray& bytes, std::string_view extension, TextLayout layout)
{
    // Text copied from a web page has no-break spaces, and joined files have byte order marks inside.
    const QByteArray decoded = decodeText(bytes).replace("\xc2\xa0", " ").replace("\xef\xbb\xbf", "");
    std::string_view text(decoded.data(), decoded.size());
    text = text.substr(0, text.find_last_not_of('\0') + 1);

    LineReader lines(text);
    lines.nextData();
    std::string_view signature = lines.line();
    const std::string_view maker = takeWord(signature);
    const std::string_view kind = takeWord(signature);
    if (startsWithIgnoringCase(maker, "GIMP") && startsWithIgnoringCase(kind, "Palette"))
        return readGimpPalette(text);
    if (startsWithIgnoringCase(maker, "GIMP") && startsWithIgnoringCase(kind, "Gradient"))
        return readGimpGradient(text);
    if (startsWithIgnoringCase(maker, "JASC-PAL"))
        return readJascPalette(text);

    if (std::ranges::any_of(text.substr(0, text.find('\x1a')), isControl))
        return std::nullopt;
    return readTextPalette(text, extension, layout);
}

/// Text of just a raw palette's size must not pass for one. Real colours hardly ever spell UTF-8 lines.
bool isProse(const QByteArray& bytes)
{
    return std::ranges::none_of(bytes, isControl) && bytes.isValidUtf8()
           && (bytes.contains('\n') || bytes.contains(' '));
}

PaletteFile readByWeakMarks(std::string_view bytes, std::string_view extension)
{
    const std::size_t size = bytes.size();
    if (extension == "act" && (size == 768 || size == 772))
        return readColorTable(bytes);
    if (looksLikePhotoshopSwatches(bytes))
        return readPhotoshopSwatches(bytes);
    if (looksLikePcx(bytes))
        return readPcxPalette(bytes);
    // From here on the name helps, if only to say what is wrong with a file that was cut short.
    if (extension == "aco" && (bytes.starts_with("\0\1"sv) || bytes.starts_with("\0\2"sv)))
        return readPhotoshopSwatches(bytes);
    if (extension == "act" || size == 772)
        return readColorTable(bytes);
    // 256 colours, the 64 of a NES, and on the name's word 16, or a NES's 512.
    if (size == 768 || size == 192 || (extension == "pal" && (size == 48 || size == 1536)))
        return readRawPalette(bytes);
    if (size % 768 == 0 && size <= 768 * mostRawPalettes
        && (extension.empty() || extension == "pal" || extension == "lmp"))
        return readFirstRawPalette(bytes);
    throw Error(
        "this is not a palette file that Metablobs knows, or it is cut short: it has no known header, and "
        + std::to_string(size) + " bytes where a raw palette has 768");
}

PaletteFile readAnyFormat(const QByteArray& contents, std::string_view extension)
{
    const std::string_view bytes(contents.data(), contents.size());
    if (bytes.empty())
        throw Error("the file is empty");
    if (auto palette = readBySignature(bytes))
        return *std::move(palette);
    if (bytes.size() > mostTextBytes && !looksLikePcx(bytes))
        throw Error("it has no known header, and at more than " + std::to_string(mostTextBytes >> 20)
                    + " MiB it is too long to be a palette");
    // The bytes of a pale raw palette could spell a colour somewhere, but not rows of them.
    const bool mayBeRaw = (bytes.size() % 48 == 0 || bytes.size() == 772) && !contents.isValidUtf8()
                          && !QStringConverter::encodingForData(contents);
    if (auto palette = readAsText(contents, extension, mayBeRaw ? TextLayout::Rows : TextLayout::Any))
        return *std::move(palette);
    if (isProse(contents))
        throw Error("this text is not a palette: it has no GIMP or JASC header, "
                    "and holds no hex codes, rgb() or rows of three numbers from 0 to 255");
    return readByWeakMarks(bytes, extension);
}

} // namespace

void addColor(PaletteFile& palette, Rgb color)
{
    if (palette.colors.size() == mostPaletteColors)
        throw Error("there are more than " + std::to_string(mostPaletteColors)
                    + " colours, too many for a palette");
    palette.colors.push_back(color);
}

PaletteFile parsePalette(const QByteArray& bytes, const QString& fileName)
{
    const QFileInfo file(fileName);
    PaletteFile palette = readAnyFormat(bytes, file.suffix().toLower().toStdString());
    if (palette.colors.empty())
        throw Error("the file holds no colours");
    if (palette.name.empty())
        palette.name = file.completeBaseName().toStdString();
    return palette;
}

std::vector<Rgb> colorsInText(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    try {
        if (const auto palette = readAsText(bytes, {}, TextLayout::Any))
            return palette->colors;
    } catch (const Error&) {
        // Not a whole palette, so the codes in it are all that there is.
    }
    try {
        return findColorCodes(bytes.toStdString());
    } catch (const Error&) {
        return {}; // far too much text
    }
}

QStringList paletteWildcards()
{
    return QString("*.gpl *.ggr *.pal *.act *.ase *.aco *.kpl *.lmp *.hex *.txt *.map *.json *.csv *.tsv "
                   "*.css *.scss *.less *.c *.h")
               .split(' ')
           + pictureWildcards();
}

QStringList pictureWildcards()
{
    return QString(
               "*.png *.gif *.bmp *.pcx *.jpg *.jpeg *.webp *.tif *.tiff *.aseprite *.iff *.ilbm *.lbm *.bbm")
        .split(' ');
}

} // namespace metablobs
