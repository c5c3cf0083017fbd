#include "core/field/field.h"
#include "tests/bench/peers/peers.h"

namespace metablobs::bench {
namespace {

constexpr auto fieldTable = "Field beside its peers";
constexpr auto growthTable = "Growth with threads, blobs and pixels";
constexpr auto kindsTable = "Kinds of source, and the unrounded field";

Contest equalPointsContest(const std::string& name, const SharedWorkload& work, double overOpenCv,
                           double limitSlack)
{
    return {fieldTable,
            name,
            checkedRendering(work),
            {{peer("OpenCV, 8-bit add", work, openCvSprites), overOpenCv},
             {peer("pixman, 8-bit add", work, pixmanSprites)},
             {peer("QPainter sprites", work, qtSprites), 6.0},
             {peer("Vectorised loop", work, boundedLoop)},
             {.method = additionLimit(work), .slack = limitSlack, .isPeer = false}}};
}

Contest ringsContest(const std::string& name, const SharedWorkload& work, double overOpenCv, double overQt)
{
    return {fieldTable,
            name,
            checkedRendering(work),
            {{peer("OpenCV, precise distance transform", work, openCvPreciseDistance), overOpenCv},
             {peer("OpenCV, 3x3 distance transform", work, openCvRoughDistance)},
             {peer("QPainter strokes", work, qtStrokes), overQt},
             {.method = additionLimit(work), .isPeer = false}}};
}

/// The same picture with ten times the pixels.
SharedWorkload enlarged(const SharedWorkload& work)
{
    const auto copy = std::make_shared<Workload>(*work);
    copy->view = fittedView(work->scene.canvas, 6072, 3415);
    return copy;
}

std::vector<Contest> growthContests(const std::string& name, const SharedWorkload& work,
                                    const SharedWorkload& tenfold)
{
    const Method base = rendering(name + ", one thread", work);
    return {{growthTable,
             name + " on two threads",
             rendering("Metablobs", work, 2),
             {{.method = base, .lead = 1.7, .isPeer = false}}},
            {growthTable,
             name + ", 10x blobs",
             rendering("Metablobs", tenfold),
             {{.method = base, .slack = 10.0}}},
            {growthTable,
             name + ", 10x pixels",
             rendering("Metablobs", enlarged(work)),
             {{.method = base, .slack = 10.0}}}};
}

Contest variantContest(const std::string& name, const SharedWorkload& work, void (*change)(Emission&),
                       double slack = 0.0)
{
    const auto copy = std::make_shared<Workload>(*work);
    for (BlobPose& blob : copy->pose.blobs)
        change(blob.emission);
    return {kindsTable,
            name,
            rendering("Metablobs", copy),
            {{.method = rendering("Unchanged", work), .slack = slack, .isPeer = false}}};
}

Method strips(const std::string& name, const SharedWorkload& work, StripRequest request)
{
    return {name, [=] {
                return Trial{[=, field = std::make_shared<Field>()] {
                    field->prepare(work->scene, work->pose, work->view);
                    field->forEachStrip(request, [](const FieldStrip&) {});
                }};
            }};
}

std::vector<Contest> tintContests(const std::string& name, const SharedWorkload& work)
{
    return {{kindsTable,
             name + ", tinted",
             strips("Levels and tints", work, {.tints = true, .margin = 0, .detail = Detail::Levels}),
             {{.method = rendering("Untinted indices", work), .slack = 2.2}}},
            {kindsTable,
             name + ", tinted, for light",
             strips("Smooth levels and tints", work, {.tints = true}),
             {{.method = strips("Smooth levels alone", work, {}), .slack = 2.2}}}};
}

bool enterFieldContests()
{
    const SharedWorkload p3 = mixedPoints(fullHd, 1000);
    const SharedWorkload r2 = largeRings(fullHd, 100);
    const SharedWorkload u1 = unboundedPoints();
    enterContests({
        equalPointsContest("P1", equalPoints(smallFrame, 21), 1.4, 0.0),
        equalPointsContest("P2", equalPoints(fullHd, 1000), 1.6, 2.5),
        {fieldTable,
         "P3",
         checkedRendering(p3),
         {{peer("Vectorised loop", p3, boundedLoop), 4.0},
          {peer("QPainter gradients", p3, qtGradients), 6.5},
          {.method = additionLimit(p3), .isPeer = false}}},
        ringsContest("R1", smallRings(), 3.0, 14.0),
        ringsContest("R2", r2, 10.0, 20.0),
        {fieldTable, "U1", checkedRendering(u1), {{peer("Vectorised loop", u1, unboundedLoop), 10.0}}},
    });
    enterContests(growthContests("P3", p3, mixedPoints(fullHd, 10'000)));
    enterContests(growthContests("R2", r2, largeRings(fullHd, 1000)));
    enterContests({
        variantContest(
            "P3, stretched 1.5x", p3, [](Emission& emission) { emission.stretch = 1.5; }, 2.0),
        variantContest("P3, square", p3, [](Emission& emission) { emission.exponent = squareExponent; }),
        variantContest(
            "P3, exponent 4", p3, [](Emission& emission) { emission.exponent = 4.0; }, 4.0),
        variantContest("R2, blurred", r2,
                       [](Emission& emission) { emission.ringField = RingField::Blurred; }),
    });
    enterContests(tintContests("P3", p3));
    return enterContests(tintContests("R2", r2));
}

const bool fieldEntered = enterFieldContests();

} // namespace
} // namespace metablobs::bench
