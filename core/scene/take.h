#pragma once

#include "core/base/vec2.h"
#include "core/scene/blob/motion.h"

#include <vector>

namespace metablobs {

/// A recorded drag. It grips `blob` at frame `start`, at the first point of `path`, is at point k at
/// frame `start` + k, and then lets go. A take whose blob does not exist at `start` does nothing.
struct Take {
    BlobId blob = 0;
    int start = 0;
    std::vector<Vec2> path;

    bool operator==(const Take&) const = default;
};

/// A recorded knife stroke. The rings that it crosses are in two at `frame`.
struct Cut {
    int frame = 0;
    Vec2 from;
    Vec2 to;

    bool operator==(const Cut&) const = default;
};

void describe(ParamVisitor& visitor, Take& take);
void describe(ParamVisitor& visitor, Cut& cut);

} // namespace metablobs
