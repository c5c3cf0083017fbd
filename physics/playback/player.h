#pragma once

#include "core/clip/loop.h"
#include "physics/playback/bake.h"
#include "physics/playback/recording.h"
#include "physics/playback/shown_rate.h"

#include <variant>

namespace metablobs {

struct BakeProgress {
    int baked = 0;
    int wanted = 0;
    bool full = false;   ///< memory ran out before `wanted`
    bool behind = false; ///< the pose at the playhead is not ready
    LoopReport loop;     ///< of the played range, once it is closed

    bool operator==(const BakeProgress&) const = default;
};

/// Decides which pose is shown: in free play, on the timeline or while recording.
/// It has no thread and no clock of its own.
class Player {
public:
    /// Once `stop` is requested, whatever simulates throws Cancelled.
    explicit Player(std::shared_ptr<const Scene> scene, std::stop_token stop = {});

    const std::shared_ptr<const Scene>& scene() const { return m_scene; }

    /// Free play carries on under the edited scene; the timeline bakes again if the motion differs.
    void setScene(std::shared_ptr<const Scene> scene);

    /// Live play starts from the timeline's playhead. From live play, a recording starts at the in point,
    /// because only motion that was replayed from frame 0 can be repeated.
    void playFreely();
    void record(int serial);
    void showTimeline();

    void setPlayedRange(std::string name);
    void setRate(ShownRate rate);
    void seek(int frame);
    void reset();

    /// Moves on one frame. It does nothing while the pose is not ready.
    void advance(const LiveInput& input);

    /// Whether there is baking, closing a loop or replaying up to the playhead left to do, and one frame's
    /// worth of it.
    bool hasChores() const;
    void doChore();

    /// False until the chores have reached the playhead.
    bool isReady() const;

    /// Only while ready.
    const Pose& pose();

    /// Only while ready: the pose that many frames from the playhead, round the seam of a loop. It is null in
    /// live play, and past the ends of an open range. It takes the place of the last `pose`.
    const Pose* poseAfter(int frames);

    int playhead() const;
    const Recorded& recorded() const { return m_recorded; }
    BakeProgress progress() const;

private:
    struct Live {
        std::unique_ptr<Simulation> simulation;
        int startFrame = 0;
        bool recording = false;
        std::optional<Pose> shown; ///< between the frames of a lower rate
        bool holding = false;      ///< the last take is still growing
    };

    struct Playback {
        int frame = 0; ///< of the passage, which in a ping-pong runs past the range
        bool inPassage = false;
        int waited = 0; ///< frames spent on the last one
    };

    void goLive(int startFrame, bool recording);
    void note(Live& live, const LiveInput& input);
    const Pose& playedPose(int frame);
    Passage passage() const;
    bool isLooped() const;
    bool isClosed() const;
    bool isBaked() const;

    std::shared_ptr<const Scene> m_scene;
    std::stop_token m_stop;
    std::unique_ptr<Bake> m_bake; ///< outlives a spell of free play, until the motion changes
    std::variant<Live, Playback> m_mode;
    PoseReader m_looped; ///< of the passage, opened when it is first needed
    std::string m_playedRange;
    ShownRate m_rate;
    Recorded m_recorded;
};

} // namespace metablobs
