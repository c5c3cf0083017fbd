// Scene L1: a hundred rows of a hundred drops, 10 px apart, stand in a corner of a full HD tank and are let
// go.

#include "core/field/field.h"
#include "core/render/renderer.h"
#include "physics/simulation.h"
#include "tests/bench/peers/peers.h"

namespace metablobs::bench {
namespace {

constexpr auto liquidTable = "Liquid";

Scene damBreak()
{
    Scene scene{.canvas = fullHd, .world = {.gravity = {0.0, 1000.0}}, .look = {.shading = Shading::Lit}};
    scene.liquids.push_back({.fluid = {.spacing = 10.0}, .fill = {{0.0, 80.0}, {1000.0, 1080.0}}});
    return scene;
}

/// A pool as deep as L1's comes to be, in a tank `times` as wide.
Scene pool(int times)
{
    Scene scene = damBreak();
    scene.world.walls = {.custom = true, .to = {1920.0 * times, 1080.0}};
    scene.liquids[0].fill = {{0.0, 560.0}, scene.world.walls.to};
    return scene;
}

/// The same drops as discs of Box2D.
Scene discs()
{
    Scene scene = damBreak();
    const Pose start = Simulation(std::make_shared<const Scene>(scene)).pose();
    for (const DropPose& drop : start.liquids[0].drops) {
        scene.blobs.push_back({.id = static_cast<BlobId>(drop.id),
                               .kind = BlobKind::Point,
                               .position = drop.place(),
                               .radius = 10.0,
                               .motion = {.type = MotionType::Body}});
        scene.blobs.back().motion.ball.size = 0.5;
    }
    scene.liquids.clear();
    return scene;
}

std::shared_ptr<Simulation> runFor(const Scene& scene, int frames)
{
    auto simulation = std::make_shared<Simulation>(std::make_shared<const Scene>(scene));
    for (int frame = 0; frame < frames; ++frame)
        simulation->step();
    return simulation;
}

/// A frame of motion, from when the liquid has spread over the tank.
Method moving(const std::string& name, const std::function<Scene()>& scene, int threads = 1, int after = 120)
{
    return {name, [=] { return Trial{[simulation = runFor(scene(), after)] { simulation->step(); }}; },
            threads};
}

/// Its error is that of the volume after 30 s, in per cent. A lost drop makes it 100.
Method checkedDamBreak()
{
    return {"Metablobs (error: % of volume)", [] {
                Trial trial = moving({}, damBreak).setUp();
                trial.error = [] {
                    const std::vector<DropPose> drops = runFor(damBreak(), 1800)->pose().liquids[0].drops;
                    double heights = 0.0;
                    for (const DropPose& drop : drops)
                        heights += fullHd.height - static_cast<double>(drop.y);
                    return drops.size() == 10'000
                               ? 100.0 * std::abs(2.0 * heights / 1e4 * fullHd.width / 1e6 - 1.0)
                               : 100.0;
                };
                return trial;
            }};
}

Method movingAndLit()
{
    return {"Metablobs",
            [] {
                return Trial{[scene = damBreak(), simulation = runFor(damBreak(), 120),
                              renderer = std::make_shared<Renderer>(), image = std::make_shared<QImage>()] {
                    simulation->step();
                    renderer->render(scene, simulation->pose(), ownView(scene.canvas), *image);
                }};
            },
            2};
}

Method unroundedField(const SharedWorkload& work)
{
    return {"Metablobs", [=] {
                return Trial{[=, field = std::make_shared<Field>()] {
                    field->prepare(work->scene, work->pose, work->view);
                    field->forEachStrip(StripRequest{}, [](const FieldStrip&) {});
                }};
            }};
}

bool enterLiquidContests()
{
    const SharedWorkload p3 = mixedPoints(fullHd, 1000);
    return enterContests({
        {liquidTable,
         "L1",
         checkedDamBreak(),
         {{.method = peer("P3's vectorised loop", p3, boundedLoop), .lead = 4.0, .isPeer = false},
          {moving("Box2D discs", discs, 1, 10)}}},
        {liquidTable,
         "L1 on two threads",
         moving("Metablobs", damBreak, 2),
         {{.method = moving("L1, one thread", damBreak), .lead = 1.6, .isPeer = false}}},
        {liquidTable,
         "L1's pool, 10x drops",
         moving(
             "Metablobs", [] { return pool(10); }, 1, 20),
         {{.method = moving(
               "L1's pool", [] { return pool(1); }, 1, 20),
           .slack = 12.0,
           .isPeer = false}}},
        {.table = liquidTable,
         .name = "L1 moved and lit, on two threads",
         .product = movingAndLit(),
         .framesPerSecond = 60.0},
        {liquidTable,
         "P3, unrounded for light",
         unroundedField(p3),
         {{.method = rendering("Indices", p3), .slack = 2.0, .isPeer = false}}},
    });
}

const bool liquidEntered = enterLiquidContests();

} // namespace
} // namespace metablobs::bench
