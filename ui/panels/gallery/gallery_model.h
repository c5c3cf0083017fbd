#pragma once

#include "ui/widgets/background_work.h"

#include <QAbstractListModel>
#include <QDateTime>
#include <QImage>

namespace metablobs {

/// The presets of the gallery, in their groups. Each is read and drawn when it is first wanted.
class GalleryModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        enum class Type { Bundled, Own, Recent };

        Type type = Type::Bundled;
        QString group;
        QString title;
        QString source; ///< a bundled preset's name, or a file's absolute path
        QDateTime modified;
        qint64 bytes = 0;

        bool operator==(const Entry&) const = default;
    };

    struct Preview {
        QImage picture; ///< null until it is drawn, and for a broken preset
        QString text;   ///< the description, or what is wrong
        bool broken = false;
    };

    explicit GalleryModel(QObject* parent = nullptr);

    /// Lists these, then the bundled presets. Files that have not changed keep their previews.
    void setFiles(const QStringList& own, const QStringList& recent);

    const Entry& entry(int row) const { return m_entries[row]; }
    Preview preview(int row) const;
    /// Starts on the row's preview, unless that has been done. `dataChanged` announces it.
    void requestPreview(int row);

    int rowCount(const QModelIndex& parent = {}) const override;

    QVariant data(const QModelIndex& index, int role) const override;

private:
    void takePreview(const Entry& entry, const Preview& preview);

    std::vector<Entry> m_entries;
    QHash<QString, Preview> m_previews; ///< by source, from the moment that one is requested
    BackgroundWork m_work;
};

} // namespace metablobs
