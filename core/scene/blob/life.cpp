#include "core/scene/blob/life.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/param/param.h"

#include <algorithm>

namespace metablobs {

void describe(ParamVisitor& visitor, Life& life)
{
    visitor.integer(life.first, {.key = "first",
                                 .label = "first frame",
                                 .max = limits::frame,
                                 .sliderMax = 300,
                                 .help = "The first frame at which the blob exists."});
    visitor.integer(life.last, {.key = "last",
                                .label = "last frame",
                                .min = Life::endless,
                                .max = limits::frame,
                                .sliderMin = Life::endless,
                                .sliderMax = 300,
                                .zero = "no end",
                                .help = "The last frame at which the blob exists; -1 for no end."});
    visitor.integer(life.grow, {.key = "grow",
                                .label = "grows for",
                                .unit = "frames",
                                .max = limits::frame,
                                .sliderMax = 60,
                                .help = "How long the blob takes to grow from nothing, once it is born."});
    visitor.integer(life.shrink, {.key = "shrink",
                                  .label = "shrinks for",
                                  .unit = "frames",
                                  .max = limits::frame,
                                  .sliderMax = 60,
                                  .active = life.last != Life::endless,
                                  .help = "How long the blob takes to shrink away, before it dies."});
}

void checkRules(const Life& life)
{
    if (life.last != Life::endless && life.last < life.first)
        throw Error("last", "frame " + std::to_string(life.last) + " comes before the first frame, "
                                + std::to_string(life.first));
}

double growthAt(const Life& life, int frame)
{
    if (!life.contains(frame))
        return 0.0;
    double share = std::min((frame - life.first + 1.0) / (life.grow + 1.0), 1.0);
    if (life.last != Life::endless)
        share = std::min(share, (life.last - frame + 1.0) / (life.shrink + 1.0));
    return share * (2.0 - share); // levels off at the full size
}

} // namespace metablobs
