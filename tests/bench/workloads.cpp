#include "tests/bench/workloads.h"

#include "core/geometry/falloff/curve.h"
#include "core/render/renderer.h"
#include "tests/core/field/sample_blobs.h"

namespace metablobs::bench {
namespace {

SharedWorkload scattered(Canvas canvas, int count, const std::function<BlobPose(Vec2, Random&)>& makeBlob)
{
    Workload work{.scene = test::sceneWithCurves(canvas.width, canvas.height), .view = ownView(canvas)};
    Random random(1);
    for (int i = 0; i < count; ++i)
        work.pose.blobs.push_back(makeBlob(test::anywhere(canvas, random), random));
    return std::make_shared<const Workload>(std::move(work));
}

SharedWorkload wobblingRings(Canvas canvas, int count, double smallest, double largest, double reach)
{
    return scattered(canvas, count, [=](Vec2 at, Random& random) {
        const Emission emission{.weight = 128.0, .falloff = "drawn", .reach = reach, .inset = 0.0};
        return test::wobbled(test::ringAt(at, random.between(smallest, largest), emission), random);
    });
}

Trial renderingTrial(const SharedWorkload& work)
{
    const auto renderer = std::make_shared<Renderer>();
    const auto image = std::make_shared<QImage>();
    return {[=] { renderer->render(work->scene, work->pose, work->view, *image); },
            [=] { return work->errorOf(*image); }};
}

} // namespace

std::vector<float> Workload::levelTable(int count) const
{
    const Emission& emission = pose.blobs.front().emission;
    const Curve curve(*findFalloff(scene.falloffs, emission.falloff));
    std::vector<float> levels(count + 1);
    for (int i = 0; i <= count; ++i)
        levels[i] = static_cast<float>(emission.weight * curve(static_cast<double>(i) / count));
    return levels;
}

double Workload::errorOf(const QImage& levels) const
{
    const int rowStep = view.height > smallFrame.height ? 3 : 1;
    if (truth.empty())
        truth = test::bruteForce(scene, pose, view, rowStep);
    double worst = 0.0;
    for (int y = 0; y < view.height; y += rowStep) {
        const uchar* row = levels.constScanLine(y);
        for (int x = 0; x < view.width; ++x)
            worst = std::max(worst, std::abs(row[x] - std::clamp(truth[y / rowStep].level[x], 0.0, 255.0)));
    }
    return worst;
}

SharedWorkload equalPoints(Canvas canvas, int count)
{
    return scattered(canvas, count, [](Vec2 at, Random&) {
        return test::pointAt({std::floor(at.x), std::floor(at.y)}, 64.0,
                             {.weight = 96.0, .falloff = "drawn"});
    });
}

SharedWorkload mixedPoints(Canvas canvas, int count)
{
    return scattered(canvas, count, [](Vec2 at, Random& random) {
        return test::pointAt(at, random.between(32.0, 96.0), {.weight = 96.0, .falloff = "drawn"});
    });
}

SharedWorkload smallRings()
{
    return wobblingRings(smallFrame, 8, 18.0, 22.0, 16.0);
}

SharedWorkload largeRings(Canvas canvas, int count)
{
    return wobblingRings(canvas, count, 40.0, 80.0, 48.0);
}

SharedWorkload unboundedPoints()
{
    return scattered(fullHd, 50, [](Vec2 at, Random& random) {
        return test::pointAt(at, random.between(3.0, 18.0),
                             {.weight = 100.0, .pointField = PointField::Unbounded});
    });
}

Method rendering(const std::string& name, const SharedWorkload& work, int threads)
{
    return {name, [=] { return Trial{renderingTrial(work).run}; }, threads};
}

Method checkedRendering(const SharedWorkload& work)
{
    return {"Metablobs", [=] { return renderingTrial(work); }};
}

Method peer(const std::string& name, const SharedWorkload& work, Painter (*makePainter)(const Workload&))
{
    return {name, [=] {
                const Painter paint = makePainter(*work);
                const auto image =
                    std::make_shared<QImage>(work->view.width, work->view.height, QImage::Format_Grayscale8);
                return Trial{[=] { paint(*image); }, [=] { return work->errorOf(*image); }};
            }};
}

} // namespace metablobs::bench
