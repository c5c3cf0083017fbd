#include "ui/document/selection.h"

#include "ui/document/document.h"

#include <algorithm>
#include <utility>

namespace metablobs {

Selection::Selection(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_liquids(document.scene().liquids.size())
{
    connect(&document, &Document::loaded, this, [this] { set({}); });
    connect(&document, &Document::changed, this, &Selection::followScene);
}

void Selection::followScene()
{
    // A liquid's handle is its place, which may now be another's.
    const Scene& scene = m_document.scene();
    std::vector<BlobId> kept = m_ids;
    if (std::exchange(m_liquids, scene.liquids.size()) != scene.liquids.size())
        std::erase_if(kept, [&](BlobId id) { return findLiquid(scene, id) != nullptr; });
    set(std::move(kept));
}

bool Selection::hasBlobs() const
{
    return std::ranges::any_of(m_ids,
                               [this](BlobId id) { return findBlob(m_document.scene(), id) != nullptr; });
}

bool Selection::hasBlobsOrEmitters() const
{
    return std::ranges::any_of(m_ids, [this](BlobId id) { return !findLiquid(m_document.scene(), id); });
}

bool Selection::contains(BlobId id) const
{
    return std::ranges::binary_search(m_ids, id);
}

void Selection::set(std::vector<BlobId> ids)
{
    std::ranges::sort(ids);
    std::vector<BlobId> present;
    for (const Blob& blob : m_document.scene().blobs) {
        if (std::ranges::binary_search(ids, blob.id))
            present.push_back(blob.id);
    }
    for (const Emitter& emitter : m_document.scene().emitters) {
        if (std::ranges::binary_search(ids, handleOf(emitter)))
            present.push_back(handleOf(emitter));
    }
    std::ranges::copy_if(ids, std::back_inserter(present),
                         [this](BlobId id) { return findLiquid(m_document.scene(), id) != nullptr; });
    std::ranges::sort(present);
    present.erase(std::unique(present.begin(), present.end()), present.end());
    if (present != m_ids) {
        m_ids = std::move(present);
        emit changed();
    }
}

void Selection::toggle(BlobId id)
{
    std::vector<BlobId> ids = m_ids;
    if (std::erase(ids, id) == 0)
        ids.push_back(id);
    set(std::move(ids));
}

} // namespace metablobs
