#include "core/scene/take.h"

#include "core/base/limits.h"
#include "core/param/param.h"

namespace metablobs {

void describe(ParamVisitor& visitor, Take& take)
{
    visitor.integer(take.blob, {.key = "blob",
                                .min = 0,
                                .max = limits::pieceId,
                                .role = Role::BlobReference,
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
