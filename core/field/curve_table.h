#pragma once

#include "core/geometry/falloff/falloff.h"

#include <array>
#include <cstdint>
#include <memory>

namespace metablobs {

/// A falloff, sampled in the two ways that the kernels read it.
struct CurveTable {
    static constexpr int pieces = 4096;
    static constexpr int squares = 8192;
    static constexpr int zones = 32;

    /// A straight piece of the curve. It has its own rise, so that a step between two pieces stays sharp.
    struct Piece {
        float value = 0.0F;
        float rise = 0.0F;
    };

    CurveTable(const Falloff& source, std::uint64_t number);

    Falloff falloff;
    std::uint64_t serial; ///< tells it from an earlier table at the same address; never 0
    double lowest = 0.0;
    double highest = 0.0;
    double steepness = 0.0; ///< the greatest change of value for a unit of t

    /// Piece i starts at t = i / pieces. Those from t = 1 on are zero, and are read in pairs.
    alignas(64) std::array<Piece, pieces + 2> byDistance{};

    /// Entry i is the value at t^2 = i / squares, in units of `squareUnit`. The upper half is zero.
    alignas(64) std::array<std::int16_t, 2 * squares + 1> bySquare{};
    double squareUnit = 0.0;

    /// How wrong `bySquare` can be when it is read one entry off, anywhere from t^2 = zone / zones outward.
    std::array<double, zones + 1> squareError{};

    /// The same, less `relativeError` of the value. Where nothing subtracts, that part is no larger a share
    /// of the sum than of each source, however many overlap.
    std::array<double, zones + 1> squareExcess{};
    static constexpr double relativeError = 1.0 / 512.0;

    /// Rounding takes many curves a hair below zero, which does not count.
    bool dipsBelowZero() const { return lowest < -1e-9; }
    double peak() const { return highest > -lowest ? highest : -lowest; }
};

/// The tables of a scene's falloffs. Each is built when first used, and again only when its curve changes.
class CurveTables {
public:
    /// Drops the tables whose curves have changed or gone. `own` must outlive the calls to `find`.
    void update(std::span<const Falloff> own);

    /// An unknown name, as in a pose from before a curve was renamed, gives the default falloff.
    const CurveTable& find(const std::string& name);

private:
    std::span<const Falloff> m_own;
    std::vector<std::unique_ptr<const CurveTable>> m_tables;
    std::uint64_t m_built = 0;
};

} // namespace metablobs
