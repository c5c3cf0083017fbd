#include "core/io/export/sheet/edge_watch.h"

#include "core/io/export/pixel_bounds.h"

namespace metablobs {

void EdgeWatch::add(const QImage& picture, const Shot& shot)
{
    if (m_cutOff)
        return;
    const QRect bounds = opaqueBounds(picture, m_clearIndex);
    if (bounds.isEmpty())
        return;
    Qt::Edges reached;
    reached.setFlag(Qt::LeftEdge, bounds.left() == 0);
    reached.setFlag(Qt::TopEdge, bounds.top() == 0);
    reached.setFlag(Qt::RightEdge, bounds.right() == picture.width() - 1);
    if (shot.index == 0)
        m_reachedAtFirst = reached;
    else if (reached & ~m_reachedAtFirst)
        m_cutOff = shot.frame;
}

std::optional<std::string> EdgeWatch::notice() const
{
    if (!m_cutOff)
        return std::nullopt;
    return "the sprite reaches the edge of the canvas at frame " + std::to_string(*m_cutOff)
           + ", and may be cut off";
}

} // namespace metablobs
