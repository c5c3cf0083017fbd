#include "core/scene/look/backdrop.h"

#include "core/base/error.h"
#include "core/geometry/stored_picture.h"
#include "core/param/param.h"

namespace metablobs {

void describe(ParamVisitor& visitor, Backdrop& backdrop)
{
    visitor.choice(backdrop.type, {"none", "gradient", "radial", "picture"},
                   {.key = "type",
                    .role = Role::Variant,
                    .help = "The plain background, a straight or a round gradient, or a picture."});
    const bool straight = backdrop.type == BackdropType::Gradient;
    const bool graded = straight || backdrop.type == BackdropType::Radial;
    visitor.color(backdrop.from,
                  {.key = "from", .active = graded, .help = "The colour at the gradient's start or centre."});
    visitor.color(backdrop.to, {.key = "to", .active = graded, .help = "The colour at the gradient's end."});
    visitor.real(backdrop.angle,
                 {.key = "angle",
                  .unit = "°",
                  .min = -360.0,
                  .max = 360.0,
                  .sliderMax = 360.0,
                  .active = straight,
                  .help = "Where the gradient starts: 0 is the right of the picture, 90 its top."});
    if (backdrop.type != BackdropType::Picture)
        return; // a picture that is not shown would only weigh the file down
    visitor.text(backdrop.picture,
                 {.key = "picture",
                  .most = std::size_t{24} << 20,
                  .role = Role::OwnEditor,
                  .help = "The picture, as data:image/png;base64, and then the PNG. It covers the canvas."});
}

void checkRules(const Backdrop& backdrop)
{
    within("picture", [&] { checkStoredPicture(backdrop.picture); });
}

} // namespace metablobs
