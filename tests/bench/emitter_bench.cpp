#include "core/io/preset/preset_files.h"
#include "core/render/renderer.h"
#include "physics/simulation.h"
#include "tests/bench/contest.h"

namespace metablobs::bench {
namespace {

/// The look of `jelly` at 1080p, under a fountain as wide as the floor.
std::shared_ptr<const Scene> fountainScene(Profile profile)
{
    Scene scene = loadBundledPreset("jelly");
    scene.canvas = {1920, 1080};
    scene.look.surface.profile = profile;
    scene.world = {};
    scene.blobs.clear();
    scene.emitters = {{.id = 0,
                       .position = {960.0, 1070.0},
                       .area = {1800.0, 0.0},
                       .rate = 2500.0,
                       .speed = {500.0, 1100.0},
                       .radius = {10.0, 24.0},
                       .lifetime = {2.0, 2.0},
                       .collides = true,
                       .look = {.size = "dome", .stretch = 1.0, .tintSpread = 4.0}}};
    return std::make_shared<const Scene>(std::move(scene));
}

/// A step of the simulation and its picture, once 5,000 particles are alive.
Contest particlesContest(const std::string& name, Profile profile, double framesPerSecond)
{
    const auto setUp = [profile] {
        const auto scene = fountainScene(profile);
        const auto simulation = std::make_shared<Simulation>(scene);
        while (simulation->pose().sprays.front().particles.size() < 5000)
            simulation->step();
        return Trial{[=, renderer = std::make_shared<Renderer>(), image = std::make_shared<QImage>()] {
            simulation->step();
            renderer->render(*scene, simulation->pose(), ownView(scene->canvas), *image);
        }};
    };
    return {.table = "Emitters",
            .name = name,
            .product = {"Metablobs, two threads", setUp, 2},
            .framesPerSecond = framesPerSecond};
}

const bool emittersEntered =
    enterContests({particlesContest("5,000 particles at 1080p, lit and stretched", Profile::Dome, 60.0),
                   particlesContest("The same, inflated", Profile::Inflate, 0.0)});

} // namespace

} // namespace metablobs::bench
