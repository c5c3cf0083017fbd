#pragma once

#include "core/base/vec2.h"
#include "core/scene/blob/motion.h"
#include "core/scene/liquid/liquid.h"

#include <vector>

namespace metablobs {

enum class TakeAction {
    Throw, ///< grips a blob
    Stir,  ///< draws along the liquid that is near
    Pour,
};

/// A recorded drag. It grips `blob` at frame `start`, at the first point of `path`, is at point k at
/// frame `start` + k, and then lets go. A take whose blob does not exist at `start` does nothing.
struct Take {
    static constexpr BlobId stirring = liquidHandle(Liquid::none);

    BlobId blob = 0;
    int start = 0;
    std::vector<Vec2> path;
    TakeAction action = TakeAction::Throw;
    int liquid = 0; ///< what it pours

    /// Its blob's id, the handle of the liquid that it pours, or `stirring`.
    BlobId subject() const
    {
        return action == TakeAction::Throw  ? blob
               : action == TakeAction::Pour ? liquidHandle(liquid)
                                            : stirring;
    }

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
