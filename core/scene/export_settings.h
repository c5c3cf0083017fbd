#pragma once

#include "core/base/clock.h"
#include "core/base/vec2.h"

#include <span>
#include <string>
#include <string_view>

namespace metablobs {

class ParamVisitor;

enum class ExportFormat {
    Png,
    Gif,
    Webp,
    Apng,
    Sheet,
    Mp4,
    Webm,
    Mov,
    Svg,
    Raw,
    Pcx,
    Pal,
    Dos,
    C,
    Nasm,
    Height
};

/// What presets and `--format` call each format, in the order of the enum.
std::span<const std::string_view> exportFormatNames();

/// Which frames are exported.
enum class ExportSpan {
    Still,     ///< `frame` alone
    Timeline,  ///< the in and out points
    Range,     ///< the named range `range`
    AllRanges, ///< every named range, one after another; the in and out points when there is none
    Custom,    ///< `frames`
};

enum class ExportLoop {
    Auto, ///< as the timeline or the named range says; custom frames stay open
    Open,
    Closed,
    PingPong,
    Once,
};

enum class ExportColor {
    Auto, ///< smooth when the look is, and the format can be
    Indexed,
    Smooth,
};

struct SheetSettings {
    int columns = 0;        ///< 0 makes the sheet about square
    bool rangeRows = false; ///< each range begins a row
    int pageSize = 0;       ///< the longest side of a picture; 0 keeps the sheet in one
    int padding = 0;        ///< between cells
    int margin = 0;         ///< around the picture
    int extrude = 0;        ///< times that each cell's outermost pixels are repeated around it
    bool trim = false;
    bool shareCells = false; ///< equal frames are stored once
    Vec2 pivot{0.5, 0.5};    ///< in shares of the untrimmed frame
    bool collision = false;
    double tolerance = 0.5; ///< pixels that a collision polygon may stray from the edge
    bool godot = false;     ///< a SpriteFrames resource is written too
    std::string tagPrefix;
    std::string framePrefix;

    bool operator==(const SheetSettings&) const = default;
};

/// The choices of the last export, kept so that one key repeats it.
struct ExportSettings {
    std::string path; ///< empty until there has been an export
    ExportFormat format = ExportFormat::Gif;

    ExportSpan span = ExportSpan::Timeline;
    int frame = 0;
    std::string range;
    FrameRange frames{0, 59};
    ExportLoop loop = ExportLoop::Auto;
    int every = 1;

    int width = 0;  ///< 0 follows the canvas, in proportion to `height`
    int height = 0; ///< 0 follows the canvas, in proportion to `width`
    int scale = 1;

    ExportColor color = ExportColor::Auto;
    SheetSettings sheet;
    bool lossy = false; ///< of WebP
    int quality = 80;   ///< of MP4, WebM and lossy WebP
    std::string symbol; ///< what names in generated source begin with; empty takes the file's name

    bool operator==(const ExportSettings&) const = default;
};

void describe(ParamVisitor& visitor, SheetSettings& sheet);

/// Settings that do not fit the scene, such as a range that has since been renamed, are no fault of the
/// preset. They are refused when they are exported.
void describe(ParamVisitor& visitor, ExportSettings& settings);

} // namespace metablobs
