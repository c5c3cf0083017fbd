#include "app/command.h"
#include "app/scene_options.h"

namespace metablobs {
namespace {

int runCheck(const Arguments& arguments)
{
    readScene(arguments);
    return Done;
}

} // namespace

const Command checkCommand{.name = "check",
                           .synopsis = "PRESET",
                           .summary = "Validates a preset, and is silent if it is good.",
                           .declare = declareSceneOptions,
                           .run = runCheck};

} // namespace metablobs
