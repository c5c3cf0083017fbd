// Shading is timed by itself where it has a rival: the field is drawn once, beforehand, for both.

#include "core/io/preset/preset_files.h"
#include "core/render/expand.h"
#include "core/render/renderer.h"
#include "core/shade/bands/bands.h"
#include "core/shade/lit/lit.h"
#include "physics/simulation.h"
#include "tests/bench/workloads.h"

namespace metablobs::bench {
namespace {

const std::string shadingTable = "Shading";

SharedWorkload presetFrame(const QString& name, int width, int height)
{
    const auto work = std::make_shared<Workload>();
    work->scene = loadBundledPreset(name);
    work->pose = Simulation(std::make_shared<const Scene>(work->scene)).pose();
    work->view = fittedView(work->scene.canvas, width, height);
    return work;
}

SharedWorkload profiledFrame(const QString& name, Profile profile)
{
    const auto work = std::make_shared<Workload>(*presetFrame(name, fullHd.width, fullHd.height));
    work->scene.look.surface.profile = profile;
    return work;
}

/// A whole frame of `jelly` at 1080p as one strip, with what lights it.
struct LitFrame {
    static constexpr int stride = fullHd.width + 2;

    LitFrame()
    {
        Field field;
        field.prepare(work->scene, work->pose, work->view);
        field.forEachStrip(true, [&](const FieldStrip& part) {
            for (int row = 0; row < part.level.height; ++row) {
                std::copy_n(part.level.row(row) - 1, stride, &levels[(part.top + row + 1) * stride]);
                std::copy_n(part.tint.row(row) - 1, stride, &tints[(part.top + row + 1) * stride]);
            }
        });
    }

    SharedWorkload work = profiledFrame("jelly", Profile::Round);
    std::vector<float> levels = std::vector<float>(std::size_t{stride} * (fullHd.height + 2));
    std::vector<float> tints = levels;
    std::vector<std::uint8_t> pixels = std::vector<std::uint8_t>(levels.size());
    FieldStrip strip{.level = {&levels[stride + 1], fullHd.width, fullHd.height, stride},
                     .tint = {&tints[stride + 1], fullHd.width, fullHd.height, stride}};
    Plane<std::uint8_t> indices{pixels.data(), fullHd.width, fullHd.height, stride};
    LightTable table{work->scene.look, restColors(work->scene.palette)};
    DitherGrid dither{work->view, true};
    Lighting lighting{
        work->scene.look, table, work->view, {work->scene.look.sun, work->scene.canvas}, {.varies = true}};
};

/// The textbook form: a normal, Lambert's law and Blinn's highlight, with our tables and our early exit.
void lightPlainly(const LitFrame& frame)
{
    const Look& look = frame.lighting.look;
    const Vec3 sun = frame.lighting.sun.direction;
    const Vec3 halfway = normalized(sun + Vec3{0.0, 0.0, 1.0});
    const double steepness = look.surface.height / look.surface.depth * frame.work->view.scale / 2.0;
    for (int y = 0; y < fullHd.height; ++y) {
        for (int x = 0; x < fullHd.width; ++x) {
            const float* level = frame.strip.level.row(y) + x;
            if (*level <= 0.0F) {
                frame.indices.row(y)[x] = static_cast<std::uint8_t>(look.background);
                continue;
            }
            const int threshold = frame.dither.row(y)[x % DitherGrid::period];
            const int tint = pickRow(frame.strip.tint.row(y)[x], frame.table.rows(), threshold);
            if (*level < look.threshold) {
                frame.indices.row(y)[x] = frame.table.glow(tint, *level / look.threshold).pick(threshold);
                continue;
            }
            const double left = std::max(0.0, 1.0 - (*level - look.threshold) / look.surface.depth);
            const Vec3 normal =
                normalized({(level[-1] - level[1]) * steepness * left,
                            (level[-LitFrame::stride] - level[LitFrame::stride]) * steepness * left,
                            std::sqrt(1.0 - left * left)});
            const double light = look.sun.ambient + look.sun.intensity * std::max(0.0, dot(normal, sun))
                                 + look.surface.gloss * std::pow(std::max(0.0, dot(normal, halfway)), 40.0);
            frame.indices.row(y)[x] = frame.table.lit(tint, static_cast<float>(light)).pick(threshold);
        }
    }
}

Method lighting(const std::string& name, void (*light)(const LitFrame&))
{
    return {name,
            [light] { return Trial{[light, frame = std::make_shared<LitFrame>()] { light(*frame); }}; }};
}

/// A preset's bands over P3's levels.
struct BandedFrame {
    explicit BandedFrame(const Scene& scene)
        : table(scene.look, LightTable(scene.look, restColors(scene.palette)))
    {
        Field field;
        field.prepare(work->scene, work->pose, work->view);
        field.writeLevels({levels.data(), fullHd.width, fullHd.height, fullHd.width});
    }

