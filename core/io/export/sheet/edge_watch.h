#pragma once

#include "core/io/export/export_job.h"

namespace metablobs {

/// Looks for the first frame of a sprite to reach an edge that its first frame keeps clear of. The bottom is
/// taken for a floor.
class EdgeWatch {
public:
    explicit EdgeWatch(int clearIndex) : m_clearIndex(clearIndex) {}

    void add(const QImage& picture, const Shot& shot);

    /// None while no frame is cut off.
    std::optional<std::string> notice() const;

private:
    int m_clearIndex;
    Qt::Edges m_reachedAtFirst;
    std::optional<int> m_cutOff;
};

} // namespace metablobs
