#include "app/scene_options.h"
#include "app/subcommand.h"

namespace metablobs {
namespace {

int runCheck(const Arguments& arguments)
{
    readScene(arguments);
    return Done;
}

} // namespace

const Subcommand checkCommand{.name = "check",
                              .synopsis = "PRESET",
                              .summary = "Validates a preset, and is silent if it is good.",
                              .declare = declareSceneOptions,
                              .run = runCheck};

} // namespace metablobs
