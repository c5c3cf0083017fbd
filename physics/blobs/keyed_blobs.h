#pragma once

#include "physics/blobs/live_blobs.h"

#include <map>

namespace metablobs {

/// Makes the live blobs follow their keys, and grow and shrink with their lives.
class KeyedBlobs {
public:
    /// The scene must last as long as this does.
    explicit KeyedBlobs(const Scene& scene);

    bool isEmpty() const { return m_changing.empty(); }
    bool isAnyBornOrDead(int frame) const;

    /// Gives the blobs the sizes, materials and emissions of this frame. Doing it again changes nothing.
    void applySettings(LiveBlobs& liveBlobs, Moment now) const;

    /// At the start of the step to `now`: sends each blob that is led toward its keyed position, and lets
    /// go of each ring whose path has ended.
    void lead(LiveBlobs& liveBlobs, Moment now) const;

    /// At the end of that step: puts each point that is led on its path, and takes hold of each ring whose
    /// path begins.
    void place(LiveBlobs& liveBlobs, Moment now) const;

private:
    /// Whether keys decide where the blob is at that moment, and during the step to it.
    bool isLedAt(BlobId blob, Moment now) const;
    bool isLedInto(BlobId blob, Moment now) const;

    const Scene* m_scene;
    std::unordered_set<BlobId> m_changing; ///< those with tracks or a life, and their riders
    std::map<BlobId, std::vector<const Track*>> m_paths;
    std::vector<int> m_birthsAndDeaths;
};

} // namespace metablobs
