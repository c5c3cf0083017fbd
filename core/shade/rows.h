#pragma once

#include "core/field/threads.h"

#include <algorithm>

namespace metablobs {

/// Calls `work(y)` for each of `height` rows, in batches spread over the rendering threads.
template <typename Work>
void forEachRow(int height, const Work& work)
{
    constexpr int batch = 64;
    parallelFor((height + batch - 1) / batch, [&](int index) {
        for (int y = index * batch; y < std::min(height, (index + 1) * batch); ++y)
            work(y);
    });
}

} // namespace metablobs
