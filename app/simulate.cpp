#include "app/console.h"
#include "app/export_options.h"
#include "app/scene_options.h"
#include "app/subcommand.h"
#include "core/base/number_text.h"
#include "core/io/export/export_plan.h"
#include "core/io/export/output.h"
#include "core/io/pose_tape.h"
#include "physics/replay.h"

#include <array>

namespace metablobs {
namespace {

std::string vectorJson(Vec2 vector)
{
    return '[' + toText(vector.x) + ", " + toText(vector.y) + ']';
}

std::string blobJson(const BlobPose& blob)
{
    constexpr std::array kinds{"ring", "point", "stencil"};
    std::string json = R"({"id": )" + std::to_string(blob.id) + R"(, "kind": ")"
                       + kinds[static_cast<int>(blob.kind)] + R"(", "position": )" + vectorJson(blob.position)
                       + R"(, "velocity": )" + vectorJson(blob.velocity);
    if (blob.kind == BlobKind::Stencil)
        return json + R"(, "angle": )" + toText(blob.stencil->angle) + R"(, "scale": )"
               + toText(blob.stencil->scale) + '}';
    if (blob.kind == BlobKind::Point)
        return json + '}';
    std::string nodes;
    for (const Vec2 node : blob.nodes)
        nodes += (nodes.empty() ? "" : ", ") + vectorJson(node);
    return json + R"(, "nodes": [)" + nodes + "]}";
}

std::string particleJson(const Particle& particle, std::size_t emitter)
{
    return R"({"id": )" + std::to_string(particle.id) + R"(, "kind": "point", "emitter": )"
           + std::to_string(emitter) + R"(, "position": )" + vectorJson(particle.position)
           + R"(, "velocity": )" + vectorJson(particle.velocity) + '}';
}

/// Nothing for a scene with no liquids.
std::string liquidsJson(const Pose& pose)
{
    std::string json;
    for (const LiquidPose& liquid : pose.liquids) {
        json += json.empty() ? R"(, "liquids": [{"drops": [)" : R"(, {"drops": [)";
        for (const DropPose& drop : liquid.drops)
            json += (json.back() == '[' ? "" : ", ") + vectorJson(drop.place());
        json += "]}";
    }
    return json.empty() ? json : json + ']';
}

std::string poseLine(int frame, const Pose& pose)
{
    std::string blobs;
    for (const BlobPose& blob : pose.blobs) {
        if (!blob.scenery)
            blobs += (blobs.empty() ? "" : ", ") + blobJson(blob);
    }
    for (std::size_t emitter = 0; emitter < pose.sprays.size(); ++emitter) {
        for (const Particle& particle : pose.sprays[emitter].particles)
            blobs += (blobs.empty() ? "" : ", ") + particleJson(particle, emitter);
    }
    return R"({"frame": )" + std::to_string(frame) + R"(, "blobs": [)" + blobs + ']' + liquidsJson(pose)
           + "}\n";
}

void declareSimulate(Arguments& arguments)
{
    declareFrameOptions(arguments);
    declareSceneOptions(arguments);
}

int runSimulate(const Arguments& arguments)
{
    ExportSettings settings{.span = ExportSpan::Timeline};
    readFrameOptions(arguments, settings);
    const auto scene = std::make_shared<const Scene>(readScene(arguments));
    const Clip clip = replay(scene);
    applyLoopSearch(arguments, *scene, clip, settings);

    Output output;
    for (const Segment& segment : chooseSegments(*scene, settings)) {
        const PoseReader read = readTaped(*scene, clip, segment.passage,
                                          [](const std::string& warning) { printMessage(warning); });
        for (int step = 0; step < segment.passage.count(); ++step) {
            const int frame = segment.passage.frameAt(step);
            output.write(poseLine(frame, read(frame)));
        }
    }
    output.finish();
    return Done;
}

} // namespace

const Subcommand simulateCommand{.name = "simulate",
                                 .synopsis = "PRESET",
                                 .summary = "Prints the motion, one JSON object a frame.",
                                 .declare = declareSimulate,
                                 .run = runSimulate};

} // namespace metablobs
