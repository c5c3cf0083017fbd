#include "app/export_options.h"

#include "app/console.h"
#include "app/setting_options.h"
#include "core/base/limits.h"
#include "core/io/export/export_plan.h"

#include <array>

namespace metablobs {
namespace {

constexpr auto frameSettings = std::to_array<std::string_view>({"every"});
constexpr auto pictureSettings = std::to_array<std::string_view>(
    {"scale", "columns", "range_rows", "page_size", "padding", "margin", "extrude", "trim", "share_cells",
     "pivot", "collision", "tolerance", "godot", "tag_prefix", "frame_prefix", "lossy", "quality", "symbol"});

const QStringList& loopFlags()
{
    static const QStringList flags{"loop", "ping-pong", "no-loop", "once"};
    return flags;
}

} // namespace

void declareFrameOptions(Arguments& arguments)
{
    arguments.addOption({"frame"}, "N", "One frame. Frame 0 is the start.");
    arguments.addOption({"frames"}, "A:B", "Frames A to B, both included.");
    arguments.addOption({"range"}, "NAME", "One of the preset's named ranges.");
    arguments.addFlag("all-ranges", "Every named range, one after another.");
    declareSettingOptions(arguments, frameSettings);
    arguments.addFlag("loop", "Closes the frames into a seamless loop of the same length.");
    arguments.addFlag("ping-pong", "Plays the frames there and back.");
    arguments.addFlag("no-loop", "Leaves a range open that the preset closes.");
    arguments.addFlag("once", "Marks the animation to play once, and stop on its last frame.");
    arguments.addFlag("find-loop", "Moves the ends to where they match best, and closes the loop.");
    arguments.addFlag("keep-length", "Makes --find-loop keep the number of frames.");
}

void readFrameOptions(const Arguments& arguments, ExportSettings& settings)
{
    const std::optional<QString> span = arguments.atMostOneOf({"frame", "frames", "range", "all-ranges"});
    if (span == "frame") {
        settings.span = ExportSpan::Still;
        settings.frame = arguments.integer("frame", 0, limits::frame);
    } else if (span == "frames") {
        settings.span = ExportSpan::Custom;
        settings.frames = readFrameRange(arguments, "frames");
    } else if (span == "range") {
        settings.span = ExportSpan::Range;
        settings.range = arguments.text("range").toStdString();
    } else if (span) {
        settings.span = ExportSpan::AllRanges;
    }

    if (const std::optional<QString> loop = arguments.atMostOneOf(loopFlags()))
        settings.loop = loop == "loop"        ? ExportLoop::Closed
                        : loop == "ping-pong" ? ExportLoop::PingPong
                        : loop == "once"      ? ExportLoop::Once
                                              : ExportLoop::Open;
    else if (arguments.has("find-loop"))
        settings.loop = ExportLoop::Closed;
    readSettingOptions(arguments, frameSettings, settings);
}

bool impliesMotion(const Arguments& arguments)
{
    return arguments.atMostOneOf(loopFlags()) || arguments.has("every") || arguments.has("find-loop");
}

void applyLoopSearch(const Arguments& arguments, const Scene& scene, const Clip& clip,
                     ExportSettings& settings, const std::function<void(const ExportSettings&)>& vet)
{
    if (arguments.has("keep-length") && !arguments.has("find-loop"))
        throw UsageError("--keep-length", "it needs --find-loop");
    if (!arguments.has("find-loop"))
        return;
    const std::vector<Segment> segments = chooseSegments(scene, settings);
    if (segments.size() > 1 || settings.span == ExportSpan::Still)
        throw UsageError("--find-loop", "it needs one range to search around; give --frames or --range");
    settings.span = ExportSpan::Custom;
    const FrameRange around = segments.front().passage.frames;
    const LoopPointRules rules = loopPointRules(scene, around, arguments.has("keep-length"));
    const int mostCut = rules.keepLength ? 0 : loopLeeway(around, rules.keepLength);
    settings.frames = {around.first + mostCut, around.last - mostCut};
    if (vet)
        vet(settings);
    settings.frames = findLoopPoints(clip, around, limits::frame, rules);
    printMessage("the ends match best with --frames " + std::to_string(settings.frames.first) + ':'
                 + std::to_string(settings.frames.last));
}

void declarePictureOptions(Arguments& arguments)
{
    arguments.addOption({"size"}, "WxH", "Renders the same scene at another resolution.");
    arguments.addFlag("smooth", "True colour with soft edges, and 8-bit alpha where the look is clear.");
    arguments.addFlag("indexed", "The palette's own colours, although the look is smooth.");
    declareSettingOptions(arguments, pictureSettings);
}

void readPictureOptions(const Arguments& arguments, ExportSettings& settings)
{
    if (arguments.has("size"))
        std::tie(settings.width, settings.height) = arguments.integerPair("size", "WxH", 1, limits::side);
    if (const std::optional<QString> color = arguments.atMostOneOf({"smooth", "indexed"}))
        settings.color = color == "smooth" ? ExportColor::Smooth : ExportColor::Indexed;
    if (arguments.has("quality") && settings.format == ExportFormat::Webp)
        settings.lossy = true;
    readSettingOptions(arguments, pictureSettings, settings);
}

FrameRange readFrameRange(const Arguments& arguments, const QString& name)
{
    const auto [first, last] = arguments.integerPair(name, "A:B", 0, limits::frame);
    if (last < first)
        throw UsageError("--" + name.toStdString(), "the last frame comes before the first");
    return {first, last};
}

} // namespace metablobs
