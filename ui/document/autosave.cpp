#include "ui/document/autosave.h"

#include "ui/document/document.h"
#include "ui/document/preset_file.h"

namespace metablobs {

Autosave::Autosave(Document& document, const PresetFile& file, LatestScene latest, QObject* parent)
    : QObject(parent), m_document(document), m_file(file), m_latest(std::move(latest))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&file, &PresetFile::changed, this, [this] {
        if (!m_file.isModified())
            discard();
    });
    connect(&m_work, &BackgroundWork::failed, this, [this](const QString& cause) {
        emit failed(tr("No recovery copy could be kept. %1").arg(cause));
    });
}

Autosave::~Autosave()
{
    blockSignals(true);
    try {
        m_work.finish();
        if (m_timer.isActive())
            flush();
    } catch (const std::exception& error) { // such as the lack of memory that is ending the editor
        qWarning("The recovery copy lacks the last few seconds: %s", error.what());
    }
}

void Autosave::schedule()
{
    // Not restarted by each change, or steady work would put the copy off for ever.
    if (!m_timer.isActive())
        m_timer.start();
}

bool Autosave::flush()
{
    m_work.finish();
    m_written = false;
    write();
    m_work.finish();
    return m_written;
}

void Autosave::discard()
{
    m_work.finish();
    m_timer.stop();
    m_slot.clear();
}

void Autosave::write()
{
    if (m_work.isBusy())
        return schedule();
    const std::shared_ptr<const Scene> scene = m_latest();
    if (!m_file.isModified() && scene == m_document.snapshot())
        return;
    m_work.add([this, origin = m_file.origin(), scene](const std::stop_token&) {
        m_slot.write(*scene, origin);
        return [this] { m_written = true; };
    });
}

} // namespace metablobs
