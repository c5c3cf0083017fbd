#pragma once

#include "core/param/param.h"
#include "core/scene/scene.h"

#include <span>

namespace metablobs {

/// A number that blobs have: a setting, or one coordinate of it.
struct BlobNumber {
    std::string path; ///< as `--set` has it below the blob, such as `motion.amplitude.x`
    Param param;
    std::string_view axis; ///< "x", "y" or nothing
};

/// Those that have an effect on at least one of the blobs, in the order of their settings.
std::vector<BlobNumber> numbersOf(const Scene& scene, std::span<const BlobId> ids);

/// A change to one number of several blobs, which starts from each blob's own value.
struct Variation {
    enum class Method { Offset, Steps, Random };

    std::string path = "radius";
    Method method = Method::Random;
    double amount = 0.0;
    int seed = 0;
};

/// `varied` is the declaration of the number at the variation's path, which lends its unit and range.
void describe(ParamVisitor& visitor, Variation& variation, const Param& varied);

/// An amount that shows, but does not change the scene out of recognition.
double amountSuiting(const Param& varied, const Canvas& canvas);

/// Values stop at the ends of their range. Riders go along with their ring.
void varyBlobs(Scene& scene, std::span<const BlobId> ids, const Variation& variation);

} // namespace metablobs
