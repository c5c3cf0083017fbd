#include "app/command.h"
#include "app/scene_options.h"
#include "ui/launch.h"

namespace metablobs {
namespace {

int runEdit(const Arguments& arguments)
{
    applyThreadLimit(arguments);
    return runEditor(arguments.operands(1).value(0), readAssignments(arguments));
}

} // namespace

const Command editCommand{.synopsis = "[PRESET]",
                          .summary = "Opens the editor.",
                          .opensWindow = true,
                          .declare = declareSceneOptions,
                          .run = runEdit};

} // namespace metablobs
