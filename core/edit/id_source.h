#pragma once

#include "core/base/limits.h"
#include "core/scene/scene.h"

#include <set>

namespace metablobs {

/// Hands out unused ids, rising from the highest in use.
class IdSource {
public:
    explicit IdSource(const Scene& scene)
    {
        for (const Blob& blob : scene.blobs)
            m_used.insert(blob.id);
        m_next = m_used.empty() ? 0 : *m_used.rbegin() + 1;
    }

    BlobId take()
    {
        while (m_next > limits::blobId || m_used.contains(m_next))
            m_next = m_next > limits::blobId ? 0 : m_next + 1;
        m_used.insert(m_next);
        return m_next;
    }

private:
    std::set<BlobId> m_used;
    BlobId m_next = 0;
};

} // namespace metablobs
