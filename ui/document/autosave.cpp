#include "ui/document/autosave.h"

#include "core/base/error.h"
#include "ui/document/document.h"
#include "ui/document/preset_file.h"
#include "ui/engine/engine.h"

namespace metablobs {

Autosave::Autosave(Document& document, const PresetFile& file, const Engine& engine, QObject* parent)
    : QObject(parent), m_file(file), m_engine(engine)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&file, &PresetFile::changed, this, [this] {
        if (m_file.isModified())
            return;
        finishWriting();
        m_slot.clear();
    });
    connect(&engine, &Engine::frameReady, this, [this] {
        if (m_engine.mode() == PlayMode::Recording)
            schedule();
    });
}

Autosave::~Autosave()
{
    finishWriting();
    m_slot.clear();
}

bool Autosave::flush()
{
    finishWriting();
    write();
    return finishWriting();
}

void Autosave::schedule()
{
    // Not restarted by each change, or steady work would put the copy off for ever.
    if (!m_timer.isActive())
        m_timer.start();
}

void Autosave::write()
{
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        schedule();
        return;
    }
    if (!m_file.isModified() && m_engine.mode() != PlayMode::Recording)
        return;
    const RecoverySlot::Origin origin{.path = m_file.path(), .title = m_file.title()};
    m_writing = std::async(std::launch::async, [this, origin, scene = m_engine.sceneWithRecording()] {
        try {
            m_slot.write(*scene, origin);
            return true;
        } catch (const Error& error) {
            emit failed(tr("No recovery copy could be kept. %1").arg(QString::fromUtf8(error.what())));
            return false;
        }
    });
}

bool Autosave::finishWriting()
{
    return m_writing.valid() && m_writing.get();
}

} // namespace metablobs
