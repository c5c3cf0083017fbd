#include "core/io/export/export_plan.h"

#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/edit/transparency.h"
#include "core/geometry/figure/figure.h"
#include "core/io/export/dos_kit.h"
#include "core/io/export/formats.h"
#include "core/io/export/output.h"
#include "core/io/export/sheet/sheet_files.h"
#include "core/io/export/sheet/sheet_plan.h"
#include "core/scene/emitter/particle_count.h"

#include <limits>

namespace metablobs {
namespace {

constexpr int mostNumberedFiles = 100'000;
constexpr double mostExportedPixels = 5e11;  // over an hour of 1080p at 60 fps
constexpr double mostExportedSamples = 1e14; // of all blobs' fields: a day's work

const NamedRange& requireRange(const Timeline& timeline, const std::string& name)
{
    if (const NamedRange* range = findRange(timeline, name))
        return *range;
    std::vector<std::string_view> names;
    for (const NamedRange& range : timeline.ranges)
        names.emplace_back(range.name);
    throw Error("there is no range called " + inQuotes(name) + suggestion(name, names));
}

LoopMode chooseLoop(ExportLoop wanted, LoopMode own)
{
    switch (wanted) {
    case ExportLoop::Open:
        return own == LoopMode::Once ? own : LoopMode::Open;
    case ExportLoop::Once:
        return LoopMode::Once;
    case ExportLoop::Closed:
        return LoopMode::Closed;
    case ExportLoop::PingPong:
        return LoopMode::PingPong;
    case ExportLoop::Auto:
        break;
    }
    return own;
}

double samplesPerFrame(const Scene& scene, const View& view)
{
    const double picture = 1.0 * view.width * view.height;
    double samples = picture;
    for (const Blob& blob : scene.blobs) {
        const bool unbounded =
            blob.kind == BlobKind::Point && blob.emission.pointField == PointField::Unbounded;
        const Vec2 size = blob.kind == BlobKind::Stencil
                              ? boundsOf(*blob.stencil.contours).size() * blob.stencil.scale
                              : Vec2{blob.radius, blob.radius} * 2.0;
        samples += unbounded ? picture : std::min(picture, size.x * size.y * view.scale * view.scale);
    }
    samples += picture * static_cast<double>(scene.liquids.size());
    double widest = 0.0;
    for (const Emitter& emitter : scene.emitters)
        widest = std::max(widest, emitter.radius.x + emitter.radius.y);
    return samples + mostLiveParticles(scene) * std::min(picture, std::pow(widest * view.scale, 2));
}

void checkExportSize(const Scene& scene, const ExportPlan& plan)
{
    const std::string size = std::to_string(plan.size.width()) + "x" + std::to_string(plan.size.height());
    const std::string frames = std::to_string(plan.frameCount) + " frames";
    if (plan.frameCount == 0)
        throw Error("the part holds none of the range's frames");
    if (std::max(plan.size.width(), plan.size.height()) > limits::side)
        throw Error("a frame of " + size + " is past the limit of " + std::to_string(limits::side)
                    + " pixels a side");
    const int mostFrames = plan.numbered ? mostNumberedFiles : formatInfo(plan.settings.format).mostFrames;
    if (plan.frameCount > mostFrames)
        throw Error(frames + " are past the limit of " + std::to_string(mostFrames)
                    + " for this format; export fewer at a time");
    if (1.0 * plan.size.width() * plan.size.height() * plan.frameCount > mostExportedPixels
        || samplesPerFrame(scene, plan.view) * plan.frameCount > mostExportedSamples)
        throw Error(frames + " of " + size + " are past the limit of one export; export fewer at a time");
}

void checkNumbersDiffer(std::span<const Segment> segments)
{
    const auto lastOf = [](const Segment& segment) {
        return segment.passage.frameAt(segment.passage.count() - 1);
    };
    for (const Segment& one : segments) {
        for (const Segment& other : segments.first(&one - segments.data())) {
            if (one.passage.frames.first <= lastOf(other) && other.passage.frames.first <= lastOf(one))
                throw Error("the ranges " + inQuotes(other.name) + " and " + inQuotes(one.name)
                            + " share frame numbers; export them one at a time");
        }
    }
}

bool wantsSmooth(const Look& look, const ExportSettings& settings)
{
    return settings.color == ExportColor::Auto ? look.smooth : settings.color == ExportColor::Smooth;
}

void checkExportTarget(const ExportPlan& plan)
{
    const ExportFormat format = plan.settings.format;
    const bool piped = plan.path == standardOutput;
    if (plan.path.isEmpty())
        throw UnsuitablePath("the export has no file name");
    if (piped && (format == ExportFormat::Sheet || format == ExportFormat::Dos))
        throw UnsuitablePath("this format is several files, so it cannot go to standard output");
    if (formatInfo(format).holds == Holds::OneFrame && plan.frameCount > 1 && !plan.numbered && !piped)
        throw UnsuitablePath(plan.settings.path,
                             "holds one frame only; put %04d in its name to get a file for each");
}

} // namespace

std::vector<Segment> chooseSegments(const Scene& scene, const ExportSettings& settings)
{
    const auto segmentOf = [&](const NamedRange& range) {
        return Segment{range.name, {range.frames, chooseLoop(settings.loop, range.loop), settings.every}};
    };
    std::vector<Segment> segments;
    switch (settings.span) {
    case ExportSpan::Still:
        return {{.passage = {{settings.frame, settings.frame}}}};
    case ExportSpan::Range:
        return {segmentOf(requireRange(scene.timeline, settings.range))};
    case ExportSpan::Custom:
        if (settings.frames.count() < 1)
            throw Error("the last frame comes before the first");
        return {segmentOf({.frames = settings.frames})};
    case ExportSpan::AllRanges:
        std::ranges::transform(scene.timeline.ranges, std::back_inserter(segments), segmentOf);
        break;
    case ExportSpan::Timeline:
        break;
    }
    if (segments.empty())
        segments.push_back(segmentOf({.frames = scene.timeline.frames, .loop = scene.timeline.loop}));
    return segments;
}

View chooseView(const Canvas& canvas, const ExportSettings& settings)
{
    if (settings.width == 0 && settings.height == 0)
        return ownView(canvas);
    const auto inProportion = [](int side, int own, int other) {
        return std::max(1, (side * own + other / 2) / other);
    };
    return fittedView(
        canvas,
        settings.width > 0 ? settings.width : inProportion(settings.height, canvas.width, canvas.height),
        settings.height > 0 ? settings.height : inProportion(settings.width, canvas.height, canvas.width));
}

ExportSpan usualSpan(ExportFormat format, const QString& path)
{
    if (format == ExportFormat::Sheet)
        return ExportSpan::AllRanges;
    return formatInfo(format).holds == Holds::Animation || isNumbered(path) ? ExportSpan::Timeline
                                                                            : ExportSpan::Still;
}

bool ExportPlan::playsOnce() const
{
    return std::ranges::all_of(segments,
                               [](const Segment& segment) { return segment.passage.loop == LoopMode::Once; });
}

FrameRange ExportPlan::stepsOf(const Segment& segment) const
{
    return part ? segment.passage.stepsWithin(*part) : FrameRange{0, segment.passage.count() - 1};
}

ExportPlan planExport(const Scene& scene, const ExportSettings& settings, std::optional<FrameRange> part)
{
    ExportPlan plan{.settings = settings,
                    .path = QString::fromStdString(settings.path),
                    .segments = within(settings.path, [&] { return chooseSegments(scene, settings); }),
                    .part = part,
                    .view = chooseView(scene.canvas, settings)};
    // The bound keeps a side that followed a very thin canvas from overflowing.
    constexpr int hugeSide = 1'000'000;
    plan.size = QSize(plan.view.width, plan.view.height).boundedTo({hugeSide, hugeSide}) * settings.scale;
    plan.frameSeconds = plan.segments.front().passage.every / scene.fps;
    plan.numbered = formatInfo(settings.format).holds != Holds::Animation && isNumbered(plan.path);
    plan.smooth = wantsSmooth(scene.look, settings) && formatInfo(settings.format).colors == Colors::Either;
    std::int64_t frames = 0;
    for (const Segment& segment : plan.segments)
        frames += plan.stepsOf(segment).count();
    plan.frameCount = static_cast<int>(std::min<std::int64_t>(frames, std::numeric_limits<int>::max()));

    checkExportTarget(plan);
    within(settings.path, [&] {
        checkExportSize(scene, plan);
        if (plan.numbered)
            checkNumbersDiffer(plan.segments);
        if (settings.format == ExportFormat::Sheet)
            plan.pages = mostSheetPages(scene, plan);
    });
    return plan;
}

std::vector<std::string> colorNotices(const Scene& scene, const ExportPlan& plan)
{
    const FormatInfo& info = formatInfo(plan.settings.format);
    std::vector<std::string> notices;
    if (info.colors == Colors::Indexed && wantsSmooth(scene.look, plan.settings))
        notices.emplace_back(
            "this format holds only palette indices, so it is not smooth; PNG, APNG, WebP and video can be");
    if (info.hasAlpha && !plan.smooth && leavesHalo(scene.look))
        notices.emplace_back("indices cannot be partly clear, so glow and antialias leave an opaque halo; "
                             "turn them off, or export smooth");
    return notices;
}

QStringList outputPaths(const ExportPlan& plan)
{
    if (plan.settings.format == ExportFormat::Sheet)
        return sheetPaths(plan);
    if (plan.settings.format == ExportFormat::Dos)
        return kitPaths(plan.path);
    if (!plan.numbered)
        return {plan.path};
    QStringList paths;
    for (const Segment& segment : plan.segments) {
        const FrameRange steps = plan.stepsOf(segment);
        for (int step = steps.first; step <= steps.last; ++step)
            paths << numberedPath(plan.path, segment.passage.frameAt(step));
    }
    return paths;
}

} // namespace metablobs
