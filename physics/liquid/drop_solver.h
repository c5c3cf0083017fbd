#pragma once

#include "core/base/function_ref.h"
#include "core/scene/liquid/fluid.h"
#include "physics/liquid/drop_contacts.h"

namespace metablobs {

/// The longest step, in seconds, that keeps a liquid's volume and cohesion. `fall` is gravity times its
/// depth.
double longestStep(const Fluid& fluid, double fall);

/// Moves the drops of up to eight liquids. The result depends on neither threads nor the instruction set.
class DropSolver {
public:
    struct Drop {
        Vec2 place;
        Vec2 velocity;
        int kind = 0;
        int number = 0; ///< below 2^28, for the owner to know it by, since drops change order
    };

    int count() const { return m_drops.count; }

    Drop at(int index) const
    {
        return {{m_drops.x[index], m_drops.y[index]},
                {m_drops.vx[index], m_drops.vy[index]},
                m_drops.kindOf(index),
                static_cast<int>(m_drops.tags[index] >> drop::kindBits)};
    }

    void set(int index, const Drop& drop)
    {
        m_drops.x[index] = static_cast<float>(drop.place.x);
        m_drops.y[index] = static_cast<float>(drop.place.y);
        m_drops.vx[index] = static_cast<float>(drop.velocity.x);
        m_drops.vy[index] = static_cast<float>(drop.velocity.y);
        m_drops.tags[index] = static_cast<std::uint32_t>(drop.number << drop::kindBits | drop.kind);
    }

    void add(const Drop& drop);

    /// Keeps the drops for which `keep` is true, as it leaves them.
    void filter(FunctionRef<bool(Drop&)> keep);

    /// Call before the steps of each frame. `fluids` holds each kind.
    void prepare(std::span<const Fluid> fluids, double stepSeconds);

    void step(Vec2 gravity, double drag, Solids& solids);

private:
    void layOutGrid();
    void spreadKinds(DropRun run, int pass);

    DropArrays m_drops;
    DropGrid m_grid;
    DropContacts m_contacts;
    std::vector<DropKind> m_kinds;
    double m_seconds = 0.0;
    int m_stepsLeftInGrid = 0; ///< until it is fitted to the drops again
};

} // namespace metablobs
