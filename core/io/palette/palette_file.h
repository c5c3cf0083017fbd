#pragma once

#include "core/io/palette/formats.h"

#include <QByteArray>
#include <QStringList>

/// Reading and writing other programs' palette files, whatever their format.
namespace metablobs {

/// Tells the format by content; `fileName` only breaks ties. Throws Error with the place and the cause.
PaletteFile parsePalette(const QByteArray& bytes, const QString& fileName = {});

/// Reads a file or, when there is none of that name, a bundled palette. Throws Error, naming the file.
PaletteFile loadPalette(const QString& fileOrName);

/// The colours of pasted text: a palette file's, or hex codes among other words. Empty when it has none.
std::vector<Rgb> colorsInText(const QString& text);

/// Wildcards, such as `*.gpl`, for the files that can be read.
QStringList paletteWildcards();
/// Those of them that hold a picture besides its colours.
QStringList pictureWildcards();

struct PaletteFormat {
    std::string_view name;      ///< as the command line takes it
    std::string_view extension; ///< without the dot
    std::string_view title;
    std::size_t mostColors;
    std::string (*write)(const PaletteFile& palette, std::vector<std::string>& notices);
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
