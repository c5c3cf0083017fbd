#pragma once

#include <stdexcept>
#include <string>

namespace metablobs {

/// Bad input or a failed write. `what()` reads "file: place in it: cause", in UTF-8.
/// It is caught at three borders: the command line's `main`, a UI action and a thread's entry.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause) : std::runtime_error(cause) {}
    Error(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause), m_placed(!place.empty())
    {
    }

    /// The same error, for a caller that knows the key above: "walls: ..." becomes "world.walls: ...".
    Error below(const std::string& key) const
    {
        Error outer(key + (m_placed ? "." : ": ") + what());
        outer.m_placed = true;
        return outer;
    }

private:
    bool m_placed = false;
};

/// Ends work whose stop was requested. It is not a failure, so nothing reports it as one.
struct Cancelled : std::exception {};

/// Runs `work`, and puts `place` in front of any Error that it throws.
template <typename Work>
decltype(auto) within(const std::string& place, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(place, error.what());
    }
}

} // namespace metablobs
