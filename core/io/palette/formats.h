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
    bool doubtful = false; ///< a picture could be read in other ways, so its colours are worth a look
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

enum class TextLayout { Rows, Any };

/// Any other text: rows of codes or numbers, a table, JSON, a style sheet or source code. Nothing when it
/// holds no colours. The extension tells at which end of eight bare digits alpha is.
std::optional<PaletteFile> readTextPalette(std::string_view text, std::string_view extension,
                                           TextLayout layout);
std::string writeFractintMap(const PaletteFile& palette, std::vector<std::string>& notices);
std::string writeHexList(const PaletteFile& palette, std::vector<std::string>& notices);

/// The hex codes and CSS colours in a scrap of text, whatever else is in it.
std::vector<Rgb> findColorCodes(std::string_view text);

// Binary.

PaletteFile readRiffPalette(std::string_view bytes);
PaletteFile readSwatchExchange(std::string_view bytes);
PaletteFile readIffPalette(std::string_view bytes);

PaletteFile readKritaPalette(std::string_view bytes);
/// The XML inside such an archive.
PaletteFile readKritaColorSet(std::string_view text);

bool looksLikeAsepriteSprite(std::string_view bytes);
PaletteFile readAsepritePalette(std::string_view bytes);

bool looksLikePhotoshopSwatches(std::string_view bytes);
PaletteFile readPhotoshopSwatches(std::string_view bytes);

PaletteFile readColorTable(std::string_view bytes);
std::string writeColorTable(const PaletteFile& palette, std::vector<std::string>& notices);

PaletteFile readRawPalette(std::string_view bytes);
/// Of several in a row, as in Doom's PLAYPAL.
PaletteFile readFirstRawPalette(std::string_view bytes);
std::string writeRawEightBit(const PaletteFile& palette, std::vector<std::string>& notices);
std::string writeRawSixBit(const PaletteFile& palette, std::vector<std::string>& notices);

// Pictures; picture_palette.h says which colours they give.

/// One without a table, in any format that Qt reads.
PaletteFile readPicturePalette(std::string_view bytes);

PaletteFile readPngPalette(std::string_view bytes);
std::string writePngStrip(const PaletteFile& palette, std::vector<std::string>& notices);

PaletteFile readGifPalette(std::string_view bytes);

bool looksLikeBmp(std::string_view bytes);
PaletteFile readBmpPalette(std::string_view bytes);

bool looksLikePcx(std::string_view bytes);
PaletteFile readPcxPalette(std::string_view bytes);

} // namespace metablobs
