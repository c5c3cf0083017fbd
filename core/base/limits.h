#pragma once

#include <cstddef>

/// What a scene may ask for. Each limit lies above real use, and input past one is refused at once.
namespace metablobs::limits {

constexpr int side = 8192; ///< of a canvas or a rendered frame, in pixels
constexpr int points = 20'000;
constexpr int rings = 2'000;
constexpr int drops = 200'000; ///< of all liquids together
constexpr int liquids = 8;
constexpr double spacingRatio = 4.0; ///< of any two liquids' drop sizes
constexpr int emitters = 256;
constexpr int particles = 20'000; ///< alive at once, of all emitters together
constexpr int emitterId = 998;
constexpr int stencils = 100;
constexpr std::size_t stencilCorners = 100'000; ///< in the contours of one stencil
constexpr int blobId = 999'999;
constexpr int pieceId = 2'000'000'000;      ///< of a ring that a split makes, which a take may grip
constexpr std::size_t takePoints = 500'000; ///< in all takes together: over two hours at 60 fps
constexpr std::size_t tracks = 20'000;
constexpr std::size_t keys = 100'000; ///< in all tracks together
constexpr int frame = 10'000'000;
constexpr double coordinate = 100'000.0; ///< pixels either side of the origin
constexpr double speed = 20'000.0;       ///< pixels a second, along either axis
constexpr std::size_t fileBytes = std::size_t{64} << 20;
constexpr int nesting = 16; ///< of a preset's lists and objects

} // namespace metablobs::limits
