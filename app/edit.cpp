#include "app/command.h"
#include "app/scene_options.h"
// ui/launch.h is called here once it exists.

namespace metablobs {
namespace {

int runEdit(const Arguments& arguments)
{
    applyThreadLimit(arguments);
    return Done;
}

} // namespace

const Command editCommand{.synopsis = "[PRESET]",
                          .summary = "Opens the editor.",
                          .opensWindow = true,
                          .declare = declareSceneOptions,
                          .run = runEdit};

} // namespace metablobs
