#include "physics/playback/recording.h"

#include <algorithm>

namespace metablobs {

void addRecording(Scene& scene, const Recorded& recorded, int lastFrame)
{
    scene.takes.insert(scene.takes.end(), recorded.takes.begin(), recorded.takes.end());
    scene.cuts.insert(scene.cuts.end(), recorded.cuts.begin(), recorded.cuts.end());
    scene.timeline.frames.last = std::max(scene.timeline.frames.last, lastFrame);
}

} // namespace metablobs
