#pragma once

#include "core/scene/scene.h"

#include <tuple>

namespace metablobs {

/// What turns one scene into another. Of the lists that can be long, it holds only the items that differ, and
/// it holds a take's path or a picture only when that itself differs.
class ScenePatch {
public:
    ScenePatch(Scene from, Scene to);

    /// `from` must equal the scene that the patch was made from.
    Scene appliedTo(Scene from) const;

    /// About the memory that it holds.
    std::size_t bytes() const { return m_bytes; }

private:
    /// Puts `items` in the place of `replaced` others, from `first` on.
    template <typename Item>
    struct Splice {
        std::size_t first = 0;
        std::size_t replaced = 0;
        std::vector<Item> items;
    };

    template <typename... Items>
    struct ListsOf {
        using Lists = std::tuple<std::vector<Items>...>;
        using Splices = std::tuple<std::vector<Splice<Items>>...>;
    };
    using Long = ListsOf<Blob, Take, std::vector<Vec2>, Cut, Track, Falloff, Scheme, std::string>;

    static Long::Lists takeOut(Scene& scene);
    static void putBack(Long::Lists lists, Scene& scene);

    template <typename Item>
    void compare(const std::vector<Item>& from, std::vector<Item>& to);

    Scene m_rest; ///< the other scene, without its long lists
    Long::Splices m_splices;
    std::size_t m_bytes = 0;
};

} // namespace metablobs
