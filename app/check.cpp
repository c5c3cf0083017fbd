#include "app/command.h"
#include "app/scene_options.h"

namespace metablobs {
namespace {

void runCheck(const Arguments& arguments)
{
    readScene(arguments);
}

} // namespace

const Command checkCommand{.name = "check",
                           .synopsis = "PRESET",
                           .summary = "Validates a preset, and is silent if it is good.",
                           .declare = declareSceneOptions,
                           .run = runCheck};

} // namespace metablobs
