#include "core/scene/scene.h"

#include "core/base/limits.h"
#include "core/param/param.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace metablobs {

void describe(ParamVisitor& visitor, Canvas& canvas)
{
    visitor.integer(canvas.width, {.key = "width",
                                   .unit = "px",
                                   .min = 1,
                                   .max = limits::side,
                                   .sliderMin = 16,
                                   .sliderMax = 1920,
                                   .help = "The width of the framebuffer."});
    visitor.integer(canvas.height, {.key = "height",
                                    .unit = "px",
                                    .min = 1,
                                    .max = limits::side,
                                    .sliderMin = 16,
                                    .sliderMax = 1080,
                                    .help = "The height of the framebuffer."});
    visitor.choice(
        canvas.pixels, {"square", "vga"},
        {.key = "pixels",
         .help = "The shape of a pixel in videos. VGA pixels are tall, so that 320x200 fills a 4:3 screen."});
}

void describe(ParamVisitor& visitor, Scene& scene)
{
    constexpr std::size_t mostStrokes = 10'000;
    visitor.text(
        scene.description,
        {.key = "description", .most = 1000, .help = "A line about the scene, shown in the gallery."});
    visitor.group(scene.canvas, {.key = "canvas", .help = "The framebuffer."});
    visitor.real(scene.fps, {.key = "fps",
                             .unit = "Hz",
                             .min = 1,
                             .max = 240,
                             .sliderMin = 10,
                             .sliderMax = 120,
                             .help = "Frames a second. Frame N shows the time N / fps."});
    visitor.integer(scene.seed,
                    {.key = "seed",
                     .min = 0,
                     .max = std::numeric_limits<int>::max(),
                     .sliderMin = 0,
                     .sliderMax = 100,
                     .help = "Where random land, homing targets, particles and scattered blobs come from."});
    visitor.toggle(scene.opensPaused,
                   {.key = "opens_paused",
                    .help = "The editor opens the scene at rest, as it is arranged, until Play is pressed."});
    visitor.group(scene.world, {.key = "world", .help = "The forces and the things that blobs run into."});
    visitor.namedList(
        scene.falloffs,
        {.key = "falloffs",
         .role = Role::OwnEditor,
         .help = "The scene's own curves, by name. One with a built-in name replaces that curve."});
    visitor.list(scene.blobs, {.key = "blobs",
                               .most = limits::points + limits::rings + limits::stencils,
                               .role = Role::OwnEditor,
                               .help = "The rings, points and stencils, as they are at frame 0."});
    visitor.list(scene.emitters, {.key = "emitters",
                                  .most = limits::emitters,
                                  .role = Role::OwnEditor,
                                  .help = "Places that give off points, in a burst or a stream."});
    visitor.list(scene.liquids, {.key = "liquids",
                                 .most = limits::liquids,
                                 .role = Role::OwnEditor,
                                 .help = "Liquids, and where they start."});
    visitor.list(scene.reliefs, {.key = "reliefs",
                                 .label = "height maps",
                                 .most = 8,
                                 .help = "Height maps that add into the field."});
    visitor.list(scene.takes,
                 {.key = "takes", .most = mostStrokes, .role = Role::OwnEditor, .help = "Recorded drags."});
    visitor.list(
        scene.cuts,
        {.key = "cuts", .most = mostStrokes, .role = Role::OwnEditor, .help = "Recorded knife strokes."});
    visitor.list(scene.tracks, {.key = "tracks",
                                .most = limits::tracks,
                                .role = Role::OwnEditor,
                                .help = "Settings that change over time."});
    visitor.group(scene.look, {.key = "look", .help = "How the field becomes palette indices."});
    visitor.group(scene.palette,
                  {.key = "palette", .role = Role::OwnEditor, .help = "How indices become colours."});
    visitor.list(scene.ownColors,
                 {.key = "own_colors",
                  .most = 1,
                  .role = Role::OwnEditor,
                  .help = "While a palette file is loaded, the colouring that it took the place of."});
    visitor.group(scene.timeline,
                  {.key = "timeline", .role = Role::OwnEditor, .help = "The frames that animations hold."});
    visitor.group(scene.exports, {.key = "export",
                                  .role = Role::OwnEditor,
                                  .help = "The last export, kept so that it can be repeated."});
}

bool isScripted(const Scene& scene)
{
    return !scene.takes.empty() || !scene.cuts.empty() || !scene.tracks.empty()
           || std::ranges::any_of(scene.blobs,
                                  [](const Blob& blob) {
                                      return blob.life != Life{}
                                             || (blob.kind == BlobKind::Stencil && blob.stencil.melt.enabled);
                                  })
           || std::ranges::any_of(scene.emitters, [](const Emitter& emitter) {
                  return emitter.rate == 0.0 || emitter.last != Emitter::endless;
              });
}

const Blob* findBlob(const Scene& scene, BlobId id)
{
    const auto found = std::ranges::find(scene.blobs, id, &Blob::id);
    return found == scene.blobs.end() ? nullptr : &*found;
}

Blob* findBlob(Scene& scene, BlobId id)
{
    const auto found = std::ranges::find(scene.blobs, id, &Blob::id);
    return found == scene.blobs.end() ? nullptr : &*found;
}

const Emitter* findEmitter(const Scene& scene, BlobId handle)
{
    const auto found = std::ranges::find(scene.emitters, handle, handleOf);
    return found == scene.emitters.end() ? nullptr : &*found;
}

Emitter* findEmitter(Scene& scene, BlobId handle)
{
    return const_cast<Emitter*>(findEmitter(std::as_const(scene), handle));
}

const Liquid* findLiquid(const Scene& scene, BlobId handle)
{
    const std::int64_t place = std::int64_t{handle} - liquidHandle(0);
    return place >= 0 && place < std::ssize(scene.liquids) ? &scene.liquids[place] : nullptr;
}

Liquid* findLiquid(Scene& scene, BlobId handle)
{
    return const_cast<Liquid*>(findLiquid(std::as_const(scene), handle));
}

} // namespace metablobs
