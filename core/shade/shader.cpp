#include "core/shade/shader.h"

namespace metablobs {

struct Shader::State {};

Shader::Shader() = default;
Shader::~Shader() = default;

void Shader::shade(const Scene& scene, const Pose& pose, const View& view, Field& field,
                   Plane<std::uint8_t> indices)
{
    field.prepare(scene, pose, view);
    field.writeLevels(indices);
}

} // namespace metablobs
