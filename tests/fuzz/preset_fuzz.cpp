// Any text gives a scene or an Error, and a scene that was read is saved and read again without a change.

#include "core/base/error.h"
#include "core/io/preset/preset.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace metablobs;
    Scene scene;
    try {
        scene = parseScene({reinterpret_cast<const char*>(data), size});
    } catch (const Error&) {
        return 0;
    }
    colorsAt(scene.palette, {.frame = 1000}, scene.fps);
    if (parseScene(serializeScene(scene)) != scene)
        std::abort();
    return 0;
}
