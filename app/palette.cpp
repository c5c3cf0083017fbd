#include "app/console.h"
#include "app/scene_options.h"
#include "app/subcommand.h"
#include "core/base/limits.h"
#include "core/io/export/output.h"
#include "core/io/files.h"
#include "core/io/palette/palette_file.h"
#include "core/io/preset/preset_files.h"
#include "core/scene/keys/keyed_scene.h"

#include <QFileInfo>

namespace metablobs {
namespace {

/// Told by content, like palette files.
bool isPreset(const QString& input)
{
    const QFileInfo file(input);
    if (file.suffix().compare("blobs", Qt::CaseInsensitive) == 0)
        return true;
    if (!file.isFile())
        return bundledPresets().contains(input);
    return holdsPreset(input);
}

bool isPicture(const QString& input)
{
    return pictureWildcards().contains("*." + QFileInfo(input).suffix().toLower());
}

PaletteFile readColors(const Arguments& arguments, const QString& input)
{
    if (!isPreset(input)) {
        if (arguments.has("set") || arguments.has("adapt") || arguments.has("frame"))
            throw UsageError("--set, --adapt and --frame apply to a preset, not to a palette file");
        return loadPalette(input);
    }
    const int frame = arguments.has("frame") ? arguments.integer("frame", 0, limits::frame) : 0;
    const KeyedScene keyed(std::make_shared<const Scene>(readScene(arguments)), frame);
    const Scene& scene = keyed.scene();
    const ColorTable colors = colorsAt(scene.palette, {.frame = frame}, scene.fps);
    return {.colors = {colors.begin(), colors.end()},
            .name = QFileInfo(input).completeBaseName().toStdString()};
}

const PaletteFormat& readPaletteFormat(const Arguments& arguments, const QString& path)
{
    try {
        return choosePaletteFormat(path, arguments.text("format"));
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

void declarePalette(Arguments& arguments)
{
    arguments.addOption({"o", "output"}, "OUT", "The palette file to write, or - for standard output.");
    arguments.addOption({"format"}, "NAME", "The format, where OUT's extension does not tell.");
    arguments.addOption({"frame"}, "N", "Takes a preset's colours as they have cycled by this frame.");
    declareSceneOptions(arguments);

    QString notes = "IN is a palette file, a bundled palette or a preset.\n\nFormats:\n";
    for (const PaletteFormat& format : paletteFormats())
        notes += QString("  %1.%2%3\n")
                     .arg(QString::fromUtf8(format.name), -8)
                     .arg(QString::fromUtf8(format.extension), -6)
                     .arg(QString::fromUtf8(format.title));
    arguments.addNotes(notes);
}

int runPalette(const Arguments& arguments)
{
    const QString input = arguments.requiredOperand("IN");
    const QString path = arguments.requiredPath("o");
    const PaletteFormat& format = readPaletteFormat(arguments, path);
    const PaletteFile palette = readColors(arguments, input);
    printNotices(input, palette.notices);
    // A palette file may be converted in place. A preset or a picture holds more than its colours.
    if (isPreset(input) || isPicture(input))
        protectInput(input, {path});
    if (path == standardOutput) {
        const EncodedPalette encoded = encodePalette(palette, format);
        printResult(encoded.bytes);
        printNotices(input, encoded.notices);
    } else {
        printNotices(path, savePalette(palette, path, format));
    }
    return Done;
}

} // namespace

const Subcommand paletteCommand{.name = "palette",
                                .synopsis = "IN -o OUT",
                                .summary = "Converts a palette file, or a preset's palette.",
                                .declare = declarePalette,
                                .run = runPalette};

} // namespace metablobs
