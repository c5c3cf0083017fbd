#pragma once

#include <stop_token>
#include <thread>

/// All that the program asks of the operating system directly.
namespace metablobs {

/// Makes a closed pipe or a file-size limit fail the write, where it would have ended the process.
void surviveFailedWrites();

bool errorsGoToTerminal();

/// Once there is one, Ctrl+C and its kin request a stop, so that unfinished files can be removed.
class Interruption {
public:
    Interruption();

    std::stop_token token() const { return m_source.get_token(); }

    /// The number of the signal that came; 0 when none has.
    static int signalNumber();

private:
    std::stop_source m_source;
    std::jthread m_relay;
};

} // namespace metablobs
