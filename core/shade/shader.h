#pragma once

#include "core/base/argb.h"
#include "core/field/field.h"

#include <cstdint>
#include <memory>

namespace metablobs {

/// Turns the field into palette indices or true colour, as the scene's look says. It keeps its tables and
/// buffers, so a running scene allocates nothing. The bytes depend on neither the thread count nor the
/// instruction set.
class Shader {
public:
    Shader();
    ~Shader();

    /// Prepares `field` and fills `indices`, which has the size of `view`.
    void shade(const Scene& scene, const Pose& pose, const View& view, Field& field,
               Plane<std::uint8_t> indices);

    /// The same in true colour, from the palette's `colors` at this frame.
    void shade(const Scene& scene, const Pose& pose, const View& view, Field& field, const ColorTable& colors,
               Plane<Argb> pixels);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace metablobs
