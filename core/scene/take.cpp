#include "core/scene/take.h"

#include "core/base/limits.h"
#include "core/param/param.h"

namespace metablobs {

void describe(ParamVisitor& visitor, Take& take)
{
    visitor.choice(take.action, {"throw", "stir", "pour"},
                   {.key = "action", .help = "Whether the hand grips a blob, stirs liquid or pours it."});
    visitor.integer(take.liquid, {.key = "liquid",
                                  .max = limits::liquids - 1,
                                  .active = take.action == TakeAction::Pour,
                                  .help = "The liquid that is poured, by its place in the list."});
    visitor.integer(take.blob, {.key = "blob",
                                .min = 0,
                                .max = limits::pieceId,
                                .role = Role::BlobReference,
                                .active = take.action == TakeAction::Throw,
                                .help = "The id of the blob that is gripped."});
    visitor.integer(take.start, {.key = "start",
                                 .unit = "frame",
                                 .min = 0,
                                 .max = limits::frame,
                                 .help = "The frame at which it is gripped."});
    visitor.path(take.path, {.key = "path",
                             .unit = "px",
                             .min = -limits::coordinate,
                             .max = limits::coordinate,
                             .most = limits::takePoints,
                             .help = "Where the hand is, one point a frame. After the last, it lets go."});
}

void describe(ParamVisitor& visitor, Cut& cut)
{
    visitor.integer(cut.frame, {.key = "frame",
                                .min = 0,
                                .max = limits::frame,
                                .help = "The first frame at which the rings are in two."});
    visitor.vector(cut.from, {.key = "from",
                              .unit = "px",
                              .min = -limits::coordinate,
                              .max = limits::coordinate,
                              .help = "Where the stroke starts."});
    visitor.vector(cut.to, {.key = "to",
                            .unit = "px",
                            .min = -limits::coordinate,
                            .max = limits::coordinate,
                            .help = "Where the stroke ends."});
}

} // namespace metablobs
