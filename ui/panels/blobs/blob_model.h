#pragma once

#include "core/base/rgb.h"
#include "core/scene/blob/motion.h"

#include <QAbstractListModel>

#include <memory>

namespace metablobs {

class Document;
struct Scene;

/// A row for each of the document's blobs, and then for each emitter and liquid. Editing a row renames it.
class BlobModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit BlobModel(Document& document, QObject* parent = nullptr);

    BlobId idAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();

    Document& m_document;
    std::shared_ptr<const Scene> m_scene; ///< the one that the views were last told of
    std::vector<Rgb> m_tints;
};

} // namespace metablobs
