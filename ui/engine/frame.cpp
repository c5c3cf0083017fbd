#include "ui/engine/frame.h"

#include "core/io/export/gif.h"

namespace metablobs {

ShownRate exportedRate(const Scene& scene)
{
    const ExportSettings& settings = scene.exports;
    return {settings.every, settings.format == ExportFormat::Gif ? gifStride(settings.every / scene.fps) : 1};
}

} // namespace metablobs
