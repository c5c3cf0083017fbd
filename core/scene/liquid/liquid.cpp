#include "core/scene/liquid/liquid.h"

#include "core/base/limits.h"
#include "core/param/param.h"

namespace metablobs {

void describe(ParamVisitor& visitor, Area& area)
{
    visitor.vector(area.from, {.key = "from",
                               .unit = "px",
                               .min = -limits::coordinate,
                               .max = limits::coordinate,
                               .help = "A corner of the rectangle."});
    visitor.vector(area.to, {.key = "to",
                             .unit = "px",
                             .min = -limits::coordinate,
                             .max = limits::coordinate,
                             .help = "The opposite corner."});
}

void describe(ParamVisitor& visitor, Patch& patch)
{
    describe(visitor, patch.area);
    visitor.toggle(
        patch.erase,
        {.key = "erase", .help = "Takes the liquid's drops out of the rectangle, instead of filling it."});
    visitor.integer(patch.frame,
                    {.key = "frame", .max = limits::frame, .sliderMax = 300, .help = "When it happens."});
}

void describe(ParamVisitor& visitor, Liquid& liquid)
{
    describe(visitor, liquid.fluid);
    describe(visitor, liquid.look);
    visitor.text(
        liquid.name,
        {.key = "name", .advanced = true, .help = "Shown in the list of blobs, and by the Liquid tool."});
    visitor.group(
        liquid.fill,
        {.key = "fill", .help = "The rectangle that the liquid starts in, apart from what is solid there."});
    visitor.list(liquid.patches,
                 {.key = "patches", .help = "More rectangles to fill or to empty, in order."});
    visitor.path(liquid.drops, {.key = "drops",
                                .unit = "px",
                                .min = -limits::coordinate,
                                .max = limits::coordinate,
                                .most = limits::drops,
                                .role = Role::OwnEditor,
                                .help = "Single drops that the liquid starts with, at rest."});
}

bool flowsAlike(const Liquid& a, const Liquid& b)
{
    return a.fluid == b.fluid && a.fill == b.fill && a.drops == b.drops && a.patches == b.patches;
}

} // namespace metablobs
