#pragma once

#include "physics/blobs/live_blobs.h"
#include "physics/collision/arena.h"
#include "physics/emitters/live_emitters.h"
#include "physics/liquid/liquid_hands.h"

#include <stop_token>

namespace metablobs {

/// The liquids of a running scene. A frame is `beginFrame`, a `step` after each of the bodies', and
/// `endFrame`.
class LiveLiquids {
public:
    /// What the liquids lie among. The scene has its keyed values at `frame`.
    struct Setting {
        const Scene& scene;
        const Arena& arena;
        LiveBlobs& blobs;
        int frame = 0;
    };

    /// Puts each liquid where it starts.
    void start(const Setting& setting);

    /// Carries on under an edited scene. A liquid whose start or drop size changed starts again; a patch that
    /// is added acts at once, and drops go with the patch or the take that made them.
    void retune(const Scene& before, const Setting& setting);

    bool isEmpty() const { return m_drops.isEmpty(); }

    /// `seconds` is the length of the frame's steps.
    void beginFrame(const Setting& setting, const LiveInput& input, double seconds);

    /// The step that ends `share` of the way through the frame. It changes the velocities of the bodies.
    void step(const Setting& setting, double share, double seconds, const std::stop_token& stop);

    /// Removes the drops that have left, and adds those of the frame's patches and emitters.
    void endFrame(const Setting& setting, const LiveEmitters& emitters);

    /// Call before blobs die: the rings that melt as they do become drops.
    void meltRings(const Setting& setting);

    void draw(const Scene& scene, std::vector<LiquidPose>& liquids) { m_drops.draw(scene, liquids); }

private:
    /// A liquid just before one of its patches erased some of it, kept for undo.
    struct Erasure {
        int liquid = 0;
        std::size_t patch = 0;
        DropStore::Snapshot before;
    };

    /// Returns false when that erasure has been forgotten.
    bool undoErasure(int liquid, std::size_t patch);

    void startLiquid(const Setting& setting, int liquid, int lastPatchFrame);
    void applyPatch(const Setting& setting, int liquid, std::size_t index);
    void removeLeavers(const Setting& setting);

    DropStore m_drops;
    LiquidHands m_hands;
    Solids m_solids;
    std::vector<std::size_t> m_awaited; ///< by liquid: how many of its patches wait for their frames
    std::vector<Erasure> m_erasures;    ///< the last few
    int m_substeps = 1;
};

/// Brings `solids` up to date with the arena's surfaces, or with the bodies as they now lie.
void findSurfaces(Solids& solids, const Arena& arena);
void findFloaters(Solids& solids, LiveBlobs& blobs);

} // namespace metablobs
