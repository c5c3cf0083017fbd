#pragma once

#include "core/base/function_ref.h"
#include "core/base/plane.h"
#include "core/clip/pose.h"
#include "core/field/box.h"
#include "core/field/tint_blend.h"
#include "core/field/view.h"

#include <cstdint>
#include <memory>

namespace metablobs {

/// The most pixels that the blobs of one frame may cover, counting each blob's box within the picture.
constexpr double coveredPixelLimit = 5e10;

/// How closely the field must follow its definition.
enum class Detail {
    Levels, ///< to within a level from 0 to 255, which is all that an index shows
    Slopes, ///< to a small fraction of a level, and smoothly, so that differences can be taken
};

struct StripRequest {
    static constexpr int widestMargin = 8;

    bool tints = false;
    TintMixing mixing = TintMixing::Numbers; ///< whether they come as a strip's `tint` or as its `blend`
    int margin = 1;                          ///< samples that can be read beyond each edge of a strip
    Detail detail = Detail::Slopes;
};

/// Some whole rows of the field, unrounded. Row 0 of each plane is picture row `top`.
/// Past its margin each row has 16 more floats of no meaning, so that it can be read in whole vectors.
struct FieldStrip {
    int top = 0;
    int worker = 0; ///< below `threadCount()`; no two strips with the same one are consumed at a time
    Plane<const float> level;
    Plane<const float> tint;      ///< the mean tint of the blobs that add here, or 0; null unless asked for
    Plane<const TintBlend> blend; ///< the strongest tints of those blobs; null unless asked for
};

/// The sum of a pose's sources. It keeps its tables and buffers, so a running scene allocates nothing.
/// What it gives depends on neither the thread count nor the instruction set.
class Field {
public:
    Field();
    ~Field();

    /// Chooses what the calls below draw. Throws Error for a view that is empty or past `limits::side`,
    /// and for blobs that cover more than `coveredPixelLimit`.
    void prepare(const Scene& scene, const Pose& pose, const View& view);

    /// Holds the pixels where the field may jump, so that its slope does not tell where an edge is. It may be
    /// empty, or reach beyond the picture.
    Box aroundSteps() const;

    /// Writes the field, rounded and clamped to 0..255. This is the fastest way to read it.
    void writeLevels(Plane<std::uint8_t> levels);

    /// Hands over every row once. `consume` may be called from several threads at a time.
    void forEachStrip(const StripRequest& request, FunctionRef<void(const FieldStrip&)> consume);
    void forEachStrip(bool withTints, FunctionRef<void(const FieldStrip&)> consume)
    {
        forEachStrip(StripRequest{.tints = withTints}, consume);
    }

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Throws Error unless a picture of the view can be made.
void checkView(const View& view);

/// Every sample of the view, row by row with no padding.
std::vector<float> sampleField(const Scene& scene, const Pose& pose, const View& view);

/// The strongest tints at each of those samples.
std::vector<TintBlend> sampleBlends(const Scene& scene, const Pose& pose, const View& view);

} // namespace metablobs
