#include "core/shade/lit/lit.h"

namespace metablobs {

Lighting lightingOf(const Look& look, const LightTable& table, const Canvas& canvas, const Pose& pose,
                    const View& view)
{
    return {.look = look,
            .table = table,
            .view = view,
            .sun = Sunlight(look.sun, canvas),
            .tints = look.surface.color == BaseColor::Tint ? planTints(pose, table.rows()) : TintPlan{}};
}

} // namespace metablobs
