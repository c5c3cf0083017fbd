#pragma once

#include "ui/document/recovery.h"

#include <QObject>
#include <QTimer>

#include <future>

namespace metablobs {

class Document;
class Engine;
class PresetFile;

/// Keeps a recovery copy while there is unsaved work, a recording in progress included.
/// It writes on a thread of its own, and an orderly end removes the copy.
class Autosave : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds delay{3};

    Autosave(Document& document, const PresetFile& file, const Engine& engine, QObject* parent = nullptr);
    ~Autosave() override;

    /// Brings the copy up to date, and waits for that. Returns whether it was written.
    bool flush();

signals:
    void failed(const QString& reason);

private:
    void schedule();
    void write();
    bool finishWriting();

    const PresetFile& m_file;
    const Engine& m_engine;
    RecoverySlot m_slot;
    QTimer m_timer;
    std::future<bool> m_writing;
};

} // namespace metablobs
