#pragma once

#include "core/base/error.h"
#include "core/clip/loop.h"
#include "core/field/view.h"
#include "core/render/renderer.h"

#include <QSize>
#include <QStringList>

namespace metablobs {

/// A passage, with the name of the range that it came from, if it came from one.
struct Segment {
    std::string name;
    Passage passage;

    bool operator==(const Segment&) const = default;
};

/// The frames that `settings` choose. Throws Error for a range that is missing or runs backwards.
std::vector<Segment> chooseSegments(const Scene& scene, const ExportSettings& settings);

/// What each frame shows, before `scale` enlarges it.
View chooseView(const Canvas& canvas, const ExportSettings& settings);

/// The frames that a format takes when none are named.
ExportSpan usualSpan(ExportFormat format, const QString& path);

/// An export that has been checked against the scene and the limits.
struct ExportPlan {
    ExportSettings settings;
    QString path;
    std::vector<Segment> segments;
    std::optional<FrameRange> part; ///< when set, frames outside it are left to another run
    View view;
    QSize size; ///< of a written frame
    int frameCount = 0;
    int pages = 1; ///< of a sheet, at most
    double frameSeconds = 0.0;
    bool numbered = false; ///< a file to each frame
    bool smooth = false;   ///< frames are true colour, not indices

    ColorMode colorMode() const { return smooth ? ColorMode::Smooth : ColorMode::Indexed; }

    /// Whether an animation stops on its last frame. With any looping range in it, it repeats.
    bool playsOnce() const;

    /// The steps of the segment's passage that are written. Their count is 0 when `part` misses it.
    FrameRange stepsOf(const Segment& segment) const;
};

/// The output cannot hold what is asked for, such as many frames in one PNG.
class UnsuitablePath : public Error {
public:
    using Error::Error;
};

/// Throws Error, naming the output, for whatever can be known to fail before a frame is drawn.
ExportPlan planExport(const Scene& scene, const ExportSettings& settings,
                      std::optional<FrameRange> part = {});

/// Where the plan's colours fall short of what the look or the settings ask for.
std::vector<std::string> colorNotices(const Scene& scene, const ExportPlan& plan);

/// Every file that the plan writes. A sheet that is trimmed or shares cells may not need its last pages.
QStringList outputPaths(const ExportPlan& plan);

} // namespace metablobs
