#pragma once

#include "ui/document/recovery.h"
#include "ui/widgets/background_work.h"

#include <QTimer>

namespace metablobs {

class Document;
class PresetFile;

/// Keeps a recovery copy while there is unsaved work. Only a save or `discard` removes the copy: however else
/// the editor ends, the work is offered at the next start.
class Autosave : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds delay{3};

    /// The document's scene with any work that is still on its way there, such as a recording.
    using LatestScene = std::function<std::shared_ptr<const Scene>()>;

    Autosave(Document& document, const PresetFile& file, LatestScene latest, QObject* parent = nullptr);
    ~Autosave() override;

    /// Writes the copy soon. Changes to the document do this by themselves.
    void schedule();

    /// Brings the copy up to date, and waits for that. Returns whether it was written.
    bool flush();

    /// For when the user has chosen to give the work up.
    void discard();

signals:
    void failed(const QString& reason);

private:
    void write();

    const Document& m_document;
    const PresetFile& m_file;
    LatestScene m_latest;
    RecoverySlot m_slot;
    QTimer m_timer;
    bool m_written = false;
    BackgroundWork m_work;
};

} // namespace metablobs
