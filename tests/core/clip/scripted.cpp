#include "tests/core/clip/scripted.h"

namespace metablobs::test {

Clip clipOf(const Script& script)
{
    return [script] {
        return [script, pose = Pose{}](int frame) mutable -> const Pose& {
            return pose = {{frame}, script(frame)};
        };
    };
}

BlobPose pointAt(BlobId id, Vec2 position)
{
    return {.id = id, .origin = id, .kind = BlobKind::Point, .position = position, .radius = 20.0};
}

BlobPose ringAt(Vec2 position, double radius, int nodes, double angle, BlobId id)
{
    BlobPose ring{.id = id, .origin = id, .position = position, .radius = radius};
    for (int i = 0; i < nodes; ++i)
        ring.nodes.push_back(position + rotated({radius, 0.0}, angle + 2.0 * M_PI * i / nodes));
    return ring;
}

std::vector<Pose> playOnce(const Script& script, const Passage& passage, const Scene& scene,
                           const LoopWarning& warn)
{
    const PoseReader read = readLooped(scene, clipOf(script), passage, warn);
    std::vector<Pose> poses(passage.count());
    for (int step = 0; step < passage.count(); ++step)
        poses[step] = read(passage.frameAt(step));
    return poses;
}

} // namespace metablobs::test
