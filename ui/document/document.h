#pragma once

#include "core/base/function_ref.h"
#include "core/scene/keys/keyed_scene.h"
#include "core/scene/scene.h"
#include "ui/document/history.h"

#include <QObject>

#include <memory>
#include <optional>

namespace metablobs {

struct Pose;

/// The open scene and its history. Every edit is a function that changes a copy; undo needs no more code.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = FunctionRef<void(Scene&)>;

    explicit Document(Scene scene = {}, QObject* parent = nullptr);

    /// The reference lasts until the next change. Keep ids, or a snapshot. An edit changes the scene that it
    /// is given, and never assigns a snapshot to it: starting the edit may first add a recording's takes.
    const Scene& scene() const { return *m_scene; }
    std::shared_ptr<const Scene> snapshot() const { return m_scene; }

    /// The frame at which keyed values are shown and edited. An edit is given the scene as it is there, and
    /// what it changes of those values is keyed; see `editAtFrame`.
    int playhead() const { return m_drag ? m_drag->frame : m_playhead; }
    void setPlayhead(int frame, std::shared_ptr<const Pose> seen = {});

    /// Where the blobs are at the playhead; null until that is on screen.
    const Pose* seen() const { return m_seen.get(); }

    /// The scene with its keyed values at the playhead. The reference lasts until either changes.
    const Scene& shown() const;

    /// Starts again with another scene and no history.
    void load(Scene scene);

    /// One undo step, or none when nothing changes. When `change` throws Error or leaves the scene
    /// invalid, the scene stays as it was, `refused` is emitted and the result is false.
    bool edit(const QString& label, Edit change);

    /// A drag is `begin`, any number of `preview`s, then `commit` or `cancel`: one undo step.
    /// Each preview changes the scene as it was at `begin`. An edit, undo, redo or load ends an open
    /// drag first; previews that arrive after that are ignored.
    void begin(const QString& label);
    bool preview(Edit change);
    void commit();
    void cancel();
    bool isDragging() const { return m_drag.has_value(); }

    /// Ends an open drag or a recording, so that the scene holds all of the user's work.
    void settle();

    void undo();
    void redo();
    const History& history() const { return m_history; }

signals:
    /// From `settle`, and so before an edit, an undo or a redo: the moment to add unfinished work.
    void settling();

    /// After any edit, preview, undo, redo or load.
    void changed();

    /// Another scene has taken this one's place. `changed` follows.
    void loaded();

    /// Only in a scene with keys, where `shown` may now differ.
    void playheadMoved();

    /// An edit has set a key at that frame.
    void keyed(int frame);

    /// What is being edited is best seen paused at that frame.
    void frameWanted(int frame);

    /// An edit has set the in and out points, to be watched.
    void replayWanted();

    void historyChanged();
    void refused(const QString& reason);

private:
    struct Drag {
        QString label;
        std::shared_ptr<const Scene> before;
        int frame = 0;
    };

    void setScene(std::shared_ptr<const Scene> scene);

    std::shared_ptr<const Scene> m_scene;
    std::optional<Drag> m_drag;
    History m_history;
    int m_playhead = 0;
    std::shared_ptr<const Pose> m_seen;
    mutable std::optional<KeyedScene> m_shown;
};

/// Keeps the reason for any edit that the document refuses while this exists.
class RefusalListener : public QObject {
    Q_OBJECT

public:
    explicit RefusalListener(const Document& document);

    const QString& reason() const { return m_reason; }

private:
    QString m_reason;
};

} // namespace metablobs
