#include "ui/engine/engine_thread.h"

#include "core/base/error.h"

#include <utility>

namespace metablobs {
namespace {

using namespace std::chrono_literals;

/// Chores stop this often to look at the commands.
constexpr auto choreSlice = 6ms;

/// The most frames that are simulated, unseen, to keep up with the clock.
constexpr int mostFramesAtOnce = 4;

Instant instantNow()
{
    return std::chrono::steady_clock::now();
}

} // namespace

EngineThread::EngineThread(std::function<void()> announce)
    : m_announce(std::move(announce)), m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

void EngineThread::post(Command command)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back(std::move(command));
    m_endsWithScene = false;
    m_wake.notify_one();
}

void EngineThread::postScene(std::shared_ptr<const Scene> scene)
{
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_endsWithScene, true))
        m_commands.pop_back();
    m_commands.emplace_back([scene = std::move(scene)](State& state) { state.player->setScene(scene); });
    m_wake.notify_one();
}

EngineThread::News EngineThread::collect()
{
    const std::scoped_lock lock(m_mutex);
    m_announced = false;
    return std::exchange(m_news, {});
}

void EngineThread::run(const std::stop_token& stop)
{
    m_state.stop = stop;
    while (!stop.stop_requested()) {
        const std::vector<Command> commands = awaitWork(stop);
        try {
            if (!stop.stop_requested())
                work(commands);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            if (std::exchange(m_failure, error.what()) != error.what())
                publish([&](News& news) { news.failure = m_failure; });
        }
    }
}

std::vector<EngineThread::Command> EngineThread::awaitWork(const std::stop_token& stop)
{
    const bool busy = m_state.player && m_state.player->hasChores();
    std::unique_lock lock(m_mutex);
    const auto hasCommands = [this] { return !m_commands.empty(); };
    if (!busy && m_state.player && m_state.playing)
        m_wake.wait_until(lock, stop, m_due, hasCommands);
    else if (!busy)
        m_wake.wait(lock, stop, hasCommands);
    m_endsWithScene = false;
    return std::exchange(m_commands, {});
}

void EngineThread::work(const std::vector<Command>& commands)
{
    const Instant start = instantNow();
    if (!m_state.playing)
        m_due = start;
    for (const Command& command : commands)
        command(m_state);
    m_stale = m_stale || !commands.empty();

    Player& player = *m_state.player;
    player.setRate(m_state.request.exportsRate ? exportedRate(*player.scene()) : ShownRate{});
    for (const Instant end = instantNow() + choreSlice; player.hasChores() && instantNow() < end;)
        player.doChore();
    if (std::exchange(m_progress, player.progress()) != player.progress())
        publish([&](News& news) { news.progress = m_progress; });

    // While playing, a change waits for the next frame: a busy pointer must not add frames of its own.
    const bool draw = m_state.playing ? advanceDueFrames() : m_stale;
    if (!draw || !player.isReady())
        return;
    m_stale = false;
    const std::shared_ptr<Frame> frame = m_frames.make(player, m_state.request);
    frame->milliseconds = std::chrono::duration<double, std::milli>(instantNow() - start).count();
    m_failure.clear();
    publish([&](News& news) { news.frame = frame; });
}

bool EngineThread::advanceDueFrames()
{
    Player& player = *m_state.player;
    const Instant start = instantNow();
    const auto period = std::chrono::duration_cast<Instant::duration>(
        std::chrono::duration<double>(1.0 / player.scene()->fps));
    if (!player.isReady() || m_due < start - mostFramesAtOnce * period)
        m_due = start;

    bool advanced = false;
    for (; player.isReady() && m_due <= start && instantNow() < start + period; m_due += period) {
        player.advance(m_state.hand.take(m_due));
        advanced = true;
    }
    constexpr auto longestDelay = 20ms;
    return advanced || (m_stale && m_due - start > longestDelay);
}

void EngineThread::publish(FunctionRef<void(News&)> add)
{
    std::unique_lock lock(m_mutex);
    add(m_news);
    const bool pending = std::exchange(m_announced, true);
    lock.unlock();
    if (!pending)
        m_announce();
}

} // namespace metablobs
