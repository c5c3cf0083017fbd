#pragma once

#include "core/base/eased.h"
#include "core/clip/pose.h"
#include "physics/blobs/heat.h"
#include "physics/blobs/lineage.h"
#include "physics/blobs/point_path.h"
#include "physics/bodies/anchor.h"
#include "physics/bodies/grip.h"

#include <memory>
#include <optional>
#include <variant>

namespace metablobs {

/// A span of time in which something changes smoothly.
struct Transition {
    double duration = 0.0; ///< seconds
    double elapsed = 0.0;

    bool isOver() const { return elapsed >= duration; }
    double progress() const { return isOver() ? 1.0 : eased(elapsed / duration); }
};

/// The easing of a merged or cut ring's rest shape from the outline that it was born with to a circle.
/// Were it round at once, it would kick its neighbours away.
struct Rounding {
    std::vector<Vec2> from;
    std::vector<Vec2> to;
    Transition transition;
};

/// The hand of a grip: the pointer, or from 0 the index of a take. The keyed position of the blob with the id
/// N holds as the hand `firstPathHand` - N.
constexpr int liveHand = -1;
constexpr int firstPathHand = -2;

/// Stands where the scene and its keys put it, whatever pulls at it: a stencil.
struct Placed {};

/// One blob of a running scene.
struct LiveBlob {
    /// What moves it: the forces on a body, a path of its own, the ring that it rides on, or nothing.
    using Mover = std::variant<std::unique_ptr<Body>, PointPath, Anchor, Placed>;

    BlobPose pose; ///< with no nodes, and at its full weight
    Lineage lineage;
    Mover mover;
    std::vector<Grip> grips;
    std::optional<Vec2> pin;
    Warmth warmth;
    Vec2 pull; ///< by attraction and heat, in pixels a second squared

    // What keys and its life have made of it; see KeyedBlobs.
    double growth = 1.0;
    double undersize = 1.0;   ///< a ring too small to simulate is drawn at this share of its size
    double stretch = 1.0;     ///< of a ring's rest shape
    double partsRadius = 0.0; ///< for a remade ring: that of its parts together, when it was last resized

    // For a ring that came of a merge or a split.
    bool remade = false;
    Transition fadeIn;
    Rounding rounding;

    /// Each is null unless that is what moves the blob.
    Body* body() const;
    Ring* ring() const;
    PointPath* path() { return std::get_if<PointPath>(&mover); }
    Anchor* anchor() { return std::get_if<Anchor>(&mover); }

    /// Keeps the grips, unless it becomes a rider.
    void setMover(Mover next);

    /// Ties it down if the scene's blob of its id is a pinned ring.
    void pinAs(const BlobIndex& blobs);

    void addGrip(Grip grip);

    /// Throws the blob as the hand was moving.
    void letGo(const Grip& grip, double fps);

    /// Changes a body's velocities for the step that starts `share` of the way through the frame.
    void applyForces(const Scene& scene, const Arena& arena, double share, double seconds);

    /// Moves its fade and its rounding on.
    void age(double seconds);

    /// Whether it has been a ring of its own for long enough to merge or split again.
    bool isSettled() const { return fadeIn.isOver() && rounding.transition.isOver(); }

    /// Its pose, with its nodes.
    BlobPose drawn() const;
};

} // namespace metablobs
