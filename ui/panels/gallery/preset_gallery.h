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

    /// The file for one of the user's own presets. Throws Error, with the reason, for a name that cannot be
    /// one.
    static QString userPath(const QString& name);

    /// Call it again after a save, to renew that file's thumbnail.
    void setRecentFiles(const QStringList& paths);

    /// Marks the open preset, by its name or its path; anything else marks none.
    void setOpenPreset(const QString& nameOrPath);

    QSize sizeHint() const override;

signals:
    void bundledChosen(const QString& name);
    void fileChosen(const QString& path);

    /// One of the user's own was renamed or, with `to` empty, deleted.
    void fileMoved(const QString& from, const QString& to);
    void notice(const QString& message);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void rescan();

    /// Empty unless that is one of the user's own.
    QString ownPathAt(const QModelIndex& index) const;
    void askToRename(const QString& path);
    void rename(const QString& path, const QString& name);
    void askToDelete(const QString& path);
    void choose(const QModelIndex& index);

    GalleryModel* m_model;
    QFileSystemWatcher* m_watcher;
    QStringList m_recent;
    QString m_open;
};

} // namespace metablobs
