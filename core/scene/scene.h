#pragma once

#include "core/color/palette.h"
#include "core/geometry/falloff/falloff.h"
#include "core/scene/blob/blob.h"
#include "core/scene/emitter/emitter.h"
#include "core/scene/export_settings.h"
#include "core/scene/keys/track.h"
#include "core/scene/liquid/liquid.h"
#include "core/scene/look/look.h"
#include "core/scene/look/own_colors.h"
#include "core/scene/relief.h"
#include "core/scene/take.h"
#include "core/scene/timeline.h"
#include "core/scene/world.h"

namespace metablobs {

enum class PixelShape {
    Square,
    Vga, ///< 1.2 times as tall as wide, so that 320x200 fills a 4:3 screen
};

struct Canvas {
    int width = 320;
    int height = 200;
    PixelShape pixels = PixelShape::Square;

    bool operator==(const Canvas&) const = default;
};

/// Everything that is saved.
struct Scene {
    std::string description;
    Canvas canvas;
    double fps = 60.0;
    int seed = 1;
    bool opensPaused = false;
    World world;
    std::vector<Falloff> falloffs;
    std::vector<Blob> blobs;
    std::vector<Emitter> emitters;
    std::vector<Liquid> liquids;
    std::vector<Relief> reliefs;
    std::vector<Take> takes;
    std::vector<Cut> cuts;
    std::vector<Track> tracks;
    Look look;
    Palette palette;
    std::vector<OwnColors> ownColors; ///< at most one
    Timeline timeline;
    ExportSettings exports;

    bool operator==(const Scene&) const = default;
};

void describe(ParamVisitor& visitor, Canvas& canvas);
void describe(ParamVisitor& visitor, Scene& scene);

/// Throws Error, naming the key path, unless every value is in range and all of them agree.
/// Whatever takes a Scene may assume that it passed.
void validate(const Scene& scene);

/// Whether anything happens at a set frame: a take, a cut, a key, a birth or a death.
bool isScripted(const Scene& scene);

/// Null when there is none.
const Blob* findBlob(const Scene& scene, BlobId id);
Blob* findBlob(Scene& scene, BlobId id);

/// By `handleOf`. Null when there is none.
const Emitter* findEmitter(const Scene& scene, BlobId handle);
Emitter* findEmitter(Scene& scene, BlobId handle);

/// By `liquidHandle`. Null when there is none.
const Liquid* findLiquid(const Scene& scene, BlobId handle);
Liquid* findLiquid(Scene& scene, BlobId handle);

} // namespace metablobs
