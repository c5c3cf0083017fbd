#pragma once

#include "core/base/rgb.h"

#include <span>
#include <vector>

/// One palette format at a time; palette_file.h chooses among them.
/// A reader takes the whole file, as UTF-8 if it is text, and throws Error with the place and the cause.
/// A writer is given no more colours than its format holds, and adds a notice for anything that it loses.
namespace metablobs {

/// What a palette file holds.
struct PaletteFile {
    std::vector<Rgb> colors;          ///< all of them, in order, with repeats
    std::string name;                 ///< the title in the file, else the file's name without its extension
    std::vector<std::string> notices; ///< what was guessed or converted, to be passed on to the user
};

constexpr std::size_t mostPaletteColors = 65'536;

/// Appends a colour. Throws Error past the limit, so that no reader works through a huge file.
void addColor(PaletteFile& palette, Rgb color);

// Text.

PaletteFile readGimpPalette(std::string_view text);
std::string writeGimpPalette(const PaletteFile& palette, std::vector<std::string>& notices);

/// Samples the gradient 256 times.
PaletteFile readGimpGradient(std::string_view text);

PaletteFile readJascPalette(std::string_view text);
std::string writeJascPalette(const PaletteFile& palette, std::vector<std::string>& notices);

bool looksLikeFractintMap(std::string_view text);
PaletteFile readFractintMap(std::string_view text);
std::string writeFractintMap(const PaletteFile& palette, std::vector<std::string>& notices);

/// Lospec's `.hex` and Paint.NET's `.txt`, which put alpha at opposite ends of eight digits.
bool looksLikeHexList(std::string_view text);
PaletteFile readHexList(std::string_view text, std::string_view extension);
std::string writeHexList(const PaletteFile& palette, std::vector<std::string>& notices);

/// Every hex code in any text, such as a style sheet or a web address.
std::vector<Rgb> findHexCodes(std::string_view text);

// Binary.

PaletteFile readRiffPalette(std::string_view bytes);
PaletteFile readSwatchExchange(std::string_view bytes);

bool looksLikePhotoshopSwatches(std::string_view bytes);
PaletteFile readPhotoshopSwatches(std::string_view bytes);

PaletteFile readColorTable(std::string_view bytes);
std::string writeColorTable(const PaletteFile& palette, std::vector<std::string>& notices);

PaletteFile readRawPalette(std::string_view bytes);
std::string writeRawEightBit(const PaletteFile& palette, std::vector<std::string>& notices);
std::string writeRawSixBit(const PaletteFile& palette, std::vector<std::string>& notices);

// Pictures. An indexed one gives its whole table, and any other its distinct colours in reading order.

PaletteFile readPngPalette(std::string_view bytes);
std::string writePngStrip(const PaletteFile& palette, std::vector<std::string>& notices);

PaletteFile readGifPalette(std::string_view bytes);

bool looksLikeBmp(std::string_view bytes);
PaletteFile readBmpPalette(std::string_view bytes);

bool looksLikePcx(std::string_view bytes);
PaletteFile readPcxPalette(std::string_view bytes);

} // namespace metablobs
