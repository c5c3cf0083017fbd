#include "app/console.h"
#include "app/scene_options.h"
#include "app/subcommand.h"
#include "core/io/export/output.h"
#include "core/io/files.h"
#include "core/io/preset/preset.h"
#include "core/io/preset/preset_files.h"
#include "core/io/stencil/logo_file.h"

namespace metablobs {
namespace {

void declareSave(Arguments& arguments)
{
    arguments.addOption({"o", "output"}, "OUT", "The preset to write, or - for standard output.");
    declareSceneAndPaletteOptions(arguments);
}

int runSave(const Arguments& arguments)
{
    const QString path = arguments.requiredPath("o");
    const Scene scene = readRecoloredScene(arguments);
    const QString preset = arguments.requiredOperand("PRESET");
    for (const QString& input :
         {arguments.path("palette"), arguments.path("logo"), isLogoName(preset) ? preset : QString()})
        protectInput(input, {path});
    if (path == standardOutput)
        printResult(serializeScene(scene));
    else
        savePreset(scene, path);
    return Done;
}

} // namespace

const Subcommand saveCommand{.name = "save",
                             .synopsis = "PRESET -o OUT",
                             .summary = "Writes a preset with every default filled in.",
                             .declare = declareSave,
                             .run = runSave};

} // namespace metablobs
