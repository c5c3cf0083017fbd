#include "core/scene/export_settings.h"

#include "core/base/limits.h"
#include "core/param/param.h"

#include <algorithm>
#include <array>

namespace metablobs {
namespace {

void describeExportedFrames(ParamVisitor& visitor, ExportSettings& settings)
{
    const auto describeFrame = [&](int& frame, std::string_view key, ExportSpan span, std::string_view help) {
        visitor.integer(frame, {.key = key,
                                .max = limits::frame,
                                .sliderMax = 600,
                                .active = settings.span == span,
                                .help = help});
    };
    const bool moves = settings.span != ExportSpan::Still;

    visitor.choice(
        settings.span, {"still", "timeline", "range", "all_ranges", "custom"},
        {.key = "frames",
         .help = "One frame, the in and out points, a named range, all of those, or frames given here."});
    describeFrame(settings.frame, "frame", ExportSpan::Still, "The frame of a still.");
    visitor.text(settings.range, {.key = "range",
                                  .role = Role::OwnEditor,
                                  .active = settings.span == ExportSpan::Range,
                                  .help = "The name of the range to export."});
    describeFrame(settings.frames.first, "first", ExportSpan::Custom, "The first of the custom frames.");
    describeFrame(settings.frames.last, "last", ExportSpan::Custom, "The last of the custom frames.");
    visitor.choice(
        settings.loop, {"auto", "open", "closed", "ping_pong", "once"},
        {.key = "loop",
         .active = moves,
         .help = "How the end leads back to the start, or that it plays once. Auto follows the timeline."});
    visitor.integer(settings.every, {.key = "every",
                                     .label = "keep 1 frame in",
                                     .min = 1,
                                     .max = 10'000,
                                     .sliderMin = 1,
                                     .sliderMax = 12,
                                     .active = moves,
                                     .help = "Keeps one frame in this many, without changing the motion."});
}

void describeExportedSize(ParamVisitor& visitor, ExportSettings& settings)
{
    visitor.integer(settings.width, {.key = "width",
                                     .unit = "px",
                                     .max = limits::side,
                                     .sliderMax = 1920,
                                     .zero = "as canvas",
                                     .help = "Renders the scene again at this width; 0 follows the canvas."});
    visitor.integer(settings.height,
                    {.key = "height",
                     .unit = "px",
                     .max = limits::side,
                     .sliderMax = 1080,
                     .zero = "as canvas",
                     .help = "Renders the scene again at this height; 0 follows the canvas."});
    visitor.integer(settings.scale, {.key = "scale",
                                     .min = 1,
                                     .max = 256,
                                     .sliderMin = 1,
                                     .sliderMax = 8,
                                     .help = "Enlarges each pixel this many times."});
}

void describeSheetLayout(ParamVisitor& visitor, SheetSettings& sheet)
{
    const auto describeGap = [&](int& pixels, std::string_view key, std::string_view help) {
        visitor.integer(pixels, {.key = key, .unit = "px", .max = 256, .sliderMax = 8, .help = help});
    };
    visitor.integer(sheet.columns, {.key = "columns",
                                    .max = 4096,
                                    .sliderMax = 32,
                                    .zero = "auto",
                                    .help = "Frames in a row of the sheet; 0 makes it about square."});
    visitor.toggle(sheet.rangeRows, {.key = "range_rows",
                                     .label = "row per range",
                                     .help = "Gives each range a row of the sheet to itself."});
    visitor.integer(
        sheet.pageSize,
        {.key = "page_size",
         .unit = "px",
         .max = 16'384,
         .sliderMax = 4096,
         .zero = "one picture",
         .help = "Splits the sheet into pictures of at most this many pixels a side; 0 keeps it whole."});
    describeGap(sheet.padding, "padding", "Clear space between frames.");
    describeGap(sheet.margin, "margin", "Clear space around the whole sheet.");
    describeGap(sheet.extrude, "extrude",
                "Repeats each frame's edge outwards, so that filtering takes nothing from its neighbours.");
    visitor.toggle(sheet.trim,
                   {.key = "trim", .help = "Cuts off the margins that are clear in every frame."});
    visitor.toggle(sheet.shareCells,
                   {.key = "share_cells", .help = "Stores frames that are equal only once."});
}

} // namespace

std::span<const std::string_view> exportFormatNames()
{
    static constexpr auto names =
        std::to_array<std::string_view>({"png", "gif", "webp", "apng", "sheet", "mp4", "webm", "mov", "svg",
                                         "raw", "pcx", "pal", "dos", "c", "nasm", "height"});
    return names;
}

void describe(ParamVisitor& visitor, SheetSettings& sheet)
{
    describeSheetLayout(visitor, sheet);
    visitor.vector(sheet.pivot,
                   {.key = "pivot",
                    .max = 1.0,
                    .help = "The point that an engine holds still: 0, 0 is top left and 1, 1 bottom right."});
    visitor.toggle(sheet.collision, {.key = "collision",
                                     .help = "Adds polygons of the blobs' edges to each frame in the JSON."});
    visitor.real(sheet.tolerance, {.key = "tolerance",
                                   .unit = "px",
                                   .min = 0.05,
                                   .max = 16.0,
                                   .sliderMin = 0.05,
                                   .sliderMax = 3.0,
                                   .active = sheet.collision,
                                   .help = "How far a collision polygon may stray from the edge."});
    visitor.toggle(sheet.godot,
                   {.key = "godot",
                    .label = "Godot .tres",
                    .help = "Also writes the animations as a SpriteFrames resource for Godot 4."});
    visitor.text(sheet.tagPrefix,
                 {.key = "tag_prefix",
                  .most = 64,
                  .help = "Begins the name of each animation, to tell it from those of other sheets."});
    visitor.text(sheet.framePrefix,
                 {.key = "frame_prefix",
                  .most = 64,
                  .help = "Begins the name of each frame in the JSON, which is otherwise its number."});
}

void describe(ParamVisitor& visitor, ExportSettings& settings)
{
    visitor.text(settings.path,
                 {.key = "path",
                  .most = 4096,
                  .role = Role::OwnEditor,
                  .help = "The file to write, relative to the preset. %04d is the frame number."});
    auto format = static_cast<int>(settings.format);
    visitor.option(format, exportFormatNames(),
                   {.key = "format", .role = Role::OwnEditor, .help = "What kind of file is written."});
    settings.format = static_cast<ExportFormat>(format);

    describeExportedFrames(visitor, settings);
    describeExportedSize(visitor, settings);
    using enum ExportFormat;
    constexpr std::array withTrueColor{Png, Sheet, Mp4, Webm, Apng, Webp, Mov};
    visitor.choice(
        settings.color, {"auto", "indexed", "smooth"},
        {.key = "color",
         .active = std::ranges::count(withTrueColor, settings.format) > 0,
         .help = "The palette's own colours, or true colour with soft edges. Auto follows the look."});
    visitor.group(settings.sheet, {.key = "sheet",
                                   .active = settings.format == ExportFormat::Sheet,
                                   .help = "How a sprite sheet is laid out."});
    const bool webp = settings.format == ExportFormat::Webp;
    visitor.toggle(settings.lossy,
                   {.key = "lossy", .active = webp, .help = "Lets WebP give up detail for a smaller file."});
    visitor.integer(settings.quality,
                    {.key = "quality",
                     .min = 1,
                     .max = 100,
                     .active = settings.format == ExportFormat::Mp4 || settings.format == ExportFormat::Webm
                               || (webp && settings.lossy),
                     .help = "Sharpness, at the price of a larger file."});
    visitor.text(settings.symbol,
                 {.key = "symbol",
                  .most = 64,
                  .active = settings.format == ExportFormat::C || settings.format == ExportFormat::Nasm,
                  .help = "What names in generated source begin with; empty takes the file's name."});
}

} // namespace metablobs
