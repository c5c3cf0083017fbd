#include "core/io/preset/preset_files.h"
#include "core/io/stencil/typeset.h"
#include "core/render/renderer.h"
#include "physics/simulation.h"
#include "tests/bench/workloads.h"

namespace metablobs::bench {
namespace {

const std::string stencilTable = "Stencils";

/// The `title` preset with ten letters, which span seven eighths of the picture.
Scene tenLetters()
{
    const Scene preset = loadBundledPreset("title");
    Scene scene = preset;
    scene.blobs.front().stencil.lettering.text = "METABLOBS8";
    scene.blobs.front().life = {}; // at its full size from the start
    typesetStencils(scene, preset);
    return scene;
}

/// The field alone, as for R2. A title that drifts has no distances to keep.
Method wholeTitle(const std::string& name, double drift)
{
    return {name, [drift] {
                const auto scene = std::make_shared<Scene>(tenLetters());
                scene->tracks.clear();
                scene->look = {};
                return Trial{[=, pose = std::make_shared<Pose>(Simulation(scene).pose()),
                              renderer = std::make_shared<Renderer>(), image = std::make_shared<QImage>()] {
                    pose->blobs.front().position.x += drift;
                    renderer->render(*scene, *pose, fittedView(scene->canvas, fullHd.width, fullHd.height),
                                     *image);
                }};
            }};
}

/// Physics, field and the preset's smooth, inflated shading, in the middle of the gathering, where it costs
/// most.
Trial gatheringTitle()
{
    const auto scene = std::make_shared<Scene>(tenLetters());
    scene->tracks.front().keys.front().value = 0.6;
    scene->tracks.front().keys.back().frame = 1'000'000;
    scene->blobs.front().stencil.melt.enabled = false;
    return {[=, simulation = std::make_shared<Simulation>(scene), renderer = std::make_shared<Renderer>(),
             image = std::make_shared<QImage>()] {
        simulation->step();
        renderer->render(*scene, simulation->pose(), fittedView(scene->canvas, fullHd.width, fullHd.height),
                         *image, ColorMode::Smooth);
    }};
}

const bool stencilsEntered = enterContests({
    {stencilTable,
     "A still ten-letter title, 1080p",
     wholeTitle("Metablobs", 0.0),
     {{.method = rendering("R2", largeRings(fullHd, 100)), .slack = 1.0, .isPeer = false},
      {.method = wholeTitle("The same title, moving", 1e-3), .isPeer = false}}},
    {.table = stencilTable,
     .name = "A gathering ten-letter title, 1080p",
     .product = {"A whole frame, on two threads", gatheringTitle, 2},
     .rivals = {{.method = {"The same on one thread", gatheringTitle}, .isPeer = false}},
     .framesPerSecond = 60.0},
});

} // namespace

} // namespace metablobs::bench
