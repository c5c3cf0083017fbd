#pragma once

#include "core/base/function_ref.h"
#include "core/base/plane.h"
#include "core/scene/pose.h"
#include "core/scene/view.h"

#include <cstdint>
#include <memory>

namespace metablobs {

/// Some whole rows of the field, unrounded. Row 0 of each plane is picture row `top`.
/// The planes can also be read one sample beyond each of their edges, for slopes.
struct FieldStrip {
    int top = 0;
    Plane<const float> level;
    Plane<const float> tint; ///< the mean tint of the blobs that add here; null unless asked for
};

/// The sum of a pose's sources. It keeps its tables and buffers, so a running scene allocates nothing.
class Field {
public:
    Field();
    ~Field();

    /// Chooses what the calls below draw. The scene and the pose must outlive those calls.
    void prepare(const Scene& scene, const Pose& pose, const View& view);

    /// Writes the field, rounded and clamped to 0..255. This is the fastest way to read it.
    void writeLevels(Plane<std::uint8_t> levels);

    /// Hands over every row once. `consume` may be called from several threads at a time.
    void forEachStrip(bool withTints, FunctionRef<void(const FieldStrip&)> consume);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace metablobs
