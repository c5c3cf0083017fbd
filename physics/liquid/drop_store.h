#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"
#include "physics/liquid/drop_solver.h"

namespace metablobs {

inline bool isSealed(const Walls& walls)
{
    return walls.left && walls.top && walls.right && walls.bottom;
}

/// The drops of a running scene, with their ids and where they came from. It never holds more than the limit.
class DropStore {
public:
    /// What made a drop, so that undoing that can take it away.
    struct Origin {
        enum class Type { Other, Patch, Take };
        Type type = Type::Other;
        std::size_t index = 0;
    };

    DropSolver& solver() { return m_solver; }
    bool isEmpty() const { return m_solver.count() == 0; }

    void add(int liquid, Vec2 place, Vec2 velocity, Origin origin);

    /// Adds those of the places that lie in `room`, but no more in one spot than could lie there at rest.
    void scatter(int liquid, double spacing, std::span<const Vec2> places, const Extent& room);

    /// How many more drops of a liquid would fill walls that are closed all round. Pouring stops there.
    int roomFor(const Scene& scene, int liquid) const;

    /// Adds drops wherever in `area` it is `inside`, and neither a solid nor another drop is in the way.
    void fill(const Scene& scene, int liquid, const Area& area, const Solids& solids,
              FunctionRef<bool(Vec2)> inside, Vec2 velocity, Origin origin);

    void removeIf(FunctionRef<bool(const DropSolver::Drop&, Origin)> isDoomed);

    /// One liquid's drops as they were at some moment.
    using Snapshot = std::vector<std::pair<DropSolver::Drop, Origin>>;
    Snapshot snapshotOf(int liquid) const;

    /// Puts those in place of the liquid's present drops.
    void restore(int liquid, const Snapshot& snapshot);

    /// Gives each liquid the number at its place in `numbers`. The drops of one that gets none are removed.
    void renumber(std::span<const int> numbers);

    void draw(const Scene& scene, std::vector<LiquidPose>& liquids);

private:
    struct Record {
        std::uint32_t id = 0;
        Origin origin;
    };

    DropSolver m_solver;
    std::vector<Record> m_records; ///< by rising id; a drop's number is its place here
    std::uint32_t m_nextId = 0;
    std::vector<int> m_indices; ///< by number, while drawing or removing
};

} // namespace metablobs
