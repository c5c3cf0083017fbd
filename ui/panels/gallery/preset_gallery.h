#pragma once

#include <QListView>

class QFileSystemWatcher;

namespace metablobs {

class GalleryModel;

/// Thumbnails of the bundled presets, the user's own and recent files. A click or Enter chooses one.
class PresetGallery : public QListView {
    Q_OBJECT

public:
    explicit PresetGallery(QWidget* parent = nullptr);

    /// Where the user's own presets are. The gallery creates it, and follows what happens in it.
    static QString userFolder();

    /// Call it again after a save, to renew that file's thumbnail.
    void setRecentFiles(const QStringList& paths);

    /// Marks the open preset, by its name or its path; anything else marks none.
    void setOpenPreset(const QString& nameOrPath);

    QSize sizeHint() const override;

signals:
    void bundledChosen(const QString& name);
    void fileChosen(const QString& path);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rescan();
    void choose(const QModelIndex& index);

    GalleryModel* m_model;
    QFileSystemWatcher* m_watcher;
    QStringList m_recent;
    QString m_open;
};

} // namespace metablobs
