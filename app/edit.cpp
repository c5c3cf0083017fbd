#include "app/scene_options.h"
#include "app/subcommand.h"
#include "ui/window/launch.h"

namespace metablobs {
namespace {

int runEdit(const Arguments& arguments)
{
    applyThreadLimit(arguments);
    return runEditor(arguments.operands(1).value(0), readChanges(arguments));
}

} // namespace

const Subcommand editCommand{.synopsis = "[PRESET]",
                             .summary = "Opens the editor.",
                             .opensWindow = true,
                             .declare = declareSceneOptions,
                             .run = runEdit};

} // namespace metablobs