    void paint()
    {
        pixels = levels;
        painter.paint(table, {.frame = 100}, work->view, DitherGrid(work->view, true),
                      {pixels.data(), fullHd.width, fullHd.height, fullHd.width});
    }

    SharedWorkload work = mixedPoints(fullHd, 1000);
    std::vector<std::uint8_t> levels = std::vector<std::uint8_t>(std::size_t{fullHd.width} * fullHd.height);
    std::vector<std::uint8_t> pixels;
    BandTable table;
    BandPainter painter;
};

Contest banding(const std::string& name, const char* preset)
{
    const auto setUp = [preset] {
        return Trial{[frame = std::make_shared<BandedFrame>(loadBundledPreset(preset))] { frame->paint(); }};
    };
    return {
        shadingTable,
        name,
        {"Metablobs", setUp},
        {{.method = rendering("The P3 field", mixedPoints(fullHd, 1000)), .slack = 1.0, .isPeer = false}}};
}

/// Physics, field and shading.
Contest playing(const std::string& name, int width, int height, Scene (*makeScene)())
{
    const auto setUp = [=] {
        const auto scene = std::make_shared<const Scene>(makeScene());
        return Trial{[=, simulation = std::make_shared<Simulation>(scene),
                      renderer = std::make_shared<Renderer>(), image = std::make_shared<QImage>()] {
            simulation->step();
            renderer->render(*scene, simulation->pose(), fittedView(scene->canvas, width, height), *image);
        }};
    };
    return {.table = shadingTable,
            .name = name,
            .product = {"A whole frame, on two threads", setUp, 2},
            .rivals = {{.method = {"The same on one thread", setUp}, .isPeer = false}},
            .framesPerSecond = 60.0};
}

Contest inflating(const std::string& name, const char* preset)
{
    // Contests are entered before the bundled presets are, so loading waits for the set-up.
    const auto method = [preset](const std::string& title, Profile profile) {
        return Method{title, [=] { return rendering(title, profiledFrame(preset, profile)).setUp(); }};
    };
    return {shadingTable,
            name,
            method("Metablobs", Profile::Inflate),
            {{.method = method("The round profile", Profile::Round), .slack = 2.0, .isPeer = false}}};
}

Method drawing(const std::string& name, const char* preset, ColorMode mode)
{
    return {name, [=] {
                return Trial{[mode, work = presetFrame(preset, fullHd.width, fullHd.height),
                              renderer = std::make_shared<Renderer>(), image = std::make_shared<QImage>()] {
                    renderer->render(work->scene, work->pose, work->view, *image, mode);
                }};
            }};
}

/// The simple way to a smooth frame.
Trial averagingJelly()
{
    return {[work = presetFrame("jelly", 3 * fullHd.width, 3 * fullHd.height),
             renderer = std::make_shared<Renderer>(), large = std::make_shared<QImage>(),
             colors = std::make_shared<QImage>(), mean = std::make_shared<QImage>()] {
        renderer->render(work->scene, work->pose, work->view, *large);
        expandToScreen(*large, *colors);
        *mean = colors->scaled(fullHd.width, fullHd.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }};
}

Contest smoothing(const char* preset, double slack = 0.0, const std::vector<Rival>& others = {})
{
    Contest contest{shadingTable,
                    std::string("Smooth ") + preset + ", 1080p",
                    drawing("Metablobs", preset, ColorMode::Smooth),
                    {{.method = drawing("The indexed frame", preset, ColorMode::Indexed),
                      .slack = slack,
                      .isPeer = false}}};
    contest.rivals.insert(contest.rivals.end(), others.begin(), others.end());
    return contest;
}

Scene squareLandscape()
{
    Scene scene = loadBundledPreset("landscape");
    scene.canvas.height = scene.canvas.width;
    scene.look.landscape.subdivisions = 7;
    scene.look.camera.zoom = 1.8; // as wide as the picture again
    return scene;
}

const bool shadingEntered = enterContests({
    {shadingTable,
     "Lit, 1080p",
     lighting(
         "Metablobs",
         [](const LitFrame& frame) { lightStrip(frame.lighting, frame.dither, frame.strip, frame.indices); }),
     {{lighting("Plain per-pixel loop", lightPlainly), 4.0}}},
    banding("Ramp bands, 1080p", "glow"),
    banding("Stippled plasmas, 1080p", "qb-plasma"),
    inflating("Inflated lava-lamp, 1080p", "lava-lamp"),
    inflating("Inflated jelly, 1080p", "jelly"),
    smoothing("jelly", 1.5, {{{"3x3 larger, and averaged by Qt", averagingJelly}, 4.0}}),
    smoothing("glow"),
    smoothing("landscape"),
    playing("jelly, 1080p", fullHd.width, fullHd.height, [] { return loadBundledPreset("jelly"); }),
    playing("128x128 landscape, 640x400", 640, 400, squareLandscape),
});

} // namespace
} // namespace metablobs::bench
