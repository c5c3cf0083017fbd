#pragma once

#include "core/scene/keys/keyed_scene.h"
#include "physics/blobs/live_blob.h"

#include <list>
#include <unordered_set>

namespace metablobs {

/// A ring that comes of a merge or a split has a neck or two corners, which fewer nodes cannot follow.
constexpr std::size_t fewestHeirNodes = 16;

/// The blobs of a running scene, in the scene's order, with each piece after the blob that it came from.
class LiveBlobs {
public:
    std::list<LiveBlob>& all() { return m_all; }
    std::span<Body* const> bodies() const { return m_bodies; }

    /// The scene's blobs, which the live ones descend from, with their keyed values at the present frame.
    const BlobIndex& sceneBlobs() const { return m_blobs; }
    void setScene(const KeyedScene& keyed);

    /// What a blob emits, by its parts.
    Emission emissionOf(const LiveBlob& live) const { return live.lineage.emission(m_blobs, m_mixing); }

    /// Puts a rider at its place on its ring.
    void seat(LiveBlob& rider) const;

    /// That ring of the scene, or the one that it has merged into. Null while it is not alive.
    const LiveBlob* ringWithPart(BlobId blob) const;

    /// Where `carrier` has what rides on the scene's ring `hostId`, and is at `place` while that is at its
    /// start.
    Anchor anchorOn(const LiveBlob& carrier, BlobId hostId, Vec2 place) const;

    /// To be called after blobs have been added, removed or given new bodies.
    void reindex();

    /// Null when there is none.
    LiveBlob* find(BlobId id) const;

    /// None when the scene has as many rings as it may.
    std::optional<BlobId> takePieceId();

    /// A ring that descends from `lineage`, and at first rests as `outline` lies on the canvas.
    LiveBlob makeHeir(b2World& world, BlobId id, Lineage lineage, std::span<const Vec2> outline,
                      double mass) const;

    /// Puts `heirs` in place of the rings `gone`, with their momentum, their riders and their grips.
    /// The old rings fade out over `fadeTime` seconds as the heirs fade in.
    void replace(std::span<LiveBlob* const> gone, std::list<LiveBlob> heirs, double fadeTime);

    /// Ends the fades of all rings, if any is drawn on one of these.
    void endFadesOn(const std::unordered_set<BlobId>& rings);

    /// Moves fades and roundings on.
    void age(double seconds);

    /// Copies the blobs' positions and velocities into their poses.
    void updatePoses();

    /// Appends the blobs, and then what is fading out.
    void draw(std::vector<BlobPose>& blobs, std::vector<MixedSource>& mixed) const;

private:
    /// A ring that is gone, but still drawn, on the rings that took its place.
    struct Afterimage {
        BlobPose pose; ///< at its full weight
        Lineage lineage;
        double strength = 1.0; ///< as the fade began
        std::vector<Anchor> nodes;
        Transition fadeOut;
    };

    const Ring& ringOf(const Anchor& anchor) const { return *find(anchor.ring())->ring(); }
    void passOnAnchors(const LiveBlob& gone, std::list<LiveBlob>& heirs, double fadeTime);

    BlobIndex m_blobs;
    BlobIndex m_unkeyed;
    TintMixing m_mixing = TintMixing::Numbers;
    std::list<LiveBlob> m_all;
    std::vector<Afterimage> m_afterimages;
    std::unordered_map<BlobId, LiveBlob*> m_byId;
    std::vector<Body*> m_bodies;
    int m_rings = 0;
    int m_piecesMade = 0;
};

} // namespace metablobs
