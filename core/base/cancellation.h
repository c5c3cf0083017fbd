#pragma once

#include "core/base/error.h"

#include <stop_token>

namespace metablobs {

/// For each step of work that may take many seconds.
inline void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace metablobs
