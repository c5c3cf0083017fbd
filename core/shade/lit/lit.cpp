#include "core/shade/lit/lit.h"

namespace metablobs {

Lighting lightingOf(const Look& look, const LightTable& table, const Canvas& canvas, const Pose& pose,
                    const View& view, Inflation& inflation)
{
    if (look.surface.profile == Profile::Inflate)
        inflation.project(view);
    return {.look = look,
            .table = table,
            .view = view,
            .sun = Sunlight(look.sun, canvas),
            .tints = look.surface.color == BaseColor::Tint ? planTints(pose, table.rows()) : TintPlan{},
            .inflation = &inflation};
}

} // namespace metablobs
