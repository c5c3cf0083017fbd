#include "core/edit/liquid_edits.h"

#include "core/base/function_ref.h"
#include "core/base/limits.h"
#include "core/base/rounding.h"
#include "core/edit/blob_edits.h"
#include "core/edit/emitter_edits.h"
#include "core/edit/key_edits.h"
#include "core/edit/tint_edits.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Calls `change` for each number by which the scene names a liquid.
void forEachLiquidNumber(Scene& scene, FunctionRef<void(int&)> change)
{
    for (Emitter& emitter : scene.emitters)
        change(emitter.liquid);
    for (Blob& blob : scene.blobs)
        change(blob.life.melt);
    for (Take& take : scene.takes) {
        if (take.action == TakeAction::Pour)
            change(take.liquid);
    }
}

/// A new scene's look shows no tints. It becomes glossy, with a ramp for blobs and one for each stock liquid.
void dressForLiquid(Scene& scene)
{
    const Scene fresh = newScene();
    Look look = scene.look;
    look.shading = look.shading == Shading::Lit ? fresh.look.shading : look.shading;
    if ((look != fresh.look && look != blankScene().look) || scene.palette != fresh.palette)
        return;
    constexpr Rgb ground{17, 14, 34};
    constexpr Rgb white{255, 255, 255};
    constexpr int rampLength = 42;
    std::vector<Rgb> colors{{255, 61, 129}, {154, 112, 255}};
    std::ranges::transform(stockLiquids(), std::back_inserter(colors), &StockLiquid::color);
    scene.palette = {.own = {.entries = {{0, {ground}}, {paletteSize - 1, {white}}}}};
    for (const Rgb color : colors) {
        const int first = 1 + rampLength * static_cast<int>(scene.look.tints.size());
        const Tint tint = scene.look.tints.emplace_back(Tint{first, first + rampLength - 1});
        scene.palette.own.ramps.push_back(
            {.from = tint.first,
             .to = tint.last,
             .stops = {{tint.first, ground}, {swatchOf(tint), color}, {tint.last, white}}});
    }
    scene.look.shading = Shading::Lit;
    scene.look.surface.profile = Profile::Inflate;
    scene.look.surface.antialias = true;
}

} // namespace

int findLiquidNamed(const Scene& scene, std::string_view name)
{
    const auto found = std::ranges::find(scene.liquids, name, &Liquid::name);
    return found == scene.liquids.end() ? Liquid::none : static_cast<int>(found - scene.liquids.begin());
}

int addLiquid(Scene& scene, const StockLiquid& stock)
{
    if (scene.liquids.empty())
        dressForLiquid(scene);
    const double side = std::sqrt(1.0 * scene.canvas.width * scene.canvas.height);
    const double suited = std::round(std::max({side / 100.0, std::min(side / 24.0, 3.0), 1.0}));
    const double spacing = scene.liquids.empty() ? suited : scene.liquids.front().fluid.spacing;
    scene.liquids.push_back({.fluid = {.spacing = spacing}});
    scene.liquids.back().look.weight = std::max(2.0 * scene.look.threshold - 1.0, 1.0);
    const int place = static_cast<int>(scene.liquids.size()) - 1;
    restock(scene, place, stock);
    return place;
}

void restock(Scene& scene, int liquid, const StockLiquid& stock)
{
    const int tint = tintLike(scene, stock.color);
    Liquid& own = scene.liquids[liquid];
    own.fluid = scaledTo(stock.fluid, own.fluid.spacing);
    own.look.tint = tint;
    if (own.name.empty() || std::ranges::count(stockLiquids(), own.name, &StockLiquid::name) > 0)
        own.name = stock.name;
}

void removeLiquid(Scene& scene, int liquid)
{
    std::erase_if(scene.takes, [liquid](const Take& take) {
        return take.action == TakeAction::Pour && take.liquid == liquid;
    });
    for (std::size_t i = scene.emitters.size(); i-- > 0;) {
        if (scene.emitters[i].liquid == liquid)
            removeEmitter(scene, i);
    }
    forgetItem(scene, "liquids", liquid);
    scene.liquids.erase(scene.liquids.begin() + liquid);
    forEachLiquidNumber(scene, [liquid](int& number) {
        number = number == liquid ? Liquid::none : number - (number > liquid ? 1 : 0);
    });
}

int frameAfterHandwork(const Scene& scene)
{
    double frame = 0.0;
    for (const Take& take : scene.takes) {
        if (take.action == TakeAction::Pour)
            frame = std::max(frame, take.start + static_cast<double>(take.path.size()) + scene.fps);
    }
    for (const Liquid& liquid : scene.liquids) {
        for (const Patch& patch : liquid.patches)
            frame = std::max(frame, 1.0 * patch.frame);
    }
    return static_cast<int>(std::min(frame, 1.0 * limits::frame));
}

void addPatch(Scene& scene, int liquid, const Patch& patch)
{
    Liquid& own = scene.liquids[liquid];
    if (!patch.erase && patch.frame == 0 && own.fill == Area{} && own.patches.empty())
        own.fill = patch.area;
    else
        own.patches.push_back(patch);
    scene.timeline.frames.last = std::max(scene.timeline.frames.last, patch.frame);
}

void addPour(Scene& scene, int liquid, std::vector<Vec2> path, std::optional<int> start)
{
    const int first = start.value_or(std::min(frameAfterHandwork(scene) + 1, limits::frame));
    scene.takes.push_back(
        {.start = first, .path = std::move(path), .action = TakeAction::Pour, .liquid = liquid});
    if (!start)
        scene.timeline.frames.last = std::max(scene.timeline.frames.last, frameAfterHandwork(scene));
}

void startLiquidsAs(Scene& scene, const Pose& pose)
{
    for (std::size_t i = 0; i < std::min(scene.liquids.size(), pose.liquids.size()); ++i) {
        Liquid& liquid = scene.liquids[i];
        liquid.fill = {};
        liquid.patches.clear();
        liquid.drops.clear();
        for (const DropPose& drop : pose.liquids[i].drops)
            liquid.drops.push_back(asSaved({drop.x, drop.y}));
    }
}

} // namespace metablobs
