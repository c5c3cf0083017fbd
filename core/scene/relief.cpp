#include "core/scene/relief.h"

#include "core/base/error.h"
#include "core/geometry/stored_picture.h"
#include "core/param/param.h"

namespace metablobs {
namespace {

Param reliefLevel(std::string_view key, std::string_view help)
{
    return {.key = key,
            .unit = "levels",
            .min = -reliefLevelLimit,
            .max = reliefLevelLimit,
            .sliderMin = -255.0,
            .sliderMax = 510.0,
            .help = help};
}

void describeLand(ParamVisitor& visitor, Relief& relief)
{
    visitor.integer(relief.subdivisions, {.key = "subdivisions",
                                          .min = 1,
                                          .max = 10,
                                          .help = "How often the land is split into finer detail."});
    visitor.real(
        relief.roughness,
        {.key = "roughness",
         .max = 1.0,
         .help = "How tall each level of detail is beside the one before: low rolls, high is jagged."});
    visitor.integer(relief.variation, {.key = "variation",
                                       .max = 9999,
                                       .sliderMax = 100,
                                       .help = "Picks another land without changing the scene's seed."});
}

} // namespace

void describe(ParamVisitor& visitor, Relief& relief)
{
    visitor.choice(relief.type, {"land", "picture"},
                   {.key = "type",
                    .role = Role::Variant,
                    .help = "Random land from the scene's seed, or a picture's brightness."});
    visitor.real(relief.low, reliefLevel("low", "What the deepest land, or black, adds to the field."));
    visitor.real(relief.high, reliefLevel("high", "What the highest land, or white, adds to the field."));
    if (relief.type == ReliefType::Land) {
        describeLand(visitor, relief);
        return;
    }
    visitor.text(relief.picture, {.key = "picture",
                                  .most = std::size_t{16} << 20,
                                  .role = Role::OwnEditor,
                                  .help = "The height map, as data:image/png;base64, and then the PNG."});
}

void checkRules(const Relief& relief)
{
    if (relief.type == ReliefType::Picture)
        within("picture", [&] { checkStoredPicture(relief.picture); });
}

} // namespace metablobs
