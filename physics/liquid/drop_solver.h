#pragma once

#include "core/base/function_ref.h"
#include "physics/liquid/drop_contacts.h"

namespace metablobs {

/// What a liquid is like, in pixels and seconds. See `Liquid` for each.
struct Fluid {
    double spacing = 4.0;
    double density = 1.0;
    double viscosity = 0.0;
    double cohesion = 0.0;
    double stickiness = 0.0;
};

/// The longest step, in seconds, that keeps a liquid's volume and cohesion. `fall` is gravity times its depth.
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
    Drop at(int index) const;
    void set(int index, const Drop& drop);
    void add(const Drop& drop);

    /// Keeps the drops for which `keep` is true, as it leaves them.
    void filter(FunctionRef<bool(Drop&)> keep);

    /// Call before the steps of each frame. `fluids` holds each kind.
    void prepare(std::span<const Fluid> fluids, double stepSeconds);

    void step(Vec2 gravity, double drag, Solids& solids);

private:
    void layOutGrid();
    void spreadKinds(DropRun run);

    DropArrays m_drops;
    DropGrid m_grid;
    DropContacts m_contacts;
    std::vector<DropKind> m_kinds;
    double m_seconds = 0.0;
    int m_passes = 1; ///< of viscosity
    bool m_laidOut = false;
};

} // namespace metablobs
