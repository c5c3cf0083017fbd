#pragma once

#include "core/clip/pose.h"
#include "core/scene/keys/keyed_scene.h"
#include "core/scene/scene.h"
#include "physics/blobs/lineage.h"
#include "physics/blobs/live_input.h"

#include <memory>
#include <stop_token>

namespace metablobs {

/// A scene in motion. The same scene and input always give the same poses.
/// Separate simulations may run on separate threads.
class Simulation {
public:
    /// Starts at frame 0, or at one of the timeline's fresh starts. Once `stop` is requested, whatever
    /// moves it throws Cancelled, even within a frame, and it is of no further use.
    explicit Simulation(std::shared_ptr<const Scene> scene, int start = 0, std::stop_token stop = {});
    ~Simulation();

    /// Advances one frame, playing the scene's takes and cuts and then `input`.
    void step(const LiveInput& input = {});

    /// From here on, ranges that start afresh no longer put the blobs back: for free play.
    void ignoreFreshStarts() { m_startsAfresh = false; }

    /// Carries on under an edited scene, and updates the pose at once. Blobs are matched by id: new ones
    /// appear, missing ones go, one whose start changed goes there, and the rest stay where they are.
    /// At its start it is the same as starting again.
    void retune(std::shared_ptr<const Scene> scene);

    const Pose& pose() const;
    const std::vector<MixedSource>& mixedSources() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
    bool m_startsAfresh = true;
};

/// Whether two scenes give the same poses, but for what the blobs emit.
bool movesAlike(const Scene& a, const Scene& b);

/// Gives a pose the emissions and the keyed look that it would have had under a scene that moves like its
/// own, and is at the pose's frame. `blobs` are that scene's.
void reviseEmissions(Pose& pose, std::span<const MixedSource> mixed, const KeyedScene& keyed,
                     const BlobIndex& blobs);

} // namespace metablobs
