// Krita's .kpl: a ZIP archive whose colorset.xml lists swatches, each with its place in a group's grid.

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/color/color_space.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/print_colors.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <memory>
#include <tuple>
#include <zip.h>

namespace metablobs {
namespace {

QByteArray unzipColorSet(std::string_view bytes)
{
    constexpr zip_uint64_t mostBytes = 256 * mostPaletteColors;
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> source(
        zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        source ? zip_open_from_source(source.get(), ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!archive)
        throw Error("this ZIP archive is cut short or damaged");
    zip_source_keep(source.get()); // the archive frees it too

    zip_stat_t entry;
    if (zip_stat(archive.get(), "colorset.xml", 0, &entry) != 0) {
        throw Error(zip_name_locate(archive.get(), "Swatches.json", ZIP_FL_NOCASE) >= 0
                        ? "this is a Procreate palette, which Metablobs does not read; open a screenshot of "
                          "it instead"
                        : "this is a ZIP archive, but not a Krita palette; unpack it first");
    }
    if (entry.size > mostBytes)
        throw Error("colorset.xml", "unpacks to more than " + std::to_string(mostBytes >> 20)
                                        + " MiB, too much for a palette");
    // Asking for a byte more reaches the end, where the checksum is tested, and finds a size that lies.
    QByteArray xml(static_cast<qsizetype>(entry.size) + 1, '\0');
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive.get(), entry.index, 0), zip_fclose);
    if (!file || zip_fread(file.get(), xml.data(), xml.size()) != xml.size() - 1
        || zip_fread(file.get(), &xml.back(), 1) != 0)
        throw Error("colorset.xml", "cannot be unpacked; the archive is damaged or encrypted");
    return xml.chopped(1);
}

struct KritaSwatch {
    int group = 0;
    int row = 0;
    int column = 0;
    std::optional<Rgb> color;
};

/// The colour that the element at hand gives, if it is one of a model that can be converted.
std::optional<Rgb> kritaColor(const QXmlStreamReader& xml, PrintColors& print, bool& otherProfile)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto value = [&](const char* name) {
        // Some versions wrote the locale's decimal comma.
        const auto number = parseNumber(attributes.value(name).toString().replace(',', '.').toStdString());
        if (!number)
            throw Error("line " + std::to_string(xml.lineNumber()), std::string(name) + " is not a number");
        return *number;
    };
    const QStringView space = attributes.value("space");
    const auto screen = [&](double red, double green, double blue) {
        const bool linear = space.contains(u"g10") || space.contains(u"linear", Qt::CaseInsensitive);
        return linear ? fromLinear(red, green, blue) : Rgb{toChannel(red), toChannel(green), toChannel(blue)};
    };
    if (xml.name() == u"sRGB" || xml.name() == u"RGB") {
        otherProfile =
            otherProfile || !(space.isEmpty() || space.startsWith(u"sRGB") || space.startsWith(u"scRGB"));
        return screen(value("r"), value("g"), value("b"));
    }
    if (xml.name() == u"Gray")
        return screen(value("g"), value("g"), value("g"));
    if (xml.name() == u"CMYK")
        return print.fromCmyk(value("c"), value("m"), value("y"), value("k"));
    if (xml.name() == u"XYZ")
        return print.fromXyz(value("x"), value("y"), value("z"));
    if (xml.name() != u"Lab")
        return std::nullopt;
    // Older versions wrote all three as shares.
    const auto [lowest, highest] = std::minmax({value("a"), value("b")});
    return value("L") <= 1.0 && lowest > 0.0 && highest <= 1.0
               ? print.fromLab(100.0 * value("L"), 256.0 * value("a") - 128.0, 256.0 * value("b") - 128.0)
               : print.fromLab(value("L"), value("a"), value("b"));
}

} // namespace

PaletteFile readKritaColorSet(std::string_view text)
{
    PaletteFile palette;
    PrintColors print;
    std::vector<KritaSwatch> swatches;
    bool otherProfile = false;
    int groups = 0;
    bool inGroup = false;
    QXmlStreamReader xml(QByteArray::fromRawData(text.data(), std::ssize(text)));
    while (!xml.atEnd() && swatches.size() <= mostPaletteColors) {
        xml.readNext();
        if (xml.name() == u"Group") {
            inGroup = xml.isStartElement();
            groups += inGroup;
        }
        if (!xml.isStartElement())
            continue;
        if (xml.name().compare(u"ColorSet", Qt::CaseInsensitive) == 0) {
            palette.name = xml.attributes().value("name").toString().toStdString();
        } else if (xml.name() == u"ColorSetEntry") {
            swatches.push_back({.group = inGroup ? groups : 0});
        } else if (!swatches.empty() && xml.name() == u"Position") {
            swatches.back().row = xml.attributes().value("row").toInt();
            swatches.back().column = xml.attributes().value("column").toInt();
        } else if (!swatches.empty() && !swatches.back().color) {
            swatches.back().color = kritaColor(xml, print, otherProfile);
        }
    }
    if (xml.hasError())
        throw Error("line " + std::to_string(xml.lineNumber()), xml.errorString().toStdString());

    std::ranges::stable_sort(swatches, {}, [](const KritaSwatch& swatch) {
        return std::tie(swatch.group, swatch.row, swatch.column);
    });
    for (const KritaSwatch& swatch : swatches) {
        if (swatch.color)
            addColor(palette, *swatch.color);
    }
    palette.notices = print.notices();
    if (otherProfile)
        palette.notices.emplace_back("colours of another RGB profile were read as if they were sRGB");
    if (const std::size_t lost = swatches.size() - palette.colors.size(); lost > 0)
        palette.notices.push_back("swatches in no colour model that is known were left out: "
                                  + std::to_string(lost));
    return palette;
}

PaletteFile readKritaPalette(std::string_view bytes)
{
    const QByteArray text = unzipColorSet(bytes);
    return within("colorset.xml", [&] {
        return readKritaColorSet({text.data(), static_cast<std::size_t>(text.size())});
    });
}

} // namespace metablobs
