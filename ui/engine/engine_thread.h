#pragma once

#include "core/base/function_ref.h"
#include "physics/playback/hand_queue.h"
#include "physics/playback/player.h"
#include "ui/engine/frame_maker.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace metablobs {

/// Paces a Player and renders it. Commands go in through a queue, and the newest frame comes out through
/// a mailbox of one slot. Overload slows time; the step never grows. When paused, it sleeps.
class EngineThread {
public:
    /// What only this thread touches.
    struct State {
        std::optional<Player> player;
        HandQueue hand;
        FrameRequest request;
        bool playing = true;
        std::stop_token stop; ///< requested when the thread is to end
    };

    struct News {
        std::shared_ptr<const Frame> frame;
        std::optional<BakeProgress> progress;
        std::optional<std::string> failure;
    };

    using Command = std::function<void(State&)>;

    /// `announce` is called on this thread when there is news, and not again until it has been collected.
    explicit EngineThread(std::function<void()> announce);

    void post(Command command);

    /// Takes the place of a scene that is still waiting at the end of the queue.
    void postScene(std::shared_ptr<const Scene> scene);

    News collect();

private:
    void run(const std::stop_token& stop);
    std::vector<Command> awaitWork(const std::stop_token& stop);
    void work(const std::vector<Command>& commands);
    bool advanceDueFrames();
    void publish(FunctionRef<void(News&)> add);

    std::function<void()> m_announce;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<Command> m_commands;
    bool m_endsWithScene = false;
    News m_news;
    bool m_announced = false;

    State m_state;
    FrameMaker m_frames;
    Instant m_due;
    bool m_stale = false; ///< the last frame does not show the present state
    BakeProgress m_progress;
    std::string m_failure;

    std::jthread m_thread; // last, so that it stops first
};

} // namespace metablobs
