#include "ui/document/scene_patch.h"

#include "core/io/preset/preset.h"

#include <algorithm>
#include <utility>

namespace metablobs {
namespace {

template <typename Item>
std::size_t heldBy(const Item& /*item*/)
{
    return 0;
}

template <typename Item>
std::size_t heldBy(const std::vector<Item>& items)
{
    return items.size() * sizeof(Item);
}

std::size_t heldBy(const std::string& text)
{
    return text.size();
}

std::size_t heldBy(const Blob& blob)
{
    return blob.name.size() + heldBy(blob.shape.outline);
}

std::size_t heldBy(const Track& track)
{
    return track.setting.path.size() + heldBy(track.keys);
}

std::size_t heldBy(const Falloff& falloff)
{
    return falloff.formula.size() + heldBy(falloff.points);
}

std::size_t heldBy(const Scheme& scheme)
{
    return heldBy(scheme.colors) + heldBy(scheme.ramps) + heldBy(scheme.entries);
}

} // namespace

ScenePatch::ScenePatch(Scene from, Scene to) : m_rest(std::move(to))
{
    const Long::Lists before = takeOut(from);
    std::apply([&]<typename... List>(List&&... after) { (compare(std::get<List>(before), after), ...); },
               takeOut(m_rest));
    // What is left is small, and its text is a fair measure that no new setting can escape.
    m_bytes += sizeof(ScenePatch) + serializeScene(m_rest).size();
}

Scene ScenePatch::appliedTo(Scene from) const
{
    Long::Lists lists = takeOut(from);
    const auto apply = [&]<typename Item>(const std::vector<Splice<Item>>& splices) {
        auto& list = std::get<std::vector<Item>>(lists);
        for (const Splice<Item>& splice : splices) {
            const auto first = list.begin() + splice.first;
            if (splice.replaced == splice.items.size())
                std::ranges::copy(splice.items, first);
            else
                list.insert(list.erase(first, first + splice.replaced), splice.items.begin(),
                            splice.items.end());
        }
    };
    std::apply([&](const auto&... splices) { (apply(splices), ...); }, m_splices);
    Scene scene = m_rest;
    putBack(std::move(lists), scene);
    return scene;
}

ScenePatch::Long::Lists ScenePatch::takeOut(Scene& scene)
{
    std::vector<std::vector<Vec2>> paths;
    for (Take& take : scene.takes)
        paths.push_back(std::exchange(take.path, {}));
    for (Liquid& liquid : scene.liquids)
        paths.push_back(std::exchange(liquid.drops, {}));
    std::vector<std::string> pictures(scene.reliefs.size());
    for (std::size_t i = 0; i < pictures.size(); ++i)
        pictures[i].swap(scene.reliefs[i].picture);
    pictures.push_back(std::exchange(scene.look.backdrop.picture, {}));
    return {std::exchange(scene.blobs, {}),
            std::exchange(scene.takes, {}),
            std::move(paths),
            std::exchange(scene.cuts, {}),
            std::exchange(scene.tracks, {}),
            std::exchange(scene.falloffs, {}),
            std::exchange(scene.palette.schemes, {}),
            std::move(pictures)};
}

void ScenePatch::putBack(Long::Lists lists, Scene& scene)
{
    std::vector<std::vector<Vec2>> paths;
    std::vector<std::string> pictures;
    std::tie(scene.blobs, scene.takes, paths, scene.cuts, scene.tracks, scene.falloffs, scene.palette.schemes,
             pictures) = std::move(lists);
    auto path = paths.begin();
    for (Take& take : scene.takes)
        take.path = std::move(*path++);
    for (Liquid& liquid : scene.liquids)
        liquid.drops = std::move(*path++);
    for (std::size_t i = 0; i < scene.reliefs.size(); ++i)
        scene.reliefs[i].picture = std::move(pictures[i]);
    scene.look.backdrop.picture = std::move(pictures.back());
}

/// Lists of one length differ in runs of items. Otherwise, all between a common start and end is replaced.
template <typename Item>
void ScenePatch::compare(const std::vector<Item>& from, std::vector<Item>& to)
{
    const auto add = [&](std::size_t first, std::size_t replaced, std::size_t count) {
        const auto items = std::make_move_iterator(to.begin() + first);
        Splice<Item> splice{first, replaced, {items, items + count}};
        m_bytes += sizeof(splice) + heldBy(splice.items);
        for (const Item& item : splice.items)
            m_bytes += heldBy(item);
        std::get<std::vector<Splice<Item>>>(m_splices).push_back(std::move(splice));
    };
    if (from.size() != to.size()) {
        const auto [oldStart, newStart] = std::ranges::mismatch(from, to);
        const auto [oldEnd, newEnd] = std::mismatch(from.rbegin(), std::make_reverse_iterator(oldStart),
                                                    to.rbegin(), std::make_reverse_iterator(newStart));
        return add(oldStart - from.begin(), oldEnd.base() - oldStart, newEnd.base() - newStart);
    }
    for (std::size_t end = 0; end < to.size(); ++end) {
        const std::size_t first = end;
        while (end < to.size() && from[end] != to[end])
            ++end;
        if (end > first)
            add(first, end - first, end - first);
    }
}

} // namespace metablobs
