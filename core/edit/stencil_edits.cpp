#include "core/edit/stencil_edits.h"

#include "core/edit/blob_edits.h"
#include "core/edit/key_edits.h"
#include "core/edit/transparency.h"
#include "core/geometry/figure/figure.h"

#include <algorithm>

namespace metablobs {
namespace {

void giveLogo(Blob& stencil, const Canvas& canvas, const Polygons& contours, const std::string& name)
{
    Vec2 room = Vec2{1.0 * canvas.width, 1.0 * canvas.height} * 0.7;
    if (const Vec2 old = boundsOf(*stencil.stencil.contours).size(); old.x + old.y > 0.0)
        room = lesser({std::max(old.x, old.y), std::max(old.x, old.y)}, greater(old, room));
    const Bounds bounds = boundsOf(contours);
    const double scale = std::min(room.x / bounds.size().x, room.y / bounds.size().y);
    stencil.stencil.contours =
        SharedPolygons(placedAndTidied(contours, {bounds.middle() * -scale, {scale, 0.0}}));
    stencil.stencil.lettering.text.clear();
    stencil.name = name;
}

/// Field shading, which a new scene has, gives type a dark rim. Any other was chosen, and stays.
void makeGlossy(Look& look)
{
    if (look.shading != Shading::Field)
        return;
    const bool clear = hasClearBackground(look);
    look.shading = Shading::Lit;
    look.smooth = true;
    look.glow = 0.0;
    look.surface.profile = Profile::Inflate;
    setClearBackground(look, clear);
}

} // namespace

Blob freshStencil(const Scene& scene)
{
    const Vec2 size{1.0 * scene.canvas.width, 1.0 * scene.canvas.height};
    Blob blob{.kind = BlobKind::Stencil, .position = size / 2.0};
    Lettering& lettering = blob.stencil.lettering;
    lettering.size = std::max(8.0, std::round(std::min(size.x / 5.0, size.y / 3.0)));
    lettering.maxWidth = std::round(size.x * 0.9);
    // The default falloff is at a half on the contours. A stroke of bold type is a sixth of an em wide.
    blob.emission.weight = std::clamp(2.0 * scene.look.threshold, 1.0, largestWeight);
    blob.emission.reach = blob.emission.inset = std::max(1.0, std::round(lettering.size / 12.0));

    const auto model = std::find_if(scene.blobs.rbegin(), scene.blobs.rend(), [](const Blob& other) {
        return other.kind == BlobKind::Stencil && other.emission.weight > 0.0;
    });
    if (model != scene.blobs.rend()) {
        blob.emission = model->emission;
        lettering = model->stencil.lettering;
        lettering.text.clear();
    }
    return blob;
}

BlobId putLogo(Scene& scene, BlobId target, const Polygons& contours, const std::string& name)
{
    if (const Blob* blob = findBlob(scene, target); !blob || blob->kind != BlobKind::Stencil)
        target = addBlob(scene, freshStencil(scene));
    giveLogo(*findBlob(scene, target), scene.canvas, contours, name);
    return target;
}

void gatherHoldAndMelt(Scene& scene, std::span<const BlobId> ids)
{
    constexpr double appearing = 0.4; // seconds
    constexpr double gathered = 2.0;
    constexpr double melts = 3.5;
    constexpr double melting = 2.0;
    constexpr double runningOff = 1.0;
    const auto frameAt = [&scene](double seconds) {
        return static_cast<int>(std::lround(seconds * scene.fps));
    };

    for (Blob& blob : scene.blobs) {
        if (blob.kind != BlobKind::Stencil || std::ranges::count(ids, blob.id) == 0)
            continue;
        const SettingAddress gather{blob.id, "gather"};
        std::erase_if(scene.tracks, [&](const Track& track) { return track.setting == gather; });
        putKey(scene, gather,
               {.frame = 0, .value = 0.0, .ease = {EaseType::Linear}}); // each blob eases by itself
        putKey(scene, gather, {.frame = frameAt(gathered), .value = 1.0});
        blob.life.grow = frameAt(appearing);
        blob.stencil.melt = {true, frameAt(melts), melting, blob.stencil.melt.thickness};
        scene.timeline.frames = {0, frameAt(melts + melting + runningOff) - 1};
    }
    if (std::ranges::count(scene.blobs, BlobKind::Stencil, &Blob::kind) == std::ssize(scene.blobs)
        && scene.emitters.empty()) {
        scene.world.walls.bottom = false;
        makeGlossy(scene.look);
    }
    if (scene.world.gravity == Vec2{})
        scene.world.gravity.y = 3.0 * scene.canvas.height;
}

std::optional<int> frameWhenWhole(const Scene& scene, const Blob& stencil)
{
    if (const Track* gather = findTrack(scene, {stencil.id, "gather"}))
        return std::ranges::max_element(gather->keys, {},
                                        [](const Key& key) { return std::get<double>(key.value); })
            ->frame;
    return stencil.stencil.melt.enabled ? std::optional(stencil.stencil.melt.frame) : std::nullopt;
}

} // namespace metablobs
