#include "app/platform.h"

#include <atomic>
#include <condition_variable>
#include <csignal>

#include <unistd.h>

namespace metablobs {
namespace {

std::atomic<int> caughtSignal = 0;

void noteSignal(int number)
{
    caughtSignal = number;
}

} // namespace

void surviveFailedWrites()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

Interruption::Interruption()
{
    std::signal(SIGINT, noteSignal);
    std::signal(SIGTERM, noteSignal);
    if (std::signal(SIGHUP, noteSignal) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN); // started by nohup

    // A handler may do no more than set a flag, so a thread passes it on.
    m_relay = std::jthread([this](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any pause;
        while (caughtSignal == 0 && !finished.stop_requested())
            pause.wait_for(lock, finished, std::chrono::milliseconds(20), [] { return false; });
        m_source.request_stop();
    });
}

int Interruption::signalNumber()
{
    return caughtSignal;
}

} // namespace metablobs
