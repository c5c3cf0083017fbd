#include "app/console.h"
#include "app/export_options.h"
#include "app/platform.h"
#include "app/scene_options.h"
#include "app/subcommand.h"
#include "core/base/spelling.h"
#include "core/io/export/export.h"
#include "core/io/export/formats.h"
#include "core/io/export/output.h"
#include "core/io/files.h"
#include "physics/replay.h"

#include <QDir>
#include <QFileInfo>

namespace metablobs {
namespace {

QString formatsHelp()
{
    QString text = "Formats:\n";
    for (const FormatInfo& info : exportFormats()) {
        QString extensions = '.' + QString::fromUtf8(info.extension);
        if (!info.otherExtension.empty())
            extensions += " ." + QString::fromUtf8(info.otherExtension);
        text += QString("  %1%2%3\n")
                    .arg(QString::fromUtf8(info.name()), -8)
                    .arg(extensions, -13)
                    .arg(QString::fromUtf8(info.summary));
    }
    return text
           + "\nA name such as a-%04d.png gets a file for each frame. Without a choice of frames,\n"
             "a still is frame 0 and an animation is the preset's own range.\n";
}

/// A format goes by its name or by an extension.
ExportFormat formatCalled(const QString& typed)
{
    const std::string name = typed.toLower().toStdString();
    for (const FormatInfo& info : exportFormats()) {
        if (info.name() == name)
            return info.format;
    }
    if (const std::optional<ExportFormat> format = formatOfPath("a." + typed))
        return *format;
    throw UsageError("--format",
                     "there is no format " + inQuotes(name) + suggestion(name, exportFormatNames()));
}

ExportFormat readFormat(const Arguments& arguments, const QString& path)
{
    if (arguments.has("format"))
        return formatCalled(arguments.text("format"));
    if (path == standardOutput)
        throw UsageError("-o - needs --format");
    if (const std::optional<ExportFormat> format = formatOfPath(path))
        return *format;
    throw UsageError(path.toStdString(),
                     "its extension names no format; use one such as .png or .gif, or give --format");
}

void readRenderOptions(const Arguments& arguments, ExportSettings& settings)
{
    readFrameOptions(arguments, settings);
    readPictureOptions(arguments, settings);
}

ExportSettings freshSettings(const Arguments& arguments)
{
    const QString path = arguments.requiredPath("o");
    ExportSettings settings{.path = path.toStdString(), .format = readFormat(arguments, path)};
    settings.span = usualSpan(settings.format, path);
    if (formatInfo(settings.format).holds == Holds::OneOrMore && impliesMotion(arguments))
        settings.span = ExportSpan::Timeline;
    readRenderOptions(arguments, settings);
    return settings;
}

ExportSettings savedSettings(const Arguments& arguments, const Scene& scene)
{
    const QString preset = arguments.requiredOperand("PRESET");
    ExportSettings settings = scene.exports;
    if (arguments.has("o"))
        settings.path = arguments.requiredPath("o").toStdString();
    else if (settings.path.empty())
        throw Error(preset.toStdString(), "export.path: no export is saved in this preset; give -o");
    else
        settings.path =
            QFileInfo(preset).dir().filePath(diskPath(QString::fromStdString(settings.path))).toStdString();

    // The saved format stands unless another is asked for.
    const QString path = QString::fromStdString(settings.path);
    const std::optional<ExportFormat> named = formatOfPath(path);
    if (arguments.has("format")
        || (arguments.has("o") && named
            && formatInfo(*named).extension != formatInfo(settings.format).extension))
        settings.format = readFormat(arguments, path);
    readRenderOptions(arguments, settings);
    return settings;
}

void declareRender(Arguments& arguments)
{
    arguments.addOption({"o", "output"}, "OUT", "The file to write, or - for standard output.");
    arguments.addOption({"format"}, "NAME", "The format, where OUT's extension does not tell.");
    declareFrameOptions(arguments);
    arguments.addOption({"part"}, "A:B",
                        "Writes only these frames of the range, to split a job that loops. To join frames "
                        "with VGA pixels, give ffmpeg -vf setsar=5/6.");
    declarePictureOptions(arguments);
    arguments.addFlag("saved", "Repeats the export that is saved in the preset; other options override it.");
    declareSceneAndPaletteOptions(arguments);
    arguments.addNotes(formatsHelp());
}

int runRender(const Arguments& arguments)
{
    // Bad usage is reported before a bad preset.
    const bool saved = arguments.has("saved");
    ExportSettings settings = saved ? ExportSettings{} : freshSettings(arguments);
    const std::optional<FrameRange> part =
        arguments.has("part") ? std::optional(readFrameRange(arguments, "part")) : std::nullopt;
    const auto scene = std::make_shared<const Scene>(readRecoloredScene(arguments));
    if (saved)
        settings = savedSettings(arguments, *scene);
    applyLoopSearch(arguments, *scene, replay(scene), settings, [&](ExportSettings shortest) {
        // How much of a part lies in the loop is not known yet.
        if (part)
            shortest.frames.last = shortest.frames.first;
        checkOutputs(planExport(*scene, shortest));
    });
    const ExportPlan plan = planExport(*scene, settings, part);
    for (const QString& input :
         {arguments.requiredOperand("PRESET"), arguments.path("palette"), arguments.path("logo")})
        protectInput(input, outputPaths(plan));

    // A pipe leaves nothing to tidy up, and a write that waits on its reader would not notice a stop.
    std::optional<Interruption> interruption;
    if (plan.path != standardOutput)
        interruption.emplace();
    const std::stop_token stop = interruption ? interruption->token() : std::stop_token();

    ProgressBar bar;
    const auto showNotice = [&](const std::string& notice) {
        bar.erase();
        printNotices(plan.path, {&notice, 1});
    };
    runExport(*scene, replay(scene, stop), plan,
              {stop, [&](const Progress& progress) { bar.show(progress); }, showNotice});
    return Done;
}

} // namespace

const Subcommand renderCommand{.name = "render",
                               .synopsis = "PRESET -o OUT",
                               .summary = "Writes pictures, animations and tables.",
                               .declare = declareRender,
                               .run = runRender};

} // namespace metablobs
