#pragma once

#include "core/base/rgb.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Other programs' palette files.
namespace metablobs {

/// What a palette file holds.
struct PaletteFile {
    std::vector<Rgb> colors;          ///< at least one; all of them, in order, with repeats
    std::string name;                 ///< the title in the file, else the file's name without its extension
    std::vector<std::string> notices; ///< what was guessed or converted, to be passed on to the user
};

constexpr std::size_t mostPaletteColors = 65'536;

/// Tells the format by content; `fileName` only breaks ties. Throws Error with the place and the cause.
PaletteFile parsePalette(const QByteArray& bytes, const QString& fileName = {});

/// Reads a file or, when there is none of that name, a bundled palette. Throws Error, naming the file.
PaletteFile loadPalette(const QString& fileOrName);

/// The colours of pasted text: a palette file's, or hex codes among other words. Empty when it has none.
std::vector<Rgb> colorsInText(const QString& text);

struct PaletteFormat {
    std::string_view name;      ///< as the command line takes it
    std::string_view extension; ///< without the dot
    std::string_view title;
    std::size_t mostColors;
    QByteArray (*encode)(std::span<const Rgb> colors, const std::string& title);
};

/// The formats that can be written. Where two share an extension, the first is the usual one.
std::span<const PaletteFormat> paletteFormats();

/// The format called `name` or, when that is empty, the one that the extension of `path` asks for.
/// Throws Error, listing the choices, when there is none.
const PaletteFormat& choosePaletteFormat(const QString& path, const QString& name = {});

struct EncodedPalette {
    QByteArray bytes;
    std::vector<std::string> notices; ///< what the format could not hold
};

EncodedPalette encodePalette(const PaletteFile& palette, const PaletteFormat& format);

/// Replaces the file whole or not at all, and returns the notices. Throws Error, naming the file.
std::vector<std::string> savePalette(const PaletteFile& palette, const QString& path,
                                     const PaletteFormat& format);

} // namespace metablobs
