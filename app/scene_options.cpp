#include "app/scene_options.h"

#include "app/console.h"
#include "core/base/spelling.h"
#include "core/edit/apply_palette.h"
#include "core/field/threads.h"
#include "core/io/palette/palette_file.h"
#include "core/io/preset/preset.h"
#include "core/io/preset/preset_files.h"

namespace metablobs {
namespace {

Placement readPlacement(const Arguments& arguments)
{
    if (!arguments.has("spread"))
        return {};
    const QString spread = arguments.text("spread");
    if (spread == "bands" || spread == "blend")
        return {spread == "bands" ? Spread::Bands : Spread::Blend};
    if (spread.isEmpty() || !spread.front().isDigit())
        throw UsageError("--spread", inQuotes(spread.toStdString()) + " is not bands, blend or an index");
    return {Spread::AtIndex, arguments.integer("spread", 0, paletteSize - 1)};
}

Scene loadAndAssign(const Arguments& arguments, const QString& paletteName, Placement placement)
{
    const QString preset = arguments.requiredOperand("PRESET");
    const std::vector<std::string> assignments = readAssignments(arguments);
    applyThreadLimit(arguments);

    Scene scene = loadPreset(preset);
    within(preset.toStdString(), [&] { assignAll(scene, assignments); });
    if (paletteName.isEmpty())
        return scene;
    const PaletteFile palette = loadPalette(paletteName);
    printNotices(paletteName, palette.notices);
    within(paletteName.toStdString(), [&] {
        printNotices(paletteName, applyPalette(scene, palette.colors, placement));
        validate(scene);
    });
    return scene;
}

} // namespace

void declareSceneOptions(Arguments& arguments)
{
    constexpr const char* setHelp =
        "Overrides a value of the preset, as in blobs.0.radius=30. May be repeated.";
    arguments.addOption({"set"}, "PATH=VALUE", setHelp);
    arguments.addOption({"threads"}, "N", "Uses at most N threads. The result does not depend on it.");
}

void declareSceneAndPaletteOptions(Arguments& arguments)
{
    declareSceneOptions(arguments);
    arguments.addOption({"palette"}, "FILE",
                        "Applies a palette file, or a bundled palette, after any --set.");
    arguments.addOption(
        {"spread"}, "HOW",
        "Lays that palette out as bands, as a blend, or from an index: bands, blend or 0 to 255.");
}

std::vector<std::string> readAssignments(const Arguments& arguments)
{
    std::vector<std::string> assignments;
    for (const QString& assignment : arguments.texts("set")) {
        if (!assignment.contains('='))
            throw UsageError("--set", inQuotes(assignment.toStdString()) + " is not of the form PATH=VALUE");
        assignments.push_back(assignment.toStdString());
    }
    return assignments;
}

void applyThreadLimit(const Arguments& arguments)
{
    constexpr int mostThreads = 4096;
    if (arguments.has("threads"))
        limitThreads(arguments.integer("threads", 1, mostThreads));
}

Scene readScene(const Arguments& arguments)
{
    return loadAndAssign(arguments, {}, {});
}

Scene readRecoloredScene(const Arguments& arguments)
{
    const bool recolored = arguments.has("palette") || arguments.has("spread");
    return loadAndAssign(arguments, recolored ? arguments.requiredText("palette") : QString(),
                         readPlacement(arguments));
}

} // namespace metablobs
