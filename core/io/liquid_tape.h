#pragma once

#include "core/clip/liquid_pose.h"

#include <QByteArray>

namespace metablobs {

/// Turns the liquids of poses into bytes and back. The bytes mean something only to the object that made
/// them.
class LiquidTape {
public:
    void append(const std::vector<LiquidPose>& liquids, QByteArray& bytes);

    /// Returns where the bytes that it read end.
    const char* read(const char* next, std::vector<LiquidPose>& liquids) const;

private:
    std::vector<std::string> m_falloffs; ///< by liquid; neither they nor their number can be keyed
};

} // namespace metablobs
