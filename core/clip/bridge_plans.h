#pragma once

#include "core/clip/bridge.h"
#include "core/clip/glide.h"

namespace metablobs {

/// A bridge that has yet to be built.
struct BridgePlan {
    BridgeKind kind = BridgeKind::Glide;
    int length = 0;
    int join = 0; ///< of a glide
    bool swerves = false;
    bool fades = false;
};

/// Those that alter the motion least come first. Blends keep real motion, so they go before glides, of
/// which there is always one.
std::vector<BridgePlan> planBridges(const LoopSteps& steps);

std::unique_ptr<Bridge> buildBridge(BridgePlan plan, GlideRules rules, const LoopSteps& steps);

} // namespace metablobs
