#include "core/io/export/dos_kit.h"

#include "core/base/error.h"
#include "core/clip/blob_finder.h"
#include "core/field/field.h"
#include "core/io/export/export_job.h"
#include "core/io/export/vga.h"
#include "core/io/export/writers.h"

#include <array>

namespace metablobs {
namespace {

constexpr double mostTableValues = 16 << 20;
constexpr double largestWord = 32'767.0;

struct KitFile {
    std::string_view extension;
    QByteArray (*encode)(const DosKit& kit);
};

void checkTableSize(const ExportPlan& plan, double values, const std::string& table)
{
    if (values > mostTableValues)
        throw Error(plan.settings.path, "the kit's " + table + " would be past the limit of 16 Mi values");
}

int toWord(double value)
{
    return static_cast<int>(std::clamp(value, -largestWord, largestWord));
}

bool hasLightmap(BlobKind kind, const Emission& emission)
{
    return kind == BlobKind::Point && emission.pointField != PointField::Unbounded;
}

/// Picture pixels from a lightmap's corner to its centre cell.
int halfSide(const BlobPose& ball, const View& view)
{
    const Emission& emission = ball.emission;
    const double diagonal = emission.exponent > 2.0 && emission.angle != 0.0 ? M_SQRT2 : 1.0;
    return std::max(1,
                    toWord(std::ceil(ball.radius * std::max(emission.stretch, 1.0) * diagonal * view.scale)));
}

/// The field itself draws the map, so the two cannot disagree.
void appendLightmap(const Scene& scene, const ExportPlan& plan, BlobPose ball, std::vector<int>& cells)
{
    const int half = halfSide(ball, plan.view);
    const int scale = plan.settings.scale;
    checkTableSize(plan, static_cast<double>(cells.size()) + std::pow(2.0 * half * scale, 2), "lightmaps");
    const std::size_t side = 2 * half * scale;
    const std::size_t start = cells.size();
    cells.resize(start + side * side);

    const Scene bare{.canvas = scene.canvas, .falloffs = scene.falloffs};
    ball.emission.pointField = PointField::Lightmap;
    ball.position = Vec2{half + 0.5, half + 0.5} / plan.view.scale;
    const Pose pose{.blobs = {ball}};
    Field field;
    field.prepare(bare, pose, {.width = 2 * half, .height = 2 * half, .scale = plan.view.scale});
    field.forEachStrip(false, [&](const FieldStrip& strip) {
        for (int y = 0; y < strip.level.height * scale; ++y) {
            for (std::size_t x = 0; x < side; ++x)
                cells[start + (strip.top * scale + y) * side + x] =
                    toWord(std::round(strip.level.row(y / scale)[x / scale]));
        }
    });
}

void addBalls(const ExportJob& job, std::span<const BlobPose> balls, DosKit& kit)
{
    std::vector<std::size_t> owners; // the balls that have a map of their own
    for (const BlobPose& ball : balls) {
        const auto twin = std::ranges::find_if(owners, [&](std::size_t owner) {
            Emission emission = balls[owner].emission;
            emission.tint = ball.emission.tint;
            return balls[owner].radius == ball.radius && emission == ball.emission;
        });
        if (twin != owners.end()) {
            kit.balls.push_back(kit.balls[*twin]);
            continue;
        }
        job.throwIfStopped();
        const auto offset = static_cast<int>(kit.lightmaps.size());
        appendLightmap(job.scene(), job.plan(), ball, kit.lightmaps);
        owners.push_back(kit.balls.size());
        kit.balls.push_back({2 * halfSide(ball, job.plan().view) * job.plan().settings.scale, offset});
    }
}

void addCorners(const ExportPlan& plan, const Pose& pose, std::span<const BlobPose> balls, DosKit& kit)
{
    BlobFinder finder(pose);
    for (const BlobPose& ball : balls) {
        const BlobPose* moved = finder.find(ball.id);
        const Vec2 centre = moved ? plan.view.toPicture(moved->position) : Vec2{largestWord, largestWord};
        for (const double coordinate : {centre.x, centre.y})
            kit.corners.push_back(
                toWord((std::floor(coordinate) - halfSide(ball, plan.view)) * plan.settings.scale));
    }
}

/// Whether the maps of `balls`, and nothing else, make the field of a later pose.
bool hasSameMaps(const Pose& pose, std::span<const BlobPose> balls)
{
    const auto isKept = [](const BlobPose& blob, const BlobPose& ball) {
        return blob.id == ball.id && blob.radius == ball.radius && blob.emission == ball.emission;
    };
    return std::ranges::equal(pose.blobs, balls, isKept)
           && std::ranges::all_of(pose.sprays, [](const Spray& spray) { return spray.particles.empty(); })
           && std::ranges::all_of(pose.liquids,
                                  [](const LiquidPose& liquid) { return liquid.drops.empty(); });
}

bool addsUpToPicture(const DosKit& kit)
{
    std::vector<int> sums;
    for (int y = 0; y < kit.picture.height(); ++y) {
        sums.assign(kit.picture.width(), 0);
        for (std::size_t i = 0; i < kit.balls.size(); ++i) {
            const auto [side, offset] = kit.balls[i];
            const int left = kit.corners[2 * i];
            const int row = y - kit.corners[2 * i + 1];
            for (int x = std::max(left, 0);
                 row >= 0 && row < side && x < std::min(left + side, kit.picture.width()); ++x)
                sums[x] += kit.lightmaps[offset + row * side + x - left];
        }
        if (!std::equal(sums.begin(), sums.end(), kit.picture.constScanLine(y),
                        [](int sum, uchar index) { return std::clamp(sum, 0, 255) == index; }))
            return false;
    }
    return true;
}

QByteArray packTable(std::span<const int> values, int width)
{
    QByteArray bytes;
    for (const int value : values)
        appendLittleEndian(bytes, value, width);
    return bytes;
}

QByteArray packIndex(const DosKit& kit)
{
    std::vector<int> words{kit.picture.width(), kit.picture.height(), kit.frames,
                           static_cast<int>(kit.balls.size()), kit.bytesPerCell()};
    for (const DosKit::Ball& ball : kit.balls)
        words.insert(words.end(), {ball.side, ball.offset});
    return packTable(words, 4);
}

constexpr auto kitFiles = std::to_array<KitFile>({
    {"bin", packIndex},
    {"pal", [](const DosKit& kit) { return encodeVgaPalette(kit.picture); }},
    {"raw", [](const DosKit& kit) { return encodeRaw(kit.picture); }},
    {"pcx", [](const DosKit& kit) { return encodePcx(kit.picture); }},
    {"lmp", [](const DosKit& kit) { return packTable(kit.lightmaps, kit.bytesPerCell()); }},
    {"pos", [](const DosKit& kit) { return packTable(kit.corners, 2); }},
});

} // namespace

int DosKit::bytesPerCell() const
{
    return std::ranges::all_of(lightmaps, [](int cell) { return cell >= 0 && cell <= 255; }) ? 1 : 2;
}

DosKit buildKit(ExportJob& job)
{
    const ExportPlan& plan = job.plan();
    const auto count = std::ranges::count_if(
        job.scene().blobs, [](const Blob& blob) { return hasLightmap(blob.kind, blob.emission); });
    checkTableSize(plan, 2.0 * static_cast<double>(count) * plan.frameCount, "positions");

    DosKit kit{.frames = plan.frameCount};
    for (const Cycle& cycle : job.scene().palette.cycles)
        kit.cycles.insert(kit.cycles.end(), {cycle.from, cycle.to});
    std::vector<BlobPose> balls;
    std::optional<int> changed;
    job.forEachShot([&](const Shot& shot) {
        if (shot.index == 0) {
            std::ranges::copy_if(shot.pose.blobs, std::back_inserter(balls), [](const BlobPose& blob) {
                return !blob.scenery && hasLightmap(blob.kind, blob.emission);
            });
            addBalls(job, balls, kit);
            kit.picture = job.picture(shot.pose);
        }
        addCorners(plan, shot.pose, balls, kit);
        if (!changed && !hasSameMaps(shot.pose, balls))
            changed = shot.frame;
    });
    if (balls.empty())
        job.notice("the kit has a frame and a palette but no lightmaps, which only the first frame's bounded "
                   "points have");
    else if (!addsUpToPicture(kit))
        job.notice("the kit's lightmaps do not add up to its frame exactly: that takes field shading, and "
                   "only points whose field is \"lightmap\"");
    else if (changed)
        job.notice(
            "the kit has the first frame's balls and lightmaps, which no longer make the picture at frame "
            + std::to_string(*changed));
    return kit;
}

QStringList kitPaths(const QString& path)
{
    QStringList paths;
    for (const KitFile& file : kitFiles)
        paths << siblingPath(path, file.extension);
    return paths;
}

void writeKitFiles(ExportJob& job)
{
    const DosKit kit = buildKit(job);
    for (const KitFile& file : kitFiles) {
        Output output(job.files(), siblingPath(job.plan().path, file.extension));
        output.write(file.encode(kit));
        output.finish();
    }
}

} // namespace metablobs
