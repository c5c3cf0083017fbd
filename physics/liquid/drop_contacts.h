#pragma once

#include "physics/liquid/relaxation.h"
#include "physics/liquid/solids.h"

namespace metablobs {

/// Where drops meet solids in one step. A solid counts as a mirror image of the liquid beside it: it adds
/// density and answers pressure, so that drops do not crowd along it.
class DropContacts {
public:
    /// Once the drops have moved and are sorted: puts them out of the solids, and adds the solids' density.
    void collide(const DropStep& step, const Solids& solids);

    /// Once the pressures are known: changes the velocities of drops and floaters, by equal and opposite
    /// impulses.
    void exchange(const DropStep& step, Solids& solids);

private:
    /// A solid near a drop, taken as flat: the drop is `offset` + dot(place, normal) from it.
    struct Contact {
        int drop = 0;
        Vec2 normal;
        double offset = 0.0;
        double least = 0.0; ///< the distance within which the drop counts as lost to the solid
        double nearness = 0.0;
        bool pressed = false;

        double distanceOf(Vec2 place) const { return offset + dot(place, normal); }
    };

    struct FloaterContact : Contact {
        std::size_t floater = 0;
        Floater::Touch touch;
        Vec2 seenAt; ///< where the drop was then; far from there, the floater cannot be taken as flat
    };

    void meetFloater(const DropStep& step, const Floater& floater, std::size_t index);
    void meetSurface(const DropStep& step, const Boundary& surface);
    void pushFloater(const DropStep& step, Floater& floater, std::span<const FloaterContact> contacts);

    static void pushOut(const DropStep& step, Contact& contact);
    static void addDensity(const DropStep& step, Contact& contact);
    static Vec2 answer(const DropStep& step, const Contact& contact, Vec2 solidVelocity, double share);

    std::vector<Contact> m_onSurfaces;
    std::vector<FloaterContact> m_onFloaters;
    std::vector<double> m_loads; ///< the mass of the drops that lean on each node of a floater
    std::vector<Vec2> m_impulses;
};

} // namespace metablobs
