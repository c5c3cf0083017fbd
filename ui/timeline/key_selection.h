#pragma once

#include "core/edit/key_edits.h"

#include <QObject>

namespace metablobs {

class Document;
class Selection;

/// The keys that are selected on the timeline, and what can be done to them, each as one undo step.
class KeySelection : public QObject {
    Q_OBJECT

public:
    KeySelection(Document& document, const Selection& blobs, QObject* parent);

    Document& document() const { return m_document; }
    const KeyIds& ids() const { return m_ids; }
    void set(KeyIds ids);
    void selectAll();
    void selectTrack(std::size_t track, bool adding);

    /// The first of them; null when there is none.
    const Key* first() const;

    /// Whether they belong to several tracks, and whether any is of a blob's position.
    bool spansTracks() const;
    bool leadsBlobs() const;

    void move(int frames);
    void stagger(int frames);
    void remove();
    void setEase(EaseType type);
    void setLetsGo(bool letsGo);

    void copy();
    bool canPaste() const { return !m_copied.empty(); }

    /// Puts the first copied key at the playhead. Keys of one blob, emitter or liquid go to the selected
    /// ones, if there are any.
    void paste();

signals:
    /// Also when the selected keys themselves may have changed.
    void changed();

    /// Keys have just been set, and are now the selected ones. The first is in that track.
    void keySet(std::size_t track);

private:
    void selectNewKeys(int frame);
    std::vector<Track> tracksToPaste() const;

    Document& m_document;
    const Selection& m_blobs;
    std::shared_ptr<const Scene> m_scene;
    std::shared_ptr<const Scene> m_before; ///< the last change
    KeyIds m_ids;
    std::vector<Track> m_copied; ///< by `ownedAddress`
};

} // namespace metablobs
