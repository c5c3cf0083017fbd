#include "core/scene/liquid/liquid_rules.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"

#include <algorithm>

namespace metablobs {
namespace {

void checkLiquidNumber(const Scene& scene, const char* list, std::size_t index, const char* key, int liquid)
{
    if (liquid >= std::ssize(scene.liquids))
        throw Error(list + ("." + std::to_string(index)) + '.' + key,
                    "there is no liquid " + std::to_string(liquid) + "; the scene has "
                        + std::to_string(scene.liquids.size()) + ", counted from 0");
}

} // namespace

DropLattice::DropLattice(const Scene& scene, const Area& area, double spacing)
{
    const Walls& walls = scene.world.walls;
    const Vec2 first = walls.custom ? walls.from : Vec2{};
    const Vec2 last = walls.custom ? walls.to : Vec2{1.0 * scene.canvas.width, 1.0 * scene.canvas.height};
    corner = {std::max(std::min(area.from.x, area.to.x), walls.left ? first.x : -limits::coordinate),
              std::max(std::min(area.from.y, area.to.y), walls.top ? first.y : -limits::coordinate)};
    const Vec2 size =
        Vec2{std::min(std::max(area.from.x, area.to.x), walls.right ? last.x : limits::coordinate),
             std::min(std::max(area.from.y, area.to.y), walls.bottom ? last.y : limits::coordinate)}
        - corner;
    columns = static_cast<int>(std::max(std::round(size.x / spacing), 0.0));
    rows = static_cast<int>(std::max(std::round(size.y / spacing), 0.0));
    pitch = {size.x / std::max(columns, 1), size.y / std::max(rows, 1)};
}

Vec2 DropLattice::site(int column, int row) const
{
    const double stagger = std::min(0.1 + 0.05 * std::min(column, columns - 1 - column), 0.25);
    return corner
           + Vec2{(column + 0.5 + (row % 2 == 0 ? stagger : -stagger)) * pitch.x, (row + 0.5) * pitch.y};
}

double handRadius(const Scene& scene)
{
    double radius = 0.1 * std::sqrt(1.0 * scene.canvas.width * scene.canvas.height);
    for (const Liquid& liquid : scene.liquids)
        radius = std::max(radius, 3.0 * liquid.fluid.spacing);
    return radius;
}

double dropsAskedFor(const Scene& scene, std::size_t liquid)
{
    const Liquid& own = scene.liquids[liquid];
    double count =
        static_cast<double>(own.drops.size()) + DropLattice(scene, own.fill, own.fluid.spacing).count();
    for (const Patch& patch : own.patches)
        count += patch.erase ? 0.0 : DropLattice(scene, patch.area, own.fluid.spacing).count();
    for (const Emitter& emitter : scene.emitters)
        count += emitter.liquid == static_cast<int>(liquid) ? emitter.burst : 0;
    return count;
}

void checkLiquids(const Scene& scene)
{
    double count = 0.0;
    for (std::size_t i = 0; i < scene.liquids.size(); ++i) {
        const std::string key = "liquids." + std::to_string(i);
        const double spacing = scene.liquids[i].fluid.spacing;
        if (count += dropsAskedFor(scene, i); count > limits::drops)
            throw Error(key, "brings the scene to " + std::to_string(std::llround(count))
                                 + " drops; the limit is " + std::to_string(limits::drops)
                                 + ", so raise its spacing or fill less");
        for (std::size_t other = 0; other < i; ++other) {
            const double theirs = scene.liquids[other].fluid.spacing;
            constexpr double rounding = 1.001; // of a resized canvas
            if (std::max(spacing / theirs, theirs / spacing) > limits::spacingRatio * rounding)
                throw Error(key + ".spacing", toText(spacing) + " is too far from the " + toText(theirs)
                                                  + " of liquid " + std::to_string(other)
                                                  + "; drop sizes in a scene may differ "
                                                  + toText(limits::spacingRatio) + " times at most");
        }
    }
    for (std::size_t i = 0; i < scene.emitters.size(); ++i)
        checkLiquidNumber(scene, "emitters", i, "liquid", scene.emitters[i].liquid);
    for (std::size_t i = 0; i < scene.blobs.size(); ++i)
        checkLiquidNumber(scene, "blobs", i, "life.melt", scene.blobs[i].life.melt);
    for (std::size_t i = 0; i < scene.takes.size(); ++i) {
        if (scene.takes[i].action == TakeAction::Pour)
            checkLiquidNumber(scene, "takes", i, "liquid", scene.takes[i].liquid);
    }
}

} // namespace metablobs
