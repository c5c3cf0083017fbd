#include "physics/replay.h"

#include "core/base/error.h"
#include "physics/simulation.h"

namespace metablobs {

Clip replay(std::shared_ptr<const Scene> scene, std::stop_token stop)
{
    return [scene = std::move(scene), stop = std::move(stop)]() -> PoseReader {
        auto held = std::make_shared<std::optional<Simulation>>();
        return [scene, stop, held](int frame) -> const Pose& {
            std::optional<Simulation>& simulation = *held;
            const int start = runAround(scene->timeline, frame).first;
            if (!simulation || !FrameRange{start, frame}.contains(simulation->pose().clock.frame))
                simulation.emplace(scene, start, stop);
            while (!stop.stop_requested()) {
                if (simulation->pose().clock.frame >= frame)
                    return simulation->pose();
                simulation->step();
            }
            throw Cancelled();
        };
    };
}

} // namespace metablobs
