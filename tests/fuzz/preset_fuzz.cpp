// Any text gives a scene or an Error. A scene that was read is saved and read again without a change, and its
// first frames move and are drawn.

#include "core/base/error.h"
#include "core/io/preset/preset.h"
#include "core/render/renderer.h"
#include "physics/replay.h"

#include <QGuiApplication>

#include <condition_variable>
#include <cstdlib>
#include <thread>

namespace metablobs {
namespace {

/// A scene may rightly take hours, so a slow one is stopped.
void playBriefly(const std::shared_ptr<const Scene>& scene)
{
    std::stop_source stop;
    const std::jthread alarm([&stop](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, finished, std::chrono::milliseconds(200),
                                               [] { return false; });
        stop.request_stop();
    });
    constexpr int lastFrame = 5;
    const PoseReader read = replay(scene, stop.get_token())();
    QImage image;
    Renderer().render(*scene, read(lastFrame), fittedView(scene->canvas, 32, 24), image,
                      colorModeOf(scene->look));
}

} // namespace
} // namespace metablobs

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it, and Qt keeps the reference
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const auto* const fonts = new QGuiApplication(*argc, *argv);
    return fonts ? 0 : 1;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace metablobs;
    std::shared_ptr<const Scene> scene;
    try {
        scene = std::make_shared<const Scene>(parseScene({reinterpret_cast<const char*>(data), size}));
        playBriefly(scene);
    } catch (const Error&) {
        if (!scene)
            return 0;
    } catch (const Cancelled&) {
        // It was slow.
    }
    colorsAt(scene->palette, {.frame = 1000}, scene->fps);
    if (parseScene(serializeScene(*scene)) != *scene)
        std::abort();
    return 0;
}
