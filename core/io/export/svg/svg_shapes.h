#pragma once

#include "core/field/view.h"
#include "core/io/export/svg/curve_fit.h"

#include <QSizeF>

#include <deque>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>

namespace metablobs {

/// The shapes of one SVG file. In an animation, one that has been written before, there or elsewhere in the
/// picture, is only referred to. What is remembered is bounded, so a long file takes no more memory.
class SvgShapes {
public:
    SvgShapes(const View& view, bool animated);

    bool isAnimated() const { return m_animated; }

    /// How many samples to a pixel edges are traced with, and given in.
    int fineness() const { return m_fineness; }

    /// Elements that cover the inside of `edges`, by the even-odd rule. They take their paint from a group.
    std::string elements(std::vector<Edge> edges);

    /// The attribute that clips an element to the inside of `edges`, with a space before it.
    std::string clipTo(std::span<const Edge> edges);

    /// What `clipTo` has referred to since the last call. It must not go in a group that may be hidden.
    std::string takeClipPaths() { return std::exchange(m_clipPaths, {}); }

private:
    struct Known {
        std::string id;
        Edge edge;
        Vec2 centre;
        QSizeF size;
    };
    using IdsByData = std::unordered_map<std::string, std::string>;

    std::string loneElement(Edge edge);
    std::string pathElement(const std::string& data);
    std::string newId();
    std::string remember(IdsByData& ids, const std::string& data);

    int m_fineness;
    bool m_animated;
    int m_idCount = 0;
    std::deque<Known> m_known; ///< the newest first
    std::size_t m_knownPoints = 0;
    IdsByData m_pathIds;
    IdsByData m_clipIds;
    std::size_t m_rememberedBytes = 0;
    std::string m_clipPaths;
};

} // namespace metablobs
