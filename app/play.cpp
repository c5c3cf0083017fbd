#include "app/scene_options.h"
#include "app/subcommand.h"
#include "ui/window/launch.h"

namespace metablobs {
namespace {

void declarePlay(Arguments& arguments)
{
    arguments.addOption({"screen"}, "N", "The monitor to play on, counting from 0.");
    declareSceneAndPaletteOptions(arguments);
}

int runPlay(const Arguments& arguments)
{
    constexpr int mostScreens = 64;
    const int screen = arguments.has("screen") ? arguments.integer("screen", 0, mostScreens - 1) : -1;
    return runPlayer(readRecoloredScene(arguments), screen);
}

} // namespace

const Subcommand playCommand{.name = "play",
                             .synopsis = "PRESET",
                             .summary = "Plays full screen; blobs can still be thrown.",
                             .opensWindow = true,
                             .declare = declarePlay,
                             .run = runPlay};

} // namespace metablobs
