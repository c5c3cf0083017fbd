#pragma once

#include "core/base/vec2.h"

#include <vector>

namespace metablobs {

class ParamVisitor;

/// The rectangle that keeps blobs in.
struct Walls {
    bool custom = false; ///< false puts the walls on the canvas edges, true on `from` and `to`
    Vec2 from;
    Vec2 to{320.0, 200.0};
    bool left = true;
    bool top = true;
    bool right = true;
    bool bottom = true;
    bool crop = false; ///< whether the field ends at them

    bool operator==(const Walls&) const = default;
};

enum class ObstacleType { Box, Disc, Line };

/// Something fixed that blobs run into.
struct Obstacle {
    ObstacleType type = ObstacleType::Box;
    Vec2 from{140.0, 120.0}; ///< a box's corner, a disc's centre or a line's end
    Vec2 to{180.0, 140.0};   ///< the opposite corner, a point on the rim or the other end
    double thickness = 4.0;  ///< of a line
    bool visible = true;     ///< whether it adds to the field, like a blob of its shape
    double tint = 0.0;

    bool operator==(const Obstacle&) const = default;
};

/// Blobs warm near the bottom wall, cool near the top one, and are lifted by their warmth.
struct Heat {
    bool enabled = false;
    double lift = 1200.0; ///< pixels a second squared, upward, on a blob that is fully warm
    double time = 3.0;    ///< seconds from cold to warm at radius 20
    double zone = 0.15;   ///< the share of the walls' height that warms, and the share that cools

    bool operator==(const Heat&) const = default;
};

struct World {
    Vec2 gravity{0.0, 600.0};
    double drag = 0.1;       ///< the rate at which speed is lost, a second
    double attraction = 0.0; ///< pixels a second squared between touching blobs of radius 20
    bool merge = false;
    double mergeTime = 0.2;
    double mergeRadius = 60.0;
    bool split = false;
    double splitRadius = 50.0;
    double splitStretch = 1.5;
    bool rest = false;
    bool startSettled = false;
    bool slowBounces = false;
    Heat heat;
    Walls walls;
    std::vector<Obstacle> obstacles;

    bool operator==(const World&) const = default;
};

void describe(ParamVisitor& visitor, Walls& walls);
void describe(ParamVisitor& visitor, Heat& heat);
void describe(ParamVisitor& visitor, Obstacle& obstacle);
void describe(ParamVisitor& visitor, World& world);

/// Throws Error, with a key path below `world`, where settings contradict each other.
void checkRules(const World& world);

} // namespace metablobs
