#include "core/base/random.h"
#include "core/render/expand.h"
#include "core/render/renderer.h"
#include "physics/simulation.h"
#include "tests/bench/workloads.h"

#include <QPainter>

namespace metablobs::bench {
namespace {

constexpr auto screenTable = "To the screen";

/// A window's backing store, and the image that the canvas keeps for it.
struct Window {
    QImage store{fullHd.width, fullHd.height, QImage::Format_RGB32};
    QImage expanded;

    void draw(const QImage& image) { QPainter(&store).drawImage(0, 0, image); }
    void show(const QImage& indexed)
    {
        expandToScreen(indexed, expanded);
        draw(expanded);
    }
};

Method painting(const std::string& name, void (Window::*paint)(const QImage&))
{
    return {name, [paint] {
                const SharedWorkload work = largeRings(fullHd, 100);
                return Trial{
                    [paint, window = std::make_shared<Window>(), image = render(work->scene, work->pose)] {
                        std::invoke(paint, *window, image);
                    }};
            }};
}

/// A hundred rings of R2's sizes, adrift and colliding.
std::shared_ptr<const Scene> driftingRings(Shading shading)
{
    constexpr int columns = 13;
    constexpr double spacing = 134.0;
    Scene scene{.canvas = fullHd, .look = {.shading = shading}};
    scene.world.gravity = {};
    Random random(1);
    for (int id = 0; id < 100; ++id) {
        const int row = id / columns;
        scene.blobs.push_back(
            {.id = id,
             .position = Vec2{id % columns + 1.0, row + 0.53} * spacing,
             .velocity = {random.between(-200.0, 200.0), random.between(-200.0, 200.0)},
             .radius = random.between(40.0, 64.0),
             .emission = {.tint = shading == Shading::Lit ? id % 7 : 0.0, .reach = 24.0, .inset = 24.0}});
    }
    validate(scene);
    return std::make_shared<const Scene>(scene);
}

/// What the editor does for a frame, one step after another.
struct Editor {
    explicit Editor(Shading shading) : scene(driftingRings(shading)), simulation(scene)
    {
        for (int frame = 0; frame < 30; ++frame)
            simulation.step(); // until the rings are meeting
    }

    void playFrame()
    {
        simulation.step();
        renderer.render(*scene, simulation.pose(), ownView(fullHd), image);
        window.show(image);
    }

    std::shared_ptr<const Scene> scene;
    Simulation simulation;
    Renderer renderer;
    QImage image;
    Window window;
};

Contest wholeFrame(const std::string& name, Shading shading)
{
    const auto setUp = [shading] {
        return Trial{[editor = std::make_shared<Editor>(shading)] { editor->playFrame(); }};
    };
    return {.table = screenTable,
            .name = name,
            .product = {"Physics, field, shading and paint, on two threads", setUp, 2},
            .rivals = {{.method = {"The same on one thread", setUp}, .isPeer = false}},
            .framesPerSecond = 60.0};
}

const bool screenEntered = enterContests({
    {screenTable,
     "R2's picture",
     painting("Metablobs: expand, then drawImage", &Window::show),
     {{painting("drawImage of the Indexed8 image", &Window::draw), 4.5}}},
    wholeFrame("100 rings at 1080p", Shading::Field),
    wholeFrame("100 lit, tinted rings at 1080p", Shading::Lit),
});

} // namespace
} // namespace metablobs::bench
