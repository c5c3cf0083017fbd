#pragma once

namespace metablobs {

class ParamVisitor;

/// When a blob exists. All are frames.
struct Life {
    static constexpr int endless = -1;

    int first = 0;
    int last = endless;
    int grow = 0;
    int shrink = 0;
    int melt = -1; ///< not a frame: the liquid that a ring turns into as it dies, if any

    bool contains(int frame) const { return frame >= first && (last == endless || frame <= last); }
    bool operator==(const Life&) const = default;
};

void describe(ParamVisitor& visitor, Life& life);

/// Throws Error, with a key path below `life`, for one that ends before it begins.
void checkRules(const Life& life);

/// The share of its size that a blob has at `frame`. It is above 0 just while the blob exists.
double growthAt(const Life& life, int frame);

} // namespace metablobs
