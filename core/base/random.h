#pragma once

#include <cstdint>

namespace metablobs {

/// SplitMix64. The standard distributions differ between libraries, and a seed must not.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From `low` up to, but not including, `high`.
    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    /// From 0 to `count` - 1.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

private:
    std::uint64_t m_state;
};

} // namespace metablobs
