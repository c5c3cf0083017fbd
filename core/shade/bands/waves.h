#pragma once

#include <array>
#include <cstdint>

namespace metablobs {

/// A table of small signed values, as bytes, that covers every argument that a plasma can give it.
class Wave {
public:
    static constexpr int reach = 2 * 8192 + 1024; ///< two coordinates, the phase and a few waves

    template <typename Function>
    explicit Wave(const Function& function)
    {
        for (int k = -reach; k < reach; ++k)
            m_values[reach + k] = static_cast<std::uint8_t>(function(k));
    }

    int operator()(int k) const { return static_cast<std::int8_t>(*from(k)); }
    const std::uint8_t* from(int k) const { return &m_values[reach + k]; }

private:
    std::array<std::uint8_t, 2 * std::size_t{reach}> m_values{};
};

/// The waves of the two plasmas of Relsoft's QuickBASIC demo of 2003. docs/effects.md has the formulas.
struct Waves {
    Wave a; ///< within 16 of zero
    Wave b; ///< within 32
    Wave c; ///< within 16
    Wave g; ///< within 32
};

const Waves& plasmaWaves();

} // namespace metablobs
