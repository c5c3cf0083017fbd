#pragma once

#include "core/scene/scene.h"

#include <QObject>
#include <QStringList>

#include <memory>

namespace metablobs {

class Document;

/// Ties the document to its file. It asks no questions; a failure throws Error and changes nothing.
class PresetFile : public QObject {
    Q_OBJECT

public:
    /// Where a scene belongs.
    struct Origin {
        QString path;
        QString title;
        QByteArray digest; ///< of the file's bytes, when they were last read or written
    };

    explicit PresetFile(Document& document, QObject* parent = nullptr);

    /// Where the gallery keeps the user's presets, and watches for changes. It is hidden, so nothing else is
    /// suggested there.
    static QString galleryFolder();
    static bool isInGallery(const QString& path);

    /// Empty until the scene has been saved, unless it came from a file.
    const QString& path() const { return m_path; }
    const QString& title() const { return m_title; }
    Origin origin() const { return {m_path, m_title, m_digest}; }

    /// Whether the scene differs from what was opened or last saved.
    bool isModified() const { return m_modified; }

    /// Whether another program has written the file since this one read or wrote it.
    bool hasChangedOnDisk() const;

    void startNew();
    void open(const QString& path);
    void openBundled(const QString& name);

    /// Opens unsaved work that may have no file yet.
    void openRecovered(Scene scene, const Origin& origin);

    void save(const QString& path);

    /// Keeps track of the open file when it is renamed. With `to` empty it was deleted, and the scene is
    /// unsaved.
    void followMove(const QString& from, const QString& to);

    /// The newest first.
    static QStringList recentFiles();

signals:
    /// The path, the title or the modified state.
    void changed();

private:
    void adopt(Scene scene, const QString& path, const QString& title);
    void markSaved(const QString& path, const QString& title);
    void compare();

    Document& m_document;
    QString m_path;
    QString m_title;
    std::shared_ptr<const Scene> m_saved; ///< null when no file holds any state of the scene
    QByteArray m_digest;                  ///< of the file's bytes
    bool m_modified = false;
};

} // namespace metablobs
