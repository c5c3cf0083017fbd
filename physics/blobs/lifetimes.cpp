#include "physics/blobs/lifetimes.h"

#include <algorithm>

namespace metablobs {

double growthAt(const Blob& blob, const BlobIndex& blobs, int frame)
{
    const double own = growthAt(blob.life, frame);
    return isRider(blob) ? own * growthAt(blobs.at(blob.motion.host)->life, frame) : own;
}

double growthAt(const Lineage& lineage, const BlobIndex& blobs, int frame)
{
    double growth = 0.0;
    for (const Lineage::Part& part : lineage.parts()) {
        if (const auto blob = blobs.find(part.blob); blob != blobs.end())
            growth = std::max(growth, growthAt(*blob->second, blobs, frame));
    }
    return growth;
}

std::vector<int> birthsAndDeaths(const Scene& scene)
{
    std::vector<int> frames;
    for (const Blob& blob : scene.blobs) {
        if (blob.life.first > 0)
            frames.push_back(blob.life.first);
        if (blob.life.last != Life::endless)
            frames.push_back(blob.life.last + 1);
    }
    std::ranges::sort(frames);
    return frames;
}

} // namespace metablobs
