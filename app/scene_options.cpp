#include "app/scene_options.h"

#include "app/console.h"
#include "core/base/spelling.h"
#include "core/edit/apply_palette.h"
#include "core/edit/blob_edits.h"
#include "core/edit/resize.h"
#include "core/edit/stencil_edits.h"
#include "core/field/threads.h"
#include "core/io/palette/palette_file.h"
#include "core/io/preset/preset.h"
#include "core/io/preset/preset_files.h"
#include "core/io/stencil/fonts.h"
#include "core/io/stencil/logo_file.h"

#include <algorithm>

namespace metablobs {
namespace {

Placement readPlacement(const Arguments& arguments)
{
    if (!arguments.has("spread"))
        return {};
    const QString spread = arguments.text("spread").toLower();
    if (spread == "sorted")
        return {Spread::Sorted};
    if (spread == "bands" || spread == "blend")
        return {spread == "bands" ? Spread::Bands : Spread::Blend};
    if (spread.isEmpty() || !spread.front().isDigit())
        throw UsageError("--spread",
                         inQuotes(spread.toStdString()) + " is not sorted, bands, blend or an index");
    return {Spread::AtIndex, arguments.integer("spread", 0, paletteSize - 1)};
}

std::vector<std::string> readAssignments(const Arguments& arguments, const QString& option)
{
    std::vector<std::string> assignments;
    for (const QString& assignment : arguments.texts(option)) {
        if (!assignment.contains('='))
            throw UsageError("--" + option.toStdString(),
                             inQuotes(assignment.toStdString()) + " is not of the form PATH=VALUE");
        assignments.push_back(assignment.toStdString());
    }
    return assignments;
}

/// In place of the scene's first stencil, if it has one.
void applyLogo(Scene& scene, const Logo& logo)
{
    const auto first = std::ranges::find(scene.blobs, BlobKind::Stencil, &Blob::kind);
    putLogo(scene, first == scene.blobs.end() ? Blob::unnumbered : first->id, logo.contours, logo.name);
    validate(scene);
}

void warnOfMissingFonts(const QString& preset, const Scene& scene)
{
    for (const Blob& blob : scene.blobs) {
        const Lettering& lettering = blob.stencil.lettering;
        if (blob.kind != BlobKind::Stencil || lettering.text.empty() || !hasUsedFonts())
            continue;
        if (const QString standIn = standInFor(QString::fromStdString(lettering.font)); !standIn.isEmpty())
            printNotices(preset,
                         std::array{"the font " + inQuotes(lettering.font)
                                    + " is not installed; new type is set in " + standIn.toStdString()});
    }
}

Scene loadAndAssign(const Arguments& arguments, const QString& paletteName, Placement placement)
{
    const QString preset = arguments.requiredOperand("PRESET");
    const std::function<void(Scene&)> change = readChanges(arguments);
    applyThreadLimit(arguments);

    Scene scene = isLogoName(preset) ? newScene() : loadPreset(preset);
    const double fps = scene.fps;
    if (change)
        within(preset.toStdString(), [&] { change(scene); });
    if (scene.fps != fps && !arguments.has("adapt") && (!scene.takes.empty() || !scene.tracks.empty()))
        printNotices(
            preset,
            std::array{std::string(
                "with --set fps, takes and keys keep their frame numbers; --adapt fps keeps their seconds")});
    warnOfMissingFonts(preset, scene);
    if (paletteName.isEmpty())
        return scene;
    const PaletteFile palette = loadPalette(paletteName);
    printNotices(paletteName, palette.notices);
    if (placement.spread == Spread::Automatic && wantsSorting(scene, palette.colors))
        printNotices(paletteName, std::array{std::string(
                                      "its colours are in no order; --spread sorted gives even rings")});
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
    arguments.addOption({"adapt"}, "PATH=VALUE",
                        "The same, after any --set, but keeps the look and timing: for canvas.width, "
                        "canvas.height, fps or a ring's radius.");
    arguments.addOption({"logo"}, "FILE",
                        "Makes an SVG or a PNG silhouette the shape of the first stencil, or of a new one, "
                        "before any --set.");
    arguments.addOption({"threads"}, "N", "Uses at most N threads. The result does not depend on it.");
}

void declareSceneAndPaletteOptions(Arguments& arguments)
{
    declareSceneOptions(arguments);
    arguments.addOption({"palette"}, "FILE",
                        "Applies a palette file, or a bundled palette, after any --set.");
    arguments.addOption({"spread"}, "HOW",
                        "Lays that palette out by lightness, as bands, as a blend, or from an index: sorted, "
                        "bands, blend or 0 to 255.");
}

std::function<void(Scene&)> readChanges(const Arguments& arguments)
{
    const std::vector<std::string> set = readAssignments(arguments, "set");
    const std::vector<std::string> adapted = readAssignments(arguments, "adapt");
    const QString operand = arguments.operands(1).value(0);
    std::optional<Logo> logo;
    if (arguments.has("logo") || isLogoName(operand)) {
        const QString path = arguments.has("logo") ? arguments.requiredPath("logo") : operand;
        logo = loadLogo(path);
        printNotices(path, logo->notices);
    }
    if (!logo && set.empty() && adapted.empty())
        return {};
    return [logo, set, adapted](Scene& scene) {
        if (logo)
            applyLogo(scene, *logo);
        assignAll(scene, set);
        if (adapted.empty())
            return;
        const Scene before = scene;
        assignAll(scene, adapted, "--adapt");
        keepLookAndTiming(before, scene);
        within("after --adapt", [&] { validate(scene); });
    };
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
    return loadAndAssign(arguments, recolored ? arguments.requiredPath("palette") : QString(),
                         readPlacement(arguments));
}

} // namespace metablobs
