#pragma once

#include "core/clip/pose.h"
#include "core/field/contour.h"
#include "core/field/view.h"
#include "core/scene/scene.h"
#include "physics/playback/recording.h"
#include "physics/playback/shown_rate.h"

#include <QImage>

#include <memory>
#include <optional>

namespace metablobs {

constexpr int mode13hWidth = 320;
constexpr int mode13hHeight = 200;

/// What the transport is doing.
enum class PlayMode {
    Free,      ///< the scene runs for ever, and throws are not kept
    Timeline,  ///< the in and out points play from baked poses, exactly as an export gives them
    Recording, ///< the scene runs on from the playhead, and throws and cuts become takes
};

/// What the window wants drawn.
struct FrameRequest {
    std::optional<View> view; ///< none for the scene's own pixels
    bool preview = false;
    bool edge = false;
    bool onionSkin = false;
    bool exportsRate = false; ///< shows only the frames that the export keeps
    bool indices = true;      ///< without them, a smooth frame has no `image` and is drawn only once

    bool operator==(const FrameRequest&) const = default;
};

/// The frames that the scene's export keeps.
ShownRate exportedRate(const Scene& scene);

/// One finished picture, with what it was made from. The engine never changes one that it has handed over.
struct Frame {
    std::shared_ptr<const Scene> scene;
    Pose pose;
    int playhead = 0;
    Recorded recorded;
    View view;
    QImage image;              ///< the Indexed8 framebuffer, of `view`
    QImage preview;            ///< Indexed8, 320x200, in the VGA's six bits
    QImage screen;             ///< `image` in colours, or the smooth picture, ready to paint
    QImage onionSkin;          ///< to paint over `screen`; null when there is none
    std::vector<Contour> edge; ///< at the threshold, in pixels of `view`
    double milliseconds = 0.0; ///< spent on physics and rendering
    Scene keyed;

    /// The scene, with the look that its keys give at this frame.
    const Scene& shownScene() const { return pose.look.empty() ? *scene : keyed; }
};

} // namespace metablobs
