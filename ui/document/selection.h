#pragma once

#include "core/scene/blob/motion.h"

#include <QObject>

#include <vector>

namespace metablobs {

class Document;

/// The selected blobs, with emitters and liquids by their handles. It is neither saved nor undone, and it
/// forgets those that leave the scene.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document, QObject* parent = nullptr);

    /// In rising order.
    const std::vector<BlobId>& ids() const { return m_ids; }
    bool contains(BlobId id) const;

    bool hasBlobs() const;

    /// Whether it holds anything with a place, which a liquid has not.
    bool hasBlobsOrEmitters() const;

    void set(std::vector<BlobId> ids);
    void toggle(BlobId id);

signals:
    void changed();

private:
    void followScene();

    Document& m_document;
    std::vector<BlobId> m_ids;
    std::size_t m_liquids; ///< in the scene
};

} // namespace metablobs
