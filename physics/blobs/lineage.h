#pragma once

#include "core/scene/scene.h"

#include <unordered_map>

namespace metablobs {

/// A scene's blobs by id. The pointers last as long as the scene.
using BlobIndex = std::unordered_map<BlobId, const Blob*>;

BlobIndex indexBlobs(const Scene& scene);

/// Which of the scene's blobs a blob is made of, after any merges. Its look and material are worked out from
/// theirs, so edits to those still reach it.
class Lineage {
public:
    explicit Lineage(BlobId origin) : m_origin(origin), m_parts{{origin, 1.0}} {}

    struct Part {
        BlobId blob = 0;
        double share = 0.0; ///< of the area
    };

    /// The part that gives what cannot be blended, such as the falloff.
    BlobId origin() const { return m_origin; }
    std::span<const Part> parts() const { return m_parts; }

    /// Mixes `other` in, so that it makes up `share` of the whole.
    void absorb(const Lineage& other, double share);

    /// Leaves out the parts that `blobs` lacks. It must have the origin.
    void keepOnly(const BlobIndex& blobs);

    /// Where tints mix by colour, a number between two would be a third colour, so it has the origin's.
    Emission emission(const BlobIndex& blobs, TintMixing mixing) const;
    Material material(const BlobIndex& blobs) const;

private:
    template <typename Struct>
    Struct blend(const BlobIndex& blobs, Struct Blob::*group,
                 std::initializer_list<double Struct::*> members) const;

    BlobId m_origin;
    std::vector<Part> m_parts;
};

/// A source of field that does not simply emit as its origin does: it is merged, fading or growing.
struct MixedSource {
    std::size_t place = 0; ///< in the pose
    Lineage lineage;
    double strength = 1.0; ///< the share of its weight that shows
    double growth = 1.0;   ///< and of its reach and inset

    /// Weakens what the lineage would emit in full.
    void temper(Emission& emission) const;
};

} // namespace metablobs
